import { defineConfig } from "vitest/config";

const shared = { globals: true, testTimeout: 20_000 };
const setupFiles = ["apps/web/src/test-setup.ts", "apps/web/src/test-api.ts"];

export default defineConfig({
  test: {
    projects: [
      { test: { ...shared, name: "web", dir: "apps/web", environment: "happy-dom", setupFiles } },
      { test: { ...shared, name: "api", exclude: ["apps/web/**", "**/node_modules/**"] } },
    ],
  },
});
