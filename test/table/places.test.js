import { describe, expect, onTestFinished, test, vi } from "vitest";
import { codeOf, itemOf, useCast, VERSIONS } from "./support/cast.js";

// The cast stands in a row, two squares apart: Ada, Bruno, Tecnico, Drone, Infermeria (x 1200), Ponte di comando.
const wallAt = (x, more) => ({ c: [x, 0, x, 1500], ...more });
const build = (tab, ...walls) => tab.game.scenes.active.createEmbeddedDocuments("Wall", walls);
const where = (tab, name = "Ada") => tab.api.placeOf(tab.token(name))?.name ?? null;
const modify = (tab, name, modifiers) =>
  tab
    .actor(name)
    .update({ "system.modifiers": Object.entries(modifiers).map(([target, value]) => ({ target, value })) });
const lastPart = (message) => message.rolls.at(-1).options.parts.at(-1);

describe.each(VERSIONS)("rooms on v%i", (version) => {
  useCast({ version });

  test("follow walls and doors, for everyone", async ({ master, ada, rest }) => {
    expect([where(ada), ada.api.occupants(ada.actor("Infermeria")).length]).toEqual(["Infermeria", 4]);
    const [wall] = await build(master, wallAt(700));
    const after = async (write) => (await write, await rest(), where(ada));
    expect(await after()).toBe(null);
    expect(ada.api.occupants(ada.token("Infermeria")).map(({ name }) => name)).toEqual(["Tecnico", "Drone"]);
    expect(await after(wall.update({ move: 0 }))).toBe("Infermeria");
    expect(await after(wall.update({ door: 1, ds: 1 }))).toBe(null);
    expect(await after(wall.update({ c: [300, 0, 300, 1500] }))).toBe("Infermeria");
    expect(await after(wall.update({ c: [700, 0, 700, 1500] }))).toBe(null);
    expect(await after(wall.delete())).toBe("Infermeria");
  });

  test("follow a die that is moved, hidden, given another reach or deleted", async ({ master }) => {
    const die = master.token("Infermeria");
    const after = async (write) => (await write, where(master));
    expect(await after(die.update({ hidden: true }))).toBe("Ponte di comando");
    expect(await after(die.update({ hidden: false }))).toBe("Infermeria");
    expect(await after(die.actor.update({ "system.reach": 7 }))).toBe("Ponte di comando");
    expect(await after(die.update({ x: 1100 }))).toBe("Infermeria");
    expect(await after(die.update({ actorId: master.actor("Bruno").id }))).toBe("Ponte di comando");
    expect(await after(master.game.scenes.active.update({ "grid.size": 50 }))).toBe(null);
    expect(await after(master.token("Ada").update({ x: 1300 }))).toBe("Ponte di comando");
    expect(await after(master.actor("Ponte di comando").delete())).toBe(null);
  });

  test("an unlinked copy is a place of its own, on a scene that nobody views", async ({ master }) => {
    const scene = await master.Scene.create({ name: "Stiva", grid: { type: 0 } });
    const tokens = [
      await master.actor("Infermeria").getTokenDocument({ actorLink: false, x: 1013, y: 1027 }),
      await master.actor("Ada").getTokenDocument({ x: 1240, y: 980, width: 2, height: 2 }),
    ].map((token) => token.toObject());
    const [copy, token] = await scene.createEmbeddedDocuments("Token", tokens);
    expect([master.api.placeOf(token), ...master.api.occupants(copy)].map(({ uuid }) => uuid)).toEqual([
      copy.actor.uuid,
      token.uuid,
    ]);
    expect(master.api.placeOf(master.actor("Ada")).uuid).toBe(master.actor("Infermeria").uuid);
    await copy.actor.update({ "system.reach": 1 });
    expect(master.api.placeOf(token)).toBe(null);
    await copy.update({ "delta.system.reach": 3 });
    expect(master.api.placeOf(token).uuid).toBe(copy.actor.uuid);
    await copy.delete();
    expect(master.api.placeOf(token)).toBe(null);
  });

  test("an actor with two tokens on the active scene is nowhere", async ({ master }) => {
    await master.game.scenes.active.createEmbeddedDocuments("Token", [master.token("Ada").toObject()]);
    expect([master.api.placeOf(master.actor("Ada")), where(master)]).toEqual([null, "Infermeria"]);
  });

  test("nobody walks off the canvas to get around a wall", async ({ master }) => {
    await master.token("Infermeria").update({ x: 500, y: 0 });
    await master.token("Ada").update({ y: 0 });
    await build(master, wallAt(500));
    expect(where(master)).toBe(null);
  });

  test.runIf(version === 14)("each level has its own dice and walls", async ({ master }) => {
    const upstairs = "upstairs00000000";
    await build(master, wallAt(700, { levels: [upstairs] }));
    expect(where(master)).toBe("Infermeria");
    await master.token("Ada").update({ level: upstairs, x: 1000 });
    expect(where(master)).toBe(null);
    await master.token("Ponte di comando").update({ level: upstairs });
    expect(where(master)).toBe("Ponte di comando");
    await master.token("Ada").update({ x: 600 });
    expect(where(master)).toBe(null);
  });
});

