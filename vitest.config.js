import { defineConfig } from "vitest/config";

const PACKAGING = "test/unit/package.test.js";

// Files share a worker's modules, and with them its bundles and its browser.
const project = (name, test) => ({ test: { name, isolate: false, testTimeout: 120_000, ...test } });

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      project("unit", { include: ["test/unit/**/*.test.js"], exclude: [PACKAGING] }),
      project("table", { include: ["test/table/**/*.test.js"], testTimeout: 30_000, hookTimeout: 30_000 }),
      project("package", { include: [PACKAGING] }),
      project("types", { include: ["test/types/*.test.js"] }),
      project("simulation", { include: ["test/simulation/**/*.test.js"] }),
      project("e2e", {
        include: ["test/e2e/**/*.test.js"],
        globalSetup: "test/e2e/support/build.js",
        testTimeout: 180_000,
        hookTimeout: 90_000,
        expect: { poll: { timeout: 15_000 } },
      }),
    ],
  },
});
