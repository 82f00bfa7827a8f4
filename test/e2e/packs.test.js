import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { manifest } from "../../tools/packs-source.js";
import { packDocuments } from "../../tools/packs.js";
import { forceDice, openTable, VERSIONS } from "./support/table.js";

const packs = JSON.parse(JSON.stringify(packDocuments(), (key, value) => (key === "_key" ? undefined : value)));
const adventures = [...packs.baltimora, ...packs.valsalice];
const byId = (documents) => Object.fromEntries(documents.map((document) => [document._id, document]));
const unique = (pattern) => [...new Set(JSON.stringify(packs).match(pattern))];

/** What the models clean. Matching on it fails if they change a value or drop a field. */
const modelled = ({ _id, name, type, img, system, items }) => ({
  _id,
  name,
  type,
  img,
  system,
  ...(items && { items: items.map(modelled) }),
});

describe.each(VERSIONS)("the compendia on v%i", (version) => {
  let table, master, player;

  beforeAll(async () => {
    table = await openTable({ version });
    [master, player] = [await table.join("master"), await table.join("player1")];
    await master.evaluate(async () => {
      for (const name of ["baltimora", "valsalice"]) {
        const [adventure] = await game.packs.get(`sid-scorte.${name}`).getDocuments();
        await adventure.import({ dialog: false });
      }
    });
    await table.sync();
  });

  afterAll(() => table.close());

  test.each(manifest.packs.filter(({ type }) => ["Item", "Actor"].includes(type)))(
    "every entry of $name passes the models unchanged",
    async ({ name }) => {
      const loaded = await master.evaluate(
        async (pack) => (await game.packs.get(pack).getDocuments()).map((entry) => entry.toObject()),
        `sid-scorte.${name}`,
      );
      expect(byId(loaded)).toMatchObject(byId(packs[name].filter(({ system }) => system).map(modelled)));
    },
  );

  test("a player is shown no adventure, adversary or ready place", async () => {
    const hidden = await player.evaluate(() =>
      game.packs.filter((pack) => !pack.visible).map((pack) => pack.metadata.name),
    );
    expect(hidden).toEqual(["baltimora", "valsalice", "adversaries", "places"]);
  });

  test.each(adventures)("$name imports whole, with its map", (adventure) => {
    const { actors, scenes } = table.snapshot();
    expect(byId(actors)).toMatchObject(byId(adventure.actors.map(modelled)));
    const [{ _id, background, walls, tokens }] = adventure.scenes;
    const picture = version === 13 ? { background } : { levels: [{ background }] };
    expect(byId(scenes)[_id]).toMatchObject({ walls, tokens, ...picture });
  });

  test("every link resolves and every picture draws", async () => {
    const uuids = unique(/(?<=@UUID\[|"(documentUuid|compendiumSource|table)":")[^\]"]+/g);
    const pictures = unique(/systems\/sid-scorte\/[^"\\]+/g);
    const broken = await master.evaluate(
      async ([uuids, pictures]) => {
        const found = [];
        for (const uuid of uuids) if (!(await fromUuid(uuid))) found.push(uuid);
        for (const src of pictures)
          await Object.assign(new Image(), { src })
            .decode()
            .catch(() => found.push(src));
        return found;
      },
      [uuids, pictures],
    );
    expect(broken).toEqual([]);
  });

  test("every roll in the journals becomes a link", async () => {
    const rolls = unique(/\[\[\/.+?\]\]/g);
    const plain = await master.evaluate(async (rolls) => {
      const html = await Promise.all(
        rolls.map((text) => foundry.applications.ux.TextEditor.implementation.enrichHTML(text)),
      );
      return html.filter((text) => text.includes("[[") || !/<(a|button)\b/.test(text));
    }, rolls);
    expect(plain).toEqual([]);
  });

  test("a player given a character can search a started adventure's area, and shoot", async () => {
    await master.locator(".sid-start", { hasText: "Baltimora" }).locator("[data-action=start]").dispatchEvent("click");
    await master.waitForSelector(".sid-prompt");
    await master.evaluate(async () => {
      const user = game.users.getName("player1");
      await game.actors.getName("Nives Kaur").update({ [`ownership.${user.id}`]: 3 });
      await game.actors.getName("Armeria").update({ "system.access": "free" });
    });
    await table.sync();
    await forceDice(player, [
      [1, 4],
      [10, 20],
    ]);
    const played = await player.evaluate(async () => {
      const { search, oppose } = game.system.api;
      const nives = game.actors.getName("Nives Kaur");
      const { outcome } = await search(game.actors.getName("Armeria"), { searcher: nives });
      const drone = game.scenes.active.tokens.getName("Drone di manutenzione");
      const { total } = await oppose(nives, drone, { item: nives.items.getName("Pistola di servizio") });
      return { outcome, total, bullets: nives.items.getName("Proiettili").system.quantity };
    });
    // The die, Agilità 3, grade 3 and the pistol's +1.
    expect(played).toEqual({ outcome: "exhausted", total: 17, bullets: 4 });
  });
});
