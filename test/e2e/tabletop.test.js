// What core and its best-known modules do around the map: the zoom, the compendia, the status palette, other panels.
import { afterEach, describe, expect, test } from "vitest";
import { expectIn, token } from "./support/master.js";
import { button, expectText, play, setSwitch, useTable } from "./support/play.js";
import { cardsOf, closeWindows } from "./support/sheets.js";
import { VERSIONS } from "./support/table.js";

describe.each(VERSIONS)("the tabletop on v%i", (version) => {
  const modules = ["item-piles", "combat-tracker-dock"];
  const at = useTable({ version, modules }, { master: "master", ada: "player1" });
  afterEach(async () => {
    await Promise.all([at.master, at.ada].map(closeWindows));
    await at.master.evaluate(async () => void (await game.combat?.delete()));
  });

  /** Drops drag data on a point of the scene. */
  function dropAt(page, data, point) {
    const drop = ([dragged, { x, y }]) => {
      const stage = document.querySelector("#board .stage").getBoundingClientRect();
      const scale = Number(document.querySelector("#board .stage").style.getPropertyValue("--scale"));
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify(dragged));
      const where = { clientX: stage.left + x * scale, clientY: stage.top + y * scale };
      document.querySelector("#board").dispatchEvent(new DragEvent("drop", { dataTransfer, ...where }));
    };
    return play(at, page, [], drop, [data, point]);
  }

  const fromPack = (name) =>
    at.master.evaluate((wanted) => {
      const entries = game.packs.filter((pack) => pack.documentName === "Actor").flatMap((pack) => pack.index.contents);
      return { type: "Actor", uuid: entries.find((entry) => entry.name === wanted).uuid };
    }, name);

  async function dropFromPack(name, ...columns) {
    for (const column of columns) {
      const count = () => at.master.evaluate(() => canvas.scene.tokens.size);
      const before = await count();
      await dropAt(at.master, await fromPack(name), { x: 450 + 100 * column, y: 850 });
      await expect.poll(count).toBe(before + 1);
    }
  }

  const placed = () =>
    at.master.evaluate(() => {
      const tokens = canvas.scene.tokens.filter(({ y }) => y === 800);
      return { names: tokens.map(({ name }) => name), actors: new Set(tokens.map(({ actorId }) => actorId)).size };
    });

  test("goblins from the compendium are numbered, and one macro sends them all in", async () => {
    const { master } = at;
    await dropFromPack("Goblin", 0, 1, 2);
    expect(await placed()).toEqual({ names: ["Goblin (1)", "Goblin (2)", "Goblin (3)"], actors: 1 });
    const cards = await cardsOf(master, () =>
      master.evaluate(() => {
        for (const number of [1, 2, 3]) the.token(`Goblin (${number})`).object.control({ releaseOthers: false });
        the.token("Bruno").object.setTarget(true);
        return api.runShortcut({ actor: the.actor("Goblin (1)").uuid, skill: "brawl" });
      }),
    );
    expect(cards.filter(({ embedded }) => embedded)).toHaveLength(3);
  });

  test("a copy that was renamed or given to a player is not placed again, and the numbers go on", async () => {
    const changeLastCopy = (changes) =>
      play(at, at.master, [], async (data) => void (await game.actors.contents.at(-1).update(data)), changes);
    await dropFromPack("Goblin", 0);
    await changeLastCopy({ name: "Re dei goblin" });
    await dropFromPack("Goblin", 1);
    await changeLastCopy({ "ownership.default": 3 });
    await dropFromPack("Goblin", 2, 3);
    expect(await placed()).toEqual({ names: ["Goblin (1)", "Goblin (2)", "Goblin (3)", "Goblin (4)"], actors: 3 });
  });

  test("each place from the compendium has supplies of its own", async () => {
    await dropFromPack("Infermeria", 0, 1);
    expect((await placed()).actors).toBe(2);
  });

  test("the HUD's attacks keep their size at any zoom, clear of core's buttons", async () => {
    const { ada } = at;
    const zoom = (scale) => ada.evaluate((to) => canvas.animatePan({ x: 450, y: 650, scale: to }), scale);
    const height = async () => Math.round((await button(ada.locator("#token-hud"), "Pistola").boundingBox()).height);
    await zoom(0.25);
    await expect.poll(async () => (await token(ada, "Ada").boundingBox()).width).toBe(25);
    await token(ada, "Ada").click({ button: "right" });
    for (const scale of [0.25, 1, 2]) {
      await zoom(scale);
      await expect.poll(height).toBe(36);
      const list = await ada.locator("#token-hud .sid-attacks").boundingBox();
      const column = await ada.locator("#token-hud .col.left").boundingBox();
      expect(list.x + list.width).toBeLessThanOrEqual(column.x);
    }
  });

  test("the palette lists the rules' statuses first, in their order", async () => {
    const { ada } = at;
    await token(ada, "Ada").click({ button: "right" });
    const entries = ada.locator("#token-hud [data-status-id]");
    const ids = await entries.evaluateAll((all) => all.map(({ dataset }) => dataset.statusId));
    expect(ids).toEqual(["sickened", "darkness", "injured", "shaken", "asleep", "covered", "inspired", "dead"]);
  });

  test("Item Piles gets the drops to and from its piles, and any other gift is ours", async () => {
    const { master } = at;
    const dragOf = (owner, name) => master.evaluate((item) => the.item(...item).toDragData(), [owner, name]);
    const takenByModule = () => master.evaluate(() => practiceTable.modules.pileDrops.splice(0));
    const carriedBy = (name) => expectIn(master, (who) => the.actor(who).items.map((item) => item.name), name);
    await play(at, master, [], async () => {
      await the.actor("Drone").update({ "flags.item-piles.data.enabled": true });
    });
    const kit = await dragOf("Ada", "Kit");
    const blade = await dragOf("Drone", "Lama segreta");
    await dropAt(master, kit, { x: 1050, y: 650 });
    await dropAt(master, blade, { x: 650, y: 650 });
    expect(await takenByModule()).toEqual([kit.uuid, blade.uuid]);

    await dropAt(master, kit, { x: 650, y: 650 });
    await carriedBy("Bruno").toEqual(["Giubbotto", "Spranga", "Kit"]);
    expect(await takenByModule()).toEqual([]);
  });

  test("Item Piles stacks only what is alike, never a supply die, and loots no knowledge", async () => {
    const { left, taken } = await at.master.evaluate(async () => {
      const tank = { name: "Bombola", type: "gear", system: { supply: { die: 6 } } };
      const potion = (name, bonus) => ({ name: "Pozione", type: "gear", system: { quality: { name, bonus } } });
      const worn = { name: "Elmo", type: "armor", system: { equipped: true } };
      const known = ["recipe", "spell"].map((type) => ({ name: type, type }));
      const items = [tank, tank, potion("Buona", 1), potion("Buona", 0), worn, ...known];
      const [fallen, taker] = await Actor.createDocuments([
        { name: "Caduto", type: "npc", items },
        { name: "Sciacallo", type: "character", items: [tank, potion("Buona", 1)] },
      ]);
      await game.itempiles.API.transferAllItems(fallen, taker);
      const lines = {
        left: fallen.items.map(({ type }) => type),
        taken: taker.items.map(({ name, system }) => `${name} ${system.quantity}${system.equipped ? " worn" : ""}`),
      };
      await Actor.deleteDocuments([fallen.id, taker.id]);
      return lines;
    });
    expect(left).toEqual(["recipe", "spell"]);
    expect(taken.sort()).toEqual(["Bombola 1", "Bombola 1", "Bombola 1", "Elmo 1", "Pozione 1", "Pozione 2"]);
  });

  test("Item Piles leaves a supply die with its giver rather than stack it on one with the same id", async () => {
    const quantities = await at.master.evaluate(async () => {
      const items = [{ _id: "bombola000000000", name: "Bombola", type: "gear", system: { supply: { die: 6 } } }];
      const twins = await Actor.createDocuments(["Uno", "Due"].map((name) => ({ name, type: "npc", items })));
      await game.itempiles.API.transferAllItems(...twins);
      const held = twins.map((twin) => twin.items.map(({ system }) => system.quantity));
      await Actor.deleteDocuments(twins.map(({ id }) => id));
      return held;
    });
    expect(quantities).toEqual([[1], [1]]);
  });

  test("the strip shows under Carousel's portraits during a fight", async () => {
    const { master, ada } = at;
    await play(at, master, [], async () => {
      await api.passTime();
      await the.token("Ada").toggleCombatant();
    });
    await expect.poll(() => ada.locator(".sid-strip").isVisible()).toBe(true);
    const dock = await ada.locator("#combat-dock").boundingBox();
    const strip = await ada.locator(".sid-strip").boundingBox();
    expect(strip.y).toBe(dock.y + dock.height);
  });

  test("a player's tracker follows a token's secrets while it is open", async () => {
    const { master, ada } = at;
    const rows = ada.locator("#combat .directory-list");
    const changeDrone = (changes) =>
      play(at, master, [], async (data) => void (await the.token("Drone").update(data)), changes);
    await ada.click("[data-sidebar-tab=combat]");
    await play(at, master, [], async () => {
      await the.token("Drone").toggleCombatant();
      await the.token("Drone").combatant.update({ initiative: 17 });
    });
    await expectText(rows).toBe("Drone 17");
    await changeDrone({ displayName: 0 });
    await expectText(rows).toBe("Qualcosa 17");
    await setSwitch(master, "hideNpcFigures");
    await expectText(rows).toBe("Qualcosa");
    await changeDrone({ hidden: true });
    await expectText(rows).toBe("");
    await changeDrone({ hidden: false, displayName: 50 });
    await expectText(rows).toBe("Drone");
  });
});
