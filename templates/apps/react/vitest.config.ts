import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { globals: true, environment: "happy-dom", setupFiles: ["apps/web/src/test-setup.ts"], testTimeout: 20_000 },
});
