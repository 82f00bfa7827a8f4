import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack, TYPE_COLLECTION_MAP } from "@foundryvtt/foundryvtt-cli/lib/package.mjs";
import { describe, expect, onTestFinished, test } from "vitest";
import { EVERY_CHECK } from "../../src/rules/check";
import { formulaProblem, tidyFormula } from "../../src/rules/formula";
import { CHARACTERISTICS, defaultRuleset, isAttack } from "../../src/rules/ruleset";
import { readItems } from "../../tools/packs-library.js";
import { manifest, readSource } from "../../tools/packs-source.js";
import { compilePacks, packDocuments } from "../../tools/packs.js";

const italian = JSON.parse(readFileSync("lang/it.json", "utf8"));
const ruleset = defaultRuleset((key) => key.split(".").reduce((node, name) => node[name], italian));
const skillIds = ruleset.skills.map(({ id }) => id);

const packs = packDocuments();
const adventures = [...packs.baltimora, ...packs.valsalice];
const entries = (pack) => packs[pack].filter(({ _key }) => !_key.startsWith("!folders!"));
const library = ["weapons", "armor", "spells", "gear"].flatMap(entries);
const actors = [
  ...entries("adversaries"),
  ...entries("roles"),
  ...entries("places"),
  ...adventures.flatMap((adventure) => adventure.actors),
];
const creatures = actors.filter(({ type }) => type === "character" || type === "npc");
const items = [...library, ...actors.flatMap((actor) => actor.items)].filter(({ type }) => type !== "recipe");
const byId = (a, b) => a._id.localeCompare(b._id);
const namesOf = (documents) => documents.map(({ name }) => name);

describe("the compiled packs", () => {
  test("give back exactly their sources", async () => {
    const scratch = mkdtempSync(path.join(tmpdir(), "sid-packs-"));
    onTestFinished(() => rmSync(scratch, { recursive: true }));
    await compilePacks(path.join(scratch, "packs"));
    expect(readdirSync(path.join(scratch, "packs")).sort()).toEqual(namesOf(manifest.packs).sort());
    for (const pack of manifest.packs) {
      const out = path.join(scratch, pack.name);
      await extractPack(path.join(scratch, pack.path), out);
      const extracted = readdirSync(out).map((file) => JSON.parse(readFileSync(path.join(out, file), "utf8")));
      expect(extracted.sort(byId), pack.name).toMatchObject(packs[pack.name].toSorted(byId));
    }
  });

  test.each(manifest.packs)("$name holds only its declared type, in folders that exist", ({ name, type }) => {
    const folders = packs[name].filter(({ _key }) => _key.startsWith("!folders!"));
    expect(entries(name).length).toBeGreaterThan(0);
    for (const entry of entries(name)) {
      expect(entry._key).toBe(`!${TYPE_COLLECTION_MAP[type]}!${entry._id}`);
      if (folders.length) expect(folders.find(({ _id }) => _id === entry.folder)?.type).toBe(type);
    }
  });

  test("are all in the system's folder, and hide the adventures, the adversaries and the places from players", () => {
    expect(manifest.packFolders.flatMap((folder) => folder.packs).sort()).toEqual(namesOf(manifest.packs).sort());
    expect(namesOf(manifest.packs.filter(({ ownership }) => ownership.PLAYER === "NONE"))).toEqual([
      "baltimora",
      "valsalice",
      "adversaries",
      "places",
    ]);
  });

  test("keep the ids that worlds link to", () => {
    const medkit = library.find(({ name }) => name === "Kit medico");
    expect([adventures[0]._id, medkit._id]).toEqual(["878aa022db38fe59", "0d21c633525e586d"]);
  });

  test("carry the oldest supported core's stamp, and no Active Effects", () => {
    const stamps = new Set(JSON.stringify(packs).match(/(?<="coreVersion":")[^"]+/g));
    expect([...stamps]).toEqual([manifest.compatibility.minimum]);
    expect([...actors, ...items].flatMap(({ effects }) => effects)).toEqual([]);
  });
});

