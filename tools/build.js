import { existsSync, watch as watchFolder } from "node:fs";
import { cp, mkdir, readdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { build as vite } from "vite";
import { manifest } from "./packs-source.js";
import { compilePacks } from "./packs.js";

const ROOT = path.resolve(import.meta.dirname, "..");
const COPIED = ["templates", "lang", "assets"];
const BUNDLED = ["src", "styles"];

const remove = (file) => rm(file, { recursive: true, force: true });

/**
 * Writes the installable package into `outDir`. With `watch`, it resolves after the first build, to a function that
 * stops watching.
 */
export async function build({ outDir = "dist", watch = false } = {}) {
  const out = path.resolve(ROOT, outDir);
  await empty(out);
  await writeFile(path.join(out, "system.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  await cp(path.join(ROOT, "LICENSE"), path.join(out, "LICENSE"));
  await Promise.all([bundle(out), compilePacks(path.join(out, "packs")), ...COPIED.map((name) => copy(name, out))]);
  if (watch) return rebuildOnChange(out);
}

/** Keeps the folder itself, since Foundry's systems folder may link to it. */
async function empty(out) {
  await mkdir(out, { recursive: true });
  const names = await readdir(out);
  const isEarlierBuild = names.includes("system.json") && !names.includes("package.json");
  if (names.length > 0 && !isEarlierBuild && out !== path.join(ROOT, "dist")) {
    throw new Error(`${out} holds files that are not a build of this system. Choose an empty folder.`);
  }
  await Promise.all(names.map((name) => remove(path.join(out, name))));
}

/** Vite writes nothing itself, so a failed rebuild leaves the last good one, and source maps name no local folder. */
async function bundle(out) {
  const { output } = await vite({ root: ROOT, logLevel: "warn", build: { write: false } });
  await Promise.all(["scripts", "styles"].map((name) => remove(path.join(out, name))));
  for (const { fileName, code, source } of output) {
    await mkdir(path.dirname(path.join(out, fileName)), { recursive: true });
    await writeFile(path.join(out, fileName), code ?? source);
  }
}

async function copy(name, out) {
  await remove(path.join(out, name));
  if (existsSync(path.join(ROOT, name))) await cp(path.join(ROOT, name), path.join(out, name), { recursive: true });
}

/** The packs are not rebuilt: a running Foundry holds a lock on them. */
function rebuildOnChange(out) {
  let queue = Promise.resolve();
  const watchers = [...BUNDLED, ...COPIED].map((name) => {
    const rebuild = () => (BUNDLED.includes(name) ? bundle(out) : copy(name, out));
    let timer;
    return watchFolder(path.join(ROOT, name), { recursive: true }, () => {
      clearTimeout(timer);
      timer = setTimeout(() => (queue = queue.then(rebuild).catch((error) => console.error(error.message))), 100);
    });
  });
  return () => watchers.forEach((watcher) => watcher.close());
}

if (process.argv[1] === import.meta.filename) await build({ watch: process.argv.includes("--watch") });
