import { defineConfig } from "vitest/config";

const patience = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 20_000 } } };

export default defineConfig({
  test: {
    globalSetup: "test/support/build.ts",
    // One for each core. By default Vitest leaves a core idle, and most of these tests wait on other processes.
    maxWorkers: "100%",
    projects: [
      { test: { ...patience, name: "quick", include: ["src/**/*.test.ts", "test/*.test.ts"] } },
      {
        test: {
          ...patience,
          name: "slow",
          include: ["test/*/*.test.ts"],
          globalSetup: ["test/support/find-browser.ts", "test/support/find-postgres.ts"],
        },
      },
    ],
  },
});