describe("the entries", () => {
  test("never reuse an item's key in another pack or folder", () => {
    const keys = ["weapons", "armor", "spells", "gear"].flatMap((pack) =>
      Object.values(readSource(pack)).flatMap(Object.keys),
    );
    expect(keys).toEqual(Object.keys(readItems()));
  });

  test("name only skills and characteristics that exist", () => {
    const skills = [
      ...creatures.flatMap(({ system }) => Object.keys(system.skills)),
      ...items.flatMap(({ system }) => system.check?.skill ?? []),
      ...entries("recipes").map(({ system }) => system.skill),
    ];
    const targets = [...items, ...actors].flatMap(({ system }) => system.modifiers?.map(({ target }) => target) ?? []);
    const attacks = items.filter(({ type }) => ["weapon", "spell"].includes(type)).map(({ system }) => system.skill);
    expect(skillIds).toEqual(expect.arrayContaining(skills));
    expect([...skillIds, ...CHARACTERISTICS, EVERY_CHECK]).toEqual(expect.arrayContaining(targets));
    expect(ruleset.skills.filter(isAttack).map(({ id }) => id)).toEqual(expect.arrayContaining(attacks));
  });

  test("have formulas that the sheets would accept as they are", () => {
    const formulas = [...items, ...creatures].flatMap(({ system }) => [system.damage, system.healing, system.unarmed]);
    const written = formulas.filter(Boolean);
    expect(written.length).toBeGreaterThan(50);
    expect(written.filter((formula) => formulaProblem(formula) || tidyFormula(formula) !== formula)).toEqual([]);
  });

  test("give armour and shields a bonus to Resistenza", () => {
    const helps = ({ system }) => system.modifiers.some(({ target, value }) => target === "endurance" && value > 0);
    expect(namesOf(entries("armor").filter((armor) => !helps(armor)))).toEqual([]);
  });

  test("give every creature a weapon in hand, and the ammunition that it names", () => {
    for (const { name, items: carried } of creatures) {
      const weapons = carried.filter(({ type, system }) => type === "weapon" && system.equipped);
      expect(weapons, name).not.toEqual([]);
      expect(namesOf(carried), name).toEqual(
        expect.arrayContaining(weapons.flatMap(({ system }) => system.ammunition ?? [])),
      );
    }
    expect(namesOf(entries("gear"))).toEqual(
      expect.arrayContaining(library.flatMap(({ system }) => system.ammunition ?? [])),
    );
  });
});

test("there are a dozen recipes and a dozen ready places for each kind of game", () => {
  const counts = (pack) => Object.values(readSource(pack)).map((listed) => Object.keys(listed).length);
  expect([counts("recipes"), counts("places")]).toEqual([
    [11, 7],
    [12, 12],
  ]);
  expect(namesOf(entries("recipes"))).toEqual(
    expect.arrayContaining(["Rilevatore di movimento", "Pozione di guarigione"]),
  );
  for (const { name, items, system } of entries("places"))
    expect([items.length, system.modifiers.length], name).not.toContain(0);
});

test.each(adventures)(
  "$name asks nobody to count, double, correct or type, and warns of a second import",
  (adventure) => {
    const text = JSON.stringify([
      adventure.journal,
      adventure.actors.map(({ system }) => [system.masterNotes, system.events]),
    ]);
    expect(text.match(/\b(conta(?! alla)|raddoppia|correggi|scriv\w+|casella|ad alta voce)\b|\s[+−]\d/gi)).toBeNull();
    expect(text).toContain("Importare di nuovo l'avventura riporta all'inizio i personaggi");
  },
);

test("the compendia that players read tell nothing of the adventures", () => {
  const open = manifest.packs.filter(({ name, ownership }) => ownership.PLAYER !== "NONE" && name !== "rules");
  const text = JSON.stringify(open.map(({ name }) => packs[name]));
  const plot = /Baltimora|Valsalice|del comandante|Sanna|Cerere|Brina|cometa|sfondat|mai spedita|Orsola|pozzo|goblin/gi;
  expect(text.match(plot)).toBeNull();
});

test("the captain's letter lies in the Alloggi, and helps to persuade him", () => {
  const quarters = packs.baltimora[0].actors.find(({ name }) => name === "Alloggi");
  expect(quarters.items.find(({ name }) => name === "Lettera mai spedita").system).toMatchObject({
    modifiers: [{ target: "persuade", value: 4 }],
    description: expect.stringContaining("<p>È del comandante"),
  });
});

test("Valsalice's two spare mushrooms are on Orsola and on the goblin that its notes link to", () => {
  const [{ actors: cast, scenes }] = packs.valsalice;
  const hasMushroom = (holder) => namesOf(holder.items).includes("Fungo lunare");
  const carriers = scenes[0].tokens.filter(({ delta }) => hasMushroom(delta));
  expect(namesOf(cast.filter(hasMushroom))).toEqual(["Grotta dei goblin", "Mastra Orsola"]);
  expect(namesOf(carriers)).toEqual(["Goblin (3)"]);
  expect(cast.find(({ name }) => name === "Grotta dei goblin").system.masterNotes).toContain(carriers[0]._id);
});