describe("a place's modifiers", () => {
  useCast({ version: 14 });

  async function check(tab, options) {
    tab.dice = [[9, 20]];
    const { total, message } = await tab.api.check(tab.actor("Ada"), { skill: "medicine", ...options });
    return { total, ...lastPart(message) };
  }

  test("count under its name, and only its maluses while it is damaged", async ({ master }) => {
    await modify(master, "Infermeria", { medicine: 4, "*": -2, strength: 9 });
    expect(await check(master)).toEqual({ total: 16, label: "Infermeria", value: 2 });
    await master.actor("Infermeria").update({ "system.damaged": true });
    expect(await check(master)).toEqual({ total: 12, label: "Infermeria", value: -2 });
  });

  test("an item's can be for every check too", async ({ master }) => {
    const system = { equipped: true, modifiers: [{ target: "*", value: 3 }] };
    await itemOf(master, "Ada", "Kit").update({ system });
    expect(await check(master, { skill: "stealth" })).toEqual({ total: 12, label: "Kit", value: 3 });
  });

  test("a roller chooses a place that they may see, or none, and the card says so", async ({ master, ada, rest }) => {
    await modify(master, "Infermeria", { medicine: 4 });
    await modify(master, "Ponte di comando", { intellect: 1 });
    await rest();
    const bridge = ada.actor("Ponte di comando");
    expect(await check(ada, { place: bridge })).toEqual({ total: 15, label: bridge.name, value: 1, chosen: true });
    expect(await check(ada, { place: null })).toEqual({ total: 14, label: "Nessun luogo", value: 0, chosen: true });
    expect(await check(ada, { place: ada.token("Infermeria") })).toEqual({ total: 18, label: "Infermeria", value: 4 });
    await master.token("Ponte di comando").update({ hidden: true });
    await rest();
    expect(await codeOf(check(ada, { place: bridge }))).toBe("outOfReach");
    expect(await codeOf(check(ada, { place: ada.actor("Bruno") }))).toBe("notArea");
  });

  test("a card names the die, and neither a secret place nor where a hidden token is", async ({ master }) => {
    await modify(master, "Infermeria", { medicine: 4 });
    await master.token("Infermeria").update({ name: "Stanza bianca" });
    expect((await check(master)).label).toBe("Stanza bianca");
    await master.token("Ada").update({ hidden: true });
    expect(await check(master)).toMatchObject({ label: "Luogo", secret: "Stanza bianca" });
    await master.token("Ada").update({ hidden: false });
    await master.actor("Stanza bianca").update({ "ownership.default": 0 });
    expect(await check(master)).toMatchObject({ total: 18, label: "Luogo", secret: "Stanza bianca" });
  });

  test("count in a repair and in a check that the Master asks for", async ({ master, ada, rest }) => {
    await modify(master, "Infermeria", { "*": -1, technology: 5 });
    await master.actor("Infermeria").update({ "system.damaged": true });
    const { message } = await master.api.request([master.token("Ada")], { skill: "stealth" });
    await rest();
    ada.dice = [[20, 20]];
    await ada.api.repair(ada.actor("Infermeria"));
    await ada.flows.answerRequest(ada.own(message), ada.token("Ada").uuid);
    const checks = ada.game.messages.filter(({ type }) => type === "check");
    expect(checks.map(lastPart)).toEqual(Array(2).fill({ label: "Infermeria", value: -1 }));
  });
});

