import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.{ts,tsx}", "test/**/*.test.ts"],
    // Generous, because real browsers, builds and renderers share the machine. No test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
