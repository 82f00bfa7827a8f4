import { creature, readItems } from "./packs-library.js";
import { folder, lookUp, manifest, readSource } from "./packs-source.js";

/** The preset whose blank sheets offer each folder's roles. */
const PRESETS = { Nave: "ship", Fantasy: "fantasy" };

/** The pack `roles`, as `{[collection]: documents}`. A blank sheet lists the roles in the order of their source. */
export function roles() {
  const items = readItems();
  const source = readSource("roles");
  const actors = Object.entries(source).flatMap(([folderName, entries]) =>
    Object.entries(entries).map(([key, entry], index) => ({
      ...creature(key, "character", entry, items),
      folder: folder("roles", folderName)._id,
      sort: (index + 1) * 100_000,
      flags: { [manifest.id]: { preset: lookUp(PRESETS, folderName), line: entry.notes } },
    })),
  );
  return { folders: Object.keys(source).map((name) => folder("roles", name, "Actor")), actors };
}
