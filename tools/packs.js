import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { adventure, ADVENTURES } from "./packs-adventure.js";
import { library } from "./packs-library.js";
import { roles } from "./packs-roles.js";

const EMBEDDED = { actors: ["items"], journal: ["pages"] };

/** The CLI silently skips a document that has no `_key`. */
function withKeys(source, collection, ids = source._id) {
  const embedded = (EMBEDDED[collection] ?? []).map((name) => [
    name,
    source[name].map((child) => withKeys(child, `${collection}.${name}`, `${ids}.${child._id}`)),
  ]);
  return { ...source, ...Object.fromEntries(embedded), _key: `!${collection}!${ids}` };
}

/** The documents of each pack, by its name, as the Foundry CLI takes them. */
export function packDocuments() {
  const packs = {
    ...library(),
    roles: roles(),
    ...Object.fromEntries(ADVENTURES.map((name) => [name, { adventures: [adventure(name)] }])),
  };
  return Object.fromEntries(
    Object.entries(packs).map(([pack, collections]) => [
      pack,
      Object.entries(collections).flatMap(([collection, sources]) => sources.map((one) => withKeys(one, collection))),
    ]),
  );
}

/** Compiles each pack into a LevelDB folder under `outDir`. */
export async function compilePacks(outDir) {
  const scratch = await mkdtemp(path.join(tmpdir(), "sid-scorte-packs-"));
  try {
    for (const [pack, documents] of Object.entries(packDocuments())) {
      const [from, to] = [path.join(scratch, pack), path.join(outDir, pack)];
      await mkdir(from);
      await Promise.all(
        documents.map((one, index) => writeFile(path.join(from, `${index}.json`), JSON.stringify(one))),
      );
      await compilePack(from, to);
      // LevelDB makes its lock and its diary anew each time that it opens a folder.
      await Promise.all(["LOCK", "LOG"].map((name) => rm(path.join(to, name))));
    }
  } finally {
    await rm(scratch, { recursive: true });
  }
}
