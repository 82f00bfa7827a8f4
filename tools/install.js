// Installs what is missing. It runs on a fresh clone, so it imports only Node's own modules.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import path from "node:path";
import { findBrowser } from "./browser.js";

const ROOT = path.resolve(import.meta.dirname, "..");

const modified = (file) => statSync(path.join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

function succeeds(command) {
  console.log(`> ${command}`);
  return spawnSync(command, { cwd: ROOT, shell: true, stdio: "inherit" }).status === 0;
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

// npm writes its own copy of the lock file last, so an interrupted install counts as missing.
if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  if (!succeeds("npm ci --include=dev")) fail("The packages could not be installed.");
}

if (process.argv.includes("--browser") && !(await findBrowser().catch((error) => fail(error.message)))) {
  const asRoot = process.getuid?.() === 0;
  if (asRoot) succeeds("apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium");
  if (!(await findBrowser())) succeeds("npx playwright-core install chromium");
  if (!(await findBrowser())) fail("No browser could be installed. Install Chromium, or set CHROMIUM to its path.");
}
