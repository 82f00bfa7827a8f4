// A small cast on one scene, made afresh for each test so that tests can share a table.

/** Runs in the page. `the` looks up the current cast: `the.token("Ada")`, `the.item("Ada", "Coltello")`. */
function installLookups() {
  const token = (name) => game.scenes.active.tokens.getName(name);
  globalThis.api = game.system.api;
  globalThis.the = {
    token,
    actor: (name) => token(name).actor,
    item: (owner, name) => token(owner).actor.items.getName(name),
    message: (id) => game.messages.get(id),
    /** The code of a call's refusal, or "done". */
    code: (promise) =>
      promise.then(
        () => "done",
        (error) => error.code ?? error.message,
      ),
  };
}

export async function seat(table, user, options) {
  const page = await table.join(user, options);
  await page.evaluate(installLookups);
  return page;
}

export const lookUpAgain = (page) => page.evaluate(installLookups);

/** Runs in the Master's page, or is given the Master's tab of a browserless table. */
export async function makeCast({ game, Actor, ChatMessage, Item, Scene } = globalThis) {
  await ChatMessage.deleteDocuments([], { deleteAll: true });
  for (const kind of [Scene, Actor, Item]) await kind.deleteDocuments([], { deleteAll: true });
  game.togglePause(false, { broadcast: true });
  const owned = (name) => ({ default: 0, [game.users.getName(name).id]: 3 });
  const item = (type, name, system) => ({ type, name, system });
  const plus = (target, value) => [{ target, value }];
  const actors = await Actor.createDocuments([
    {
      name: "Ada",
      type: "character",
      ownership: owned("player1"),
      system: {
        characteristics: { intellect: 3, strength: 2 },
        skills: { medicine: { grade: 2 }, melee: { grade: 1 } },
      },
      items: [
        item("weapon", "Coltello", { equipped: true, skill: "melee", damage: "1d8", modifiers: plus("melee", 1) }),
        item("weapon", "Pistola", { equipped: true, skill: "ranged", damage: "1d6", ammunition: "Proiettili" }),
        item("spell", "Dardo", { equipped: true, skill: "ars", damage: "1d6" }),
        item("gear", "Proiettili", { quantity: 2 }),
        item("gear", "Kit", { modifiers: plus("medicine", 2) }),
        item("gear", "Bende", { quantity: 2, consumable: true, healing: "1d6" }),
      ],
    },
    {
      name: "Bruno",
      type: "character",
      ownership: owned("player2"),
      system: { characteristics: { agility: 1, toughness: 2 } },
      items: [
        item("armor", "Giubbotto", { equipped: true, protection: { physical: 2 }, modifiers: plus("endurance", 1) }),
        item("weapon", "Spranga", { equipped: true, skill: "melee", damage: "1d10" }),
      ],
    },
    {
      name: "Androide infiltrato",
      type: "npc",
      system: { characteristics: { toughness: 4 } },
      items: [
        item("armor", "Corazza segreta", {
          equipped: true,
          protection: { physical: 2 },
          modifiers: plus("endurance", 1),
        }),
        item("armor", "Scudo segreto", { equipped: true, protection: { physical: 1 } }),
        item("weapon", "Lama segreta", { equipped: true, skill: "melee", damage: "1d6" }),
      ],
    },
    {
      name: "Infermeria",
      type: "area",
      system: { die: 8, access: "free" },
      items: [item("gear", "Garze", { quantity: 3 })],
    },
    { name: "Ponte di comando", type: "area", system: { die: 6, access: "free" } },
  ]);
  const scene = await Scene.create({ name: "Nave", active: true, width: 1600, height: 900 });
  const [ada, bruno, android, ...areas] = actors;
  const placed = [[ada], [bruno], [android, "Tecnico"], [android, "Drone"], ...areas.map((area) => [area])];
  const tokens = placed.map(([actor, name = actor.name], index) =>
    actor.getTokenDocument({ name, x: 400 + index * 200, y: 600 }),
  );
  await scene.createEmbeddedDocuments(
    "Token",
    (await Promise.all(tokens)).map((token) => token.toObject()),
  );
  await game.users.getName("player1").update({ character: ada.id });
  await game.users.getName("player2").update({ character: bruno.id });
  for (const name of ["npcAutoDefence", "showOdds", "hideNpcFigures"])
    await game.settings.set("sid-scorte", name, false);
  for (const name of ["ruleset", "turn"]) await game.settings.set("sid-scorte", name, {});
}

export async function freshCast(table, master) {
  await master.evaluate(makeCast);
  await table.sync();
}

/** An empty world in which the adventure is not offered. */
export const QUIET_WORLD = { settings: [{ key: "sid-scorte.adventureOffered", value: true }] };
