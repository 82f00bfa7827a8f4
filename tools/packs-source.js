import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";

const read = (file) => readFileSync(path.resolve(import.meta.dirname, "..", file), "utf8");

export const manifest = { ...JSON.parse(read("system.json")), version: JSON.parse(read("package.json")).version };

export const readSource = (name) => parse(read(`packs/${name}.yml`));

export const asset = (name) => `systems/${manifest.id}/assets/${name}.svg`;

export const paragraphs = (...texts) => texts.map((text) => `<p>${text}</p>`).join("");

/** An id depends on the keys alone, so links in a world survive a renamed or reordered entry. */
export const idOf = (...keys) => createHash("sha256").update(keys.join("/")).digest("hex").slice(0, 16);

/** The keys of an adventure's own document. The Baltimora's name no adventure, and worlds hold the ids that they give. */
export const keysOf = (adventure, ...keys) => (adventure === "baltimora" ? keys : [...keys, adventure]);

/** Foundry refuses data from a newer core and migrates data from an older one, so the stamp is our minimum. */
export function document(keys, data, stats = {}) {
  const _stats = {
    coreVersion: manifest.compatibility.minimum,
    systemId: manifest.id,
    systemVersion: manifest.version,
  };
  return { _id: idOf(...keys), ...data, _stats: { ..._stats, ...stats } };
}

export const folder = (pack, name, type) =>
  document(["folder", pack, name], { name, type, folder: null, sorting: "a", color: "#27313a" });

export function lookUp(entries, key) {
  if (!Object.hasOwn(entries, key)) throw new Error(`The pack sources name "${key}", which none of them defines.`);
  return entries[key];
}

/** Turns each `{{kind.key}}` into a link to `targets["kind.key"]`, a `{uuid, name}`, or into it if it is text. */
export function withLinks(text, targets) {
  return text.trim().replaceAll(/\{\{(.+?)\}\}/g, (_, key) => {
    const target = lookUp(targets, key);
    return target.uuid ? `@UUID[${target.uuid}]{${target.name}}` : withLinks(target, targets);
  });
}

export function journal(key, { name, pages }, targets) {
  return document(["journal", key], {
    name,
    pages: Object.entries(pages).map(([pageKey, page], index) =>
      document(["page", key, pageKey], {
        name: page.name,
        type: "text",
        sort: (index + 1) * 100_000,
        title: { show: true, level: 1 },
        text: { format: 1, content: withLinks(page.text, targets) },
      }),
    ),
  });
}

/** The link targets of a journal's own pages, under `kind`. `prefix` is what its UUID has before "JournalEntry". */
export function pageTargets(kind, key, { pages }, prefix = "") {
  const uuid = (page) => `${prefix}JournalEntry.${idOf("journal", key)}.JournalEntryPage.${idOf("page", key, page)}`;
  return Object.fromEntries(
    Object.entries(pages).map(([page, { name }]) => [`${kind}.${page}`, { uuid: uuid(page), name }]),
  );
}
