import { existsSync } from "node:fs";
import path from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The browser that `CHROMIUM` names, one on PATH, or Playwright's own; nothing if there is none. */
export async function findBrowser() {
  const { CHROMIUM, PATH = "" } = process.env;
  if (CHROMIUM && !existsSync(CHROMIUM)) throw new Error(`CHROMIUM is set to ${CHROMIUM}, which does not exist.`);
  if (CHROMIUM) return CHROMIUM;
  const onPath = NAMES.flatMap((name) => PATH.split(path.delimiter).map((folder) => path.join(folder, name)));
  // Imported late: tools/install.js loads this file before anything is installed.
  const { chromium } = await import("playwright-core");
  return [...onPath, chromium.executablePath()].find((file) => existsSync(file));
}

export async function launchBrowser({ args = [], ...options } = {}) {
  const executablePath = await findBrowser();
  if (!executablePath)
    throw new Error("No Chromium was found. Run `node tools/install.js --browser`, or set CHROMIUM.");
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath, args: [...FLAGS, ...args], ...options });
}
