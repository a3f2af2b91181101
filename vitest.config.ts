import { configDefaults, defineConfig } from "vitest/config";

// Generous, because real browsers, builds and renderers share the machine. No test measures time.
const timeouts = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 60_000 } } };
const ONLY_ON_POSTGRES = "test/machines/*.test.ts";

export default defineConfig({
  test: {
    // Tests spend much of their time waiting for other processes, so no core is kept free.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...timeouts,
          name: "sqlite",
          include: ["src/**/*.test.{ts,tsx}", "test/**/*.test.ts"],
          exclude: [...configDefaults.exclude, ONLY_ON_POSTGRES],
        },
      },
      {
        test: {
          ...timeouts,
          name: "postgres",
          include: [
            "src/store/store.test.ts",
            "test/runs/{judging,running,planning,revisions,finding-projects,big-tables}.test.ts",
            ONLY_ON_POSTGRES,
          ],
          globalSetup: "test/support/postgres-setup.ts",
          setupFiles: "test/support/postgres-guard.ts",
        },
      },
    ],
  },
});
