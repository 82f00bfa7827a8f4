// `npm start`: serves the practice table or, with FOUNDRY_DATA, links the build into a real Foundry.
import { existsSync, rmSync } from "node:fs";
import { lstat, mkdir, mkdtemp, readFile, symlink, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { startTable } from "../test/host/server.js";
import { readWorld } from "../test/host/world-file.js";
import { build } from "./build.js";
import { sampleWorld } from "./sample-world.js";

const ROOT = path.resolve(import.meta.dirname, "..");
const DIST = path.join(ROOT, "dist");

const setting = (name, initial) => process.env[name]?.trim() || initial;

// npm runs scripts from the project's folder, and a path is typed from wherever the user stands.
const userPath = (typed) => path.resolve(process.env.INIT_CWD ?? ".", typed);

function wholeNumber(name, initial, max) {
  const text = setting(name, initial);
  if (!/^\d+$/.test(text) || Number(text) > max)
    throw new Error(`${name} must be a whole number from 0 to ${max}, not "${text}".`);
  return Number(text);
}

async function linkIntoFoundry(dataPath) {
  if (!existsSync(path.join(dataPath, "Data"))) {
    throw new Error(`FOUNDRY_DATA must be Foundry's user data folder, which holds "Data". ${dataPath} does not.`);
  }
  const { id } = JSON.parse(await readFile(path.join(ROOT, "system.json"), "utf8"));
  const link = path.join(dataPath, "Data", "systems", id);
  const existing = await lstat(link).catch(() => undefined);
  if (existing && !existing.isSymbolicLink())
    throw new Error(`${link} is an installed copy, not a link. Move it away first.`);
  await build({ outDir: DIST, watch: true });
  await mkdir(path.dirname(link), { recursive: true });
  if (existing) await unlink(link);
  await symlink(DIST, link, "junction");
  console.log(`Linked ${link} to ${DIST}. Rebuilding on change; reload Foundry to see it.`);
}

async function chooseWorld(choice) {
  if (choice === "empty") return {};
  if (choice === "sample") return { world: await sampleWorld() };
  const savePath = userPath(choice);
  const world = await readWorld(savePath);
  await mkdir(path.dirname(savePath), { recursive: true });
  return { world, savePath };
}

async function serve() {
  const version = setting("FOUNDRY_VERSION", "14");
  if (!["13", "14"].includes(version)) throw new Error(`FOUNDRY_VERSION must be 13 or 14, not "${version}".`);
  const port = wholeNumber("PORT", "30013", 65535);
  const latency = wholeNumber("LATENCY", "0", 60000);
  const world = await chooseWorld(setting("WORLD", "sample"));
  // A build of its own, so that a second table or a watcher never changes the files under this one.
  const packageDir = await mkdtemp(path.join(tmpdir(), "sid-scorte-table-"));
  process.on("exit", () => rmSync(packageDir, { recursive: true, force: true }));
  await build({ outDir: packageDir });
  const table = await startTable({ packageDir, version: Number(version), port, latency, ...world });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => table.close().then(() => process.exit()));
  console.log(`The practice table (v${version} profile; it is not Foundry) is ready at ${table.url}/`);
}

try {
  const dataPath = setting("FOUNDRY_DATA");
  await (dataPath ? linkIntoFoundry(userPath(dataPath)) : serve());
} catch (error) {
  console.error(
    error.code === "EADDRINUSE" ? `Port ${error.port} is in use. Choose another with PORT.` : error.message,
  );
  process.exit(1);
}
