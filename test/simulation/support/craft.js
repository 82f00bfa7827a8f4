// A table that builds, overrules, shares a stash and gives finds, under the same faults, and what must hold after.
import { click } from "./actions.js";
import { excuseForLateWrite } from "./limits.js";
import { checkEndings, tookEffect } from "./record.js";
import { idOf, worldOf } from "./world.js";

const PLAYERS = ["player1", "player2", "player3"];
const HOLDERS = ["Hero1", "Hero2", "Hero3", "Stash"];
const START = { Wire: 3 * 3 + 3, Lens: 3, Tracker: 0 };

const gear = (name, quantity) => ({ _id: idOf(name), name, type: "gear", system: { quantity } });

function makeWorld() {
  const world = structuredClone(worldOf(PLAYERS));
  const ingredients = [
    { name: "wires", quantity: 2 },
    { name: "Lens", quantity: 1 },
  ];
  const system = { ingredients, difficulty: 12, result: `Item.${idOf("Tracker")}` };
  for (const hero of world.actors.filter(({ type }) => type === "character"))
    hero.items = [gear("Wire", 3), { _id: idOf("Recipe"), name: "Recipe", type: "recipe", system }];
  const sickbay = world.actors.find(({ name }) => name === "Sickbay");
  Object.assign(sickbay, { items: [gear("Wire", 2)], system: { die: 20, access: "free", givesFinds: true } });
  const items = [gear("Wire", 3), gear("Lens", 3)];
  world.actors.push({ _id: idOf("Stash"), name: "Stash", type: "stash", ownership: { default: 3 }, items });
  return { ...world, items: [gear("Tracker", 1)] };
}

function deck({ pick }, { master, owner, figure, recent, carried }) {
  const isThing = ({ type, system }) => type === "gear" && system.quantity > 0;
  /** A click by a hero's owner, on what `documentsOf` picks. */
  const byHero = (name, documentsOf, act) => () => {
    const hero = figure(pick(HOLDERS.slice(0, 3)));
    const tab = owner(hero.actor);
    return tab && click(name, tab, {}, [hero, ...documentsOf(tab, hero)], act);
  };
  const onCard = (name, isWanted, act) => () => {
    const tab = master();
    return click(name, tab, {}, [recent(tab, isWanted)], act);
  };
  const recipeOf = (tab, hero) => [carried(tab, hero, ({ type }) => type === "recipe")];
  const build = byHero("build", recipeOf, ({ api }, hero, recipe) => api.craft(hero, recipe));
  const own = (tab, hero) => [carried(tab, hero, isThing), figure("Stash")];
  const put = byHero("put in the stash", own, ({ api }, _hero, item, stash) => api.give(item, stash, { quantity: 1 }));
  const shared = (tab) => [carried(tab, figure("Stash"), isThing)];
  const take = byHero("take from the stash", shared, ({ api }, hero, item) => api.give(item, hero));
  const search = byHero(
    "search where finds give themselves",
    () => [figure("Sickbay")],
    ({ api }, searcher, area) => api.search(area, { searcher }),
  );
  const check = byHero(
    "check",
    () => [],
    ({ api }, hero) => api.check(hero, { skill: "craft", difficulty: 10 }),
  );
  const isCheck = ({ type }) => type === "check";
  const grant = onCard("grant with parts", isCheck, ({ api }, card) =>
    api.giveFind(card, { name: "Tracker", parts: "wire" }),
  );
  const isBuild = ({ type }) => type === "craft";
  const overrule = () => {
    const built = pick(["success", "partial", "failure"]);
    return onCard("overrule a build", isBuild, ({ flows }, card) => flows.rebuild(card, built))();
  };
  const overruleCheck = () => {
    const outcome = pick(["success", "partial", "failure"]);
    return onCard("overrule a check", isCheck, ({ flows }, card) => flows.overrule(card, outcome))();
  };
  const isUndoable = ({ type }) => ["craft", "check", "search"].includes(type);
  const undo = onCard("undo", isUndoable, ({ api }, card) => api.undo(card));
  const finds = [search, check, grant, grant, overruleCheck];
  return [build, build, build, build, overrule, overrule, undo, undo, put, take, ...finds];
}

/** What there must be of each thing, in all, after the builds and the finds that stand. */
function expected(record) {
  const messages = [...record.messages.values()].filter(({ stamp }) => tookEffect(stamp));
  const repliesTo = ({ id }, ...acts) => messages.filter(({ card, move }) => card === id && acts.includes(move?.act));
  const totals = { ...START };
  for (const card of messages.filter(({ type }) => type === "craft")) {
    const { outcome } = [card, ...repliesTo(card, "rebuild")].at(-1).stamp;
    record.count(`build: ${outcome}`);
    const [wire, lens, tracker] = { failure: [1, 0, 0], undone: [0, 0, 0] }[outcome] ?? [2, 1, 1];
    Object.assign(totals, { Wire: totals.Wire - wire, Lens: totals.Lens - lens, Tracker: totals.Tracker + tracker });
  }
  for (const card of messages.filter(({ type, stamp }) => type === "search" && stamp.given)) {
    record.count("find: gave itself");
    if (!repliesTo(card, "revert").length) totals.Wire += 2;
  }
  for (const { move } of messages.filter((message) => ["grant", "revoke"].includes(message.move?.act))) {
    const change = move.act === "grant" ? 1 : -1;
    record.count(`${move.act}: with parts`);
    Object.assign(totals, { Wire: totals.Wire - change, Tracker: totals.Tracker + change });
  }
  return totals;
}

function judge(record, tabs) {
  checkEndings(record, ({ type, move }) => type === "craft" || move?.act === "rebuild");
  const totals = expected(record);
  const stacksOf = (name) =>
    [...record.subjects.values()].filter(({ changes }) => changes.some(({ figures }) => figures?.name === name));
  for (const tab of tabs) {
    const items = HOLDERS.flatMap((name) => tab.game.actors.getName(name).items.contents);
    const count = (name) => items.reduce((sum, item) => sum + (item.name === name ? item.system.quantity : 0), 0);
    for (const [name, total] of Object.entries(totals)) {
      if (count(name) === total) continue;
      const limit = stacksOf(name)
        .map(({ uuid }) => excuseForLateWrite(uuid, record))
        .find(Boolean);
      if (!limit) record.fault(`state: ${tab.name} counts ${count(name)} of ${name}, not ${total}`);
      else if (tab === tabs[0]) record.count(`limit: ${limit}`);
    }
  }
}

export const CRAFT = { world: makeWorld(), deck, judge };