test("Orsola is friendly, the captain neutral, and every other PNG hostile", () => {
  const tokens = adventures.flatMap(({ scenes }) => scenes[0].tokens);
  const npcIds = actors.filter(({ type }) => type === "npc").map(({ _id }) => _id);
  const peaceful = tokens.filter(({ actorId, disposition }) => npcIds.includes(actorId) && disposition !== -1);
  expect(peaceful.map(({ name, disposition }) => [name, disposition])).toEqual([
    ["Comandante Sanna", 0],
    ["Mastra Orsola", 1],
  ]);
});

describe("links", () => {
  const uuids = (prefix, type, documents) =>
    documents.flatMap(({ _id, pages = [] }) => [
      `${prefix}${type}.${_id}`,
      ...uuids(`${prefix}${type}.${_id}.`, "JournalEntryPage", pages),
    ]);
  const inPacks = manifest.packs.flatMap(({ name, type }) =>
    uuids(`Compendium.${manifest.id}.${name}.`, type, entries(name)),
  );
  const inWorld = (adventure) => [
    ...["Actor", "Scene", "JournalEntry", "RollTable"].flatMap((type) =>
      uuids("", type, adventure[TYPE_COLLECTION_MAP[type]]),
    ),
    ...adventure.actors.flatMap((actor) => uuids(`Actor.${actor._id}.`, "Item", actor.items)),
    ...adventure.scenes.flatMap((scene) =>
      scene.tokens.map(({ _id, actorId }) => `Scene.${scene._id}.Token.${_id}.Actor.${actorId}`),
    ),
  ];
  const linksIn = (data) =>
    JSON.stringify(data).match(/(?<=@UUID\[|"(documentUuid|compendiumSource|table|result)":")[^\]"]+/g);
  const rolls = (command) => JSON.stringify(packs).match(new RegExp(`(?<=\\[\\[/${command} )[^\\]]+`, "g"));

  test("in the compendia resolve with nothing imported", () => {
    expect(linksIn({ ...packs, baltimora: [], valsalice: [] }).filter((uuid) => !inPacks.includes(uuid))).toEqual([]);
  });

  test.each(adventures)("in $name resolve once it is imported", (adventure) => {
    expect(linksIn(adventure).filter((uuid) => ![...inPacks, ...inWorld(adventure)].includes(uuid))).toEqual([]);
  });

  test.each(adventures)("in $name open an item where it lies, if the adventure has only that one", (adventure) => {
    const sources = adventure.actors.flatMap((actor) => actor.items).map(({ _stats }) => _stats.compendiumSource);
    const isUnique = (uuid) => sources.filter((source) => source === uuid).length === 1;
    const linked = JSON.stringify(adventure).match(/(?<=@UUID\[)[^\]]+/g);
    expect(linked.filter((uuid) => isUnique(uuid) && !uuid.includes(".recipes."))).toEqual([]);
  });

  test("to the Tessera open the captain's own", () => {
    const [{ actors: cast, journal }] = packs.baltimora;
    const captain = cast.find(({ name }) => name === "Comandante Sanna");
    const keycard = captain.items.find(({ name }) => name === "Tessera di comando");
    const linked = JSON.stringify([cast, journal]).match(/(?<=@UUID\[)[^\]]+(?=\]\{Tessera)/g);
    expect(new Set(linked)).toEqual(new Set([`Actor.${captain._id}.Item.${keycard._id}`]));
  });

  test("that roll name a skill, or an area of an adventure", () => {
    const skills = ruleset.skills.map(({ name }) => name.toLowerCase());
    expect(rolls("prova").filter((link) => !skills.includes(link.replace(/ \d+$/, "")))).toEqual([]);
    const areas = adventures.flatMap((adventure) => adventure.actors).filter(({ type }) => type === "area");
    const stocked = areas.filter(({ system }) => system.die !== null);
    expect(rolls("scorte").sort()).toEqual(namesOf(stocked).sort());
  });
});

test("the rules journal agrees with the default ruleset", () => {
  const text = packs.rules[0].pages.map((page) => page.text.content).join("");
  for (const { name, characteristic } of ruleset.skills) {
    expect(text).toContain(`<tr><td>${name}</td><td>${ruleset.characteristics[characteristic]}</td>`);
  }
  for (const { name, value } of ruleset.difficulties) {
    const quality = ruleset.qualities.find((step) => step.value === value);
    expect(text).toContain(`<tr><td>${value}</td><td>${name}</td><td>${quality.name}</td></tr>`);
  }
});
