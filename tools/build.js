import { readdirSync, watch as watchFolder } from "node:fs";
import { cp, mkdir, readdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { build as vite } from "vite";
import { manifest } from "./packs-source.js";
import { compilePacks } from "./packs.js";

const ROOT = path.resolve(import.meta.dirname, "..");
const COPIED = ["templates", "lang", "assets"];
const BUNDLED = ["src", "styles"];
/** The skins' typefaces, from their own packages, each with its licence. */
const FONTS = { "share-tech-mono": ["400-normal"], alegreya: ["400-normal", "400-italic", "700-normal"] };
const SETTLE_MS = 100;

const remove = (file) => rm(file, { recursive: true, force: true });

/**
 * Writes the installable package into `outDir`. With `watch`, it resolves after the first build, to a function that
 * stops watching.
 */
export async function build({ outDir = "dist", watch = false } = {}) {
  const out = path.resolve(ROOT, outDir);
  await empty(out);
  await writeFile(path.join(out, "system.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  for (const name of [manifest.license, manifest.readme, manifest.changelog]) await copy(name, out);
  await copyFonts(out);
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
  const [{ output }] = await vite({ root: ROOT, logLevel: "warn", build: { write: false } });
  await Promise.all(["scripts", "styles"].map((name) => remove(path.join(out, name))));
  for (const { fileName, code, source } of output) {
    await mkdir(path.dirname(path.join(out, fileName)), { recursive: true });
    await writeFile(path.join(out, fileName), code ?? source);
  }
}

async function copyFonts(out) {
  for (const [name, faces] of Object.entries(FONTS)) {
    const source = path.join(ROOT, "node_modules/@fontsource", name);
    await cp(path.join(source, "LICENSE"), path.join(out, `fonts/${name}-LICENSE.txt`));
    for (const file of faces.map((face) => `${name}-latin-${face}.woff2`))
      await cp(path.join(source, "files", file), path.join(out, "fonts", file));
  }
}

async function copy(name, out) {
  await remove(path.join(out, name));
  await cp(path.join(ROOT, name), path.join(out, name), { recursive: true });
}

/** The packs are not rebuilt: a running Foundry holds a lock on them. */
function rebuildOnChange(out) {
  let queue = Promise.resolve();
  const stops = [...BUNDLED, ...COPIED].map((name) => {
    const rebuild = () => (BUNDLED.includes(name) ? bundle(out) : copy(name, out));
    return watchTree(path.join(ROOT, name), () => {
      queue = queue.then(rebuild).catch((error) => console.error(error.message));
    });
  });
  return () => stops.forEach((stop) => stop());
}

/** One watcher for each folder: on Linux, Node's recursive one loses a file that an editor saves by renaming. */
function watchTree(root, onChange) {
  let watchers = [];
  let timer;
  const stop = () => {
    clearTimeout(timer);
    watchers.forEach((watcher) => watcher.close());
  };
  const changed = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      start();
      onChange();
    }, SETTLE_MS);
  };
  const start = () => {
    stop();
    const folders = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isDirectory());
    const paths = [root, ...folders.map((entry) => path.join(entry.parentPath, entry.name))];
    // Windows reports the removal of a watched folder as an error.
    watchers = paths.map((folder) => watchFolder(folder, changed).on("error", changed));
  };
  start();
  return stop;
}

if (process.argv[1] === import.meta.filename) await build({ watch: process.argv.includes("--watch") });