describe("a place in a fight", () => {
  useCast({ version: 14 });

  const sickbay = (value) => ({ label: "Infermeria", value });
  const lastDefence = (tab) => tab.game.messages.contents.findLast(({ system }) => system.move?.act === "defend");
  const strike = async (tab, options) =>
    (await tab.api.oppose(tab.token("Tecnico"), tab.token("Bruno"), { skill: "melee", ...options })).message;

  test("counts in attacks, volleys and healing, unless another is chosen", async ({ master }) => {
    await modify(master, "Infermeria", { "*": -2 });
    const none = { label: "Nessun luogo", value: 0, chosen: true };
    const bandages = itemOf(master, "Ada", "Bende");
    await bandages.update({ "system.check": { skill: "medicine", difficulty: 10 } });
    for (const [options, part] of [
      [{}, sickbay(-2)],
      [{ place: null }, none],
    ]) {
      const attackers = ["Tecnico", "Drone"].map((name) => master.token(name));
      const { lines } = (await master.api.volley(attackers, master.token("Bruno"), options)).message.system;
      const messages = [await strike(master, options), (await master.api.use(bandages, options)).message];
      expect([...messages, ...lines.map(({ parent }) => parent)].map(lastPart)).toEqual(Array(4).fill(part));
    }
  });

  test("decides each attacker's best weapon in a volley", async ({ master }) => {
    await modify(master, "Infermeria", { ars: 9 });
    const { message } = await master.api.volley(master.token("Ada"), master.token("Drone"));
    expect(message.system.lines[0].source).toBe("Dardo");
    await modify(master, "Infermeria", { ranged: 9 });
    const again = await master.api.volley(master.token("Ada"), master.token("Drone"));
    expect(again.message.system.lines[0].source).toBe("Pistola");
  });

  test("decides the best defence, by hand or by itself", async ({ master, bruno, rest }) => {
    await modify(master, "Infermeria", { agility: 5 });
    const [first, second] = [await strike(master), await strike(master)];
    await rest();
    await bruno.api.defend(bruno.own(first));
    expect(lastPart(lastDefence(bruno))).toEqual(sickbay(5));
    await bruno.api.defend(bruno.own(second), { place: null });
    expect(lastDefence(bruno).system.move.skill).toBe("endurance");
    await bruno.game.settings.set("sid-scorte", "autoDefence", true);
    await rest();
    await strike(master);
    await rest();
    expect(lastPart(lastDefence(master))).toEqual(sickbay(5));
  });

  test("is that of the token that was attacked, whatever other tokens its actor has", async ({ master }) => {
    await modify(master, "Infermeria", { "*": 3 });
    await master.game.scenes.active.createEmbeddedDocuments("Token", [{ ...master.token("Bruno").toObject(), x: 0 }]);
    await master.api.defend(await strike(master));
    expect(lastPart(lastDefence(master))).toEqual(sickbay(3));
  });

  test("keeps a secret name from players, on offers and on rolls", async ({ master, bruno, rest }) => {
    // A view finds a skill's symbol from the page's address.
    vi.stubGlobal("document", { baseURI: "http://table.test/" });
    onTestFinished(vi.unstubAllGlobals);
    await modify(master, "Infermeria", { "*": 3 });
    await master.actor("Infermeria").update({ "ownership.default": 0 });
    const message = await strike(master);
    await rest();
    const viewsOf = (card) => [card.context, card.trayContext(card.tasks)];
    const shown = (tab) => JSON.stringify(viewsOf(tab.own(message).system));
    expect(shown(bruno)).toContain("Luogo +3");
    expect(shown(bruno)).not.toContain("Infermeria");
    await bruno.api.defend(bruno.own(message));
    await rest();
    const labels = (tab) => {
      const { opening, rows } = tab.own(message).system.context;
      return [opening || rows[0].fold.opening, rows[0]].map(({ rolled }) => rolled.parts.at(-1).label);
    };
    expect([...labels(bruno), ...labels(master)]).toEqual(["Luogo", "Luogo", "Infermeria", "Infermeria"]);
  });
});

describe("a search from outside", () => {
  useCast({ version: 14 });

  const forbid = (master) => master.game.settings.set("sid-scorte", "ruleset", { searchInside: true });
  const askOn = (tab) => tab.game.messages.find(({ type }) => type === "ask");

  test("is allowed, and the Master alone is told where the searcher stands", async ({ master, ada, rest }) => {
    await master.actor("Ponte di comando").update({ "system.access": "ask" });
    await rest();
    const searching = codeOf(ada.api.search(ada.actor("Ponte di comando")));
    await rest();
    const told = (tab) => askOn(tab).system.context.elsewhere;
    expect([told(master), told(ada)]).toEqual(["Si trova altrove: Infermeria.", undefined]);
    await master.token("Ada").update({ x: 0 });
    expect(told(master)).toBe("Si trova fuori da quest'area.");
    await master.token("Ada").update({ x: 1500 });
    expect(told(master)).toBeUndefined();
    await master.token("Ada").update({ x: 0 });
    await master.flows.answerAsk(askOn(master), "search");
    expect(await searching).toBe("done");
  });

  test("is refused by the house rule, to players only", async ({ master, ada, rest }) => {
    await forbid(master);
    await rest();
    expect(await codeOf(ada.api.search(ada.actor("Ponte di comando")))).toBe("notInside");
    expect(await codeOf(ada.api.search(ada.actor("Infermeria"), { searcher: null }))).toBe("notInside");
    expect(ada.game.messages.size).toBe(0);
    expect(await codeOf(ada.api.search(ada.actor("Infermeria")))).toBe("done");
    const searcher = master.actor("Ada");
    expect(await codeOf(master.api.search(master.actor("Ponte di comando"), { searcher }))).toBe("done");
  });

  test("is refused by the referee too", async ({ master, ada, rest }) => {
    await forbid(master);
    await rest();
    ada.dice = [[1, 6]];
    const [area, party] = ["Ponte di comando", "Ada"].map((name) => ada.flows.partyOf(ada.actor(name)));
    const rolls = [await ada.flows.SupplyRoll.of(6).evaluate()];
    const message = await ada.ChatMessage.create({ type: "search", system: { area, party, die: 6 }, rolls });
    await rest();
    expect([message.system.stamp.reason, ada.actor("Ponte di comando").system.die]).toEqual(["notInside", 6]);
  });

  test("stands for one who rolled inside, and left before the referee came to it", async ({ master, ada, rest }) => {
    await forbid(master);
    await rest();
    ada.dice = [[1, 8]];
    const [area, party] = ["Infermeria", "Ada"].map((name) => ada.flows.partyOf(ada.actor(name)));
    const rolls = [await ada.flows.SupplyRoll.of(8).evaluate()];
    // The step leaves just behind the roll, and both reach the referee in one instant.
    ada.onSend = () => {
      ada.onSend = undefined;
      queueMicrotask(() => void ada.token("Ada").update({ x: 0 }));
    };
    const message = await ada.ChatMessage.create({ type: "search", system: { area, party, die: 8 }, rolls });
    await rest();
    expect([message.system.stamp.outcome, ada.actor("Infermeria").system.die]).toEqual(["stepped", 6]);
    expect(master.token("Ada").x).toBe(0);
  });

  test("is refused to one who asked and walked out", async ({ master, ada, rest }) => {
    await forbid(master);
    await master.actor("Infermeria").update({ "system.access": "ask" });
    await rest();
    const searching = codeOf(ada.api.search(ada.actor("Infermeria")));
    await rest();
    await master.token("Ada").update({ x: 0 });
    expect([await codeOf(master.flows.answerAsk(askOn(master), "search")), await searching]).toEqual([
      "notInside",
      "notInside",
    ]);
  });
});
