// A table that builds, overrules, shares a stash and gives finds, under the same faults, and what must hold after.
import { BY_HAND, click, clickByHand } from "./actions.js";
import { failUnlessLimit } from "./limits.js";
import { deletionsAt } from "./meddling.js";
import { show, tookEffect } from "./record.js";
import { idOf, worldOf } from "./world.js";

const PLAYERS = ["player1", "player2", "player3"];
const HOLDERS = ["Hero1", "Hero2", "Hero3", "Stash"];

/** Totals, and changes to them, are lists in this order. */
const THINGS = ["Wire", "Lens", "Tracker"];
const START = [3 * 3 + 3, 3, 0];
const NOTHING = [0, 0, 0];
const BUILDS = { success: [-2, -1, 1], partial: [-2, -1, 1], failure: [-1, 0, 0], undone: NOTHING };
const OWN_FIND = [2, 0, 0];
const FIND_WITH_PARTS = [-1, 0, 1];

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
  return [build, build, build, build, overrule, overrule, undo, undo, put, put, take, take, ...finds];
}

function deletions(random, choices) {
  const { master, carried, figure } = choices;
  const { message, log } = deletionsAt(random, choices);
  function stack() {
    const tab = master();
    const item = carried(tab, figure(random.pick(HOLDERS)), ({ type }) => type === "gear");
    return clickByHand("delete an item", tab, [item], (_at, own) => own.delete(BY_HAND));
  }
  return [message, log, stack];
}

const times = (factor, change) => change.map((amount) => factor * amount);

/** What a request may have done: its change if it took effect, and all or nothing if it was deleted unstamped. */
function allOrNothing(request, change) {
  if (!request.stamp) return [NOTHING, change];
  return [tookEffect(request.stamp) ? change : NOTHING];
}

function changesByBuild(card, replies) {
  const steps = [card, ...replies.filter(({ act }) => act === "rebuild")];
  const last = steps.findLast(({ stamp }) => tookEffect(stamp));
  if (!card.stamp) return Object.values(BUILDS);
  const unstamped = steps.filter(({ stamp }) => !stamp).map(({ move }) => BUILDS[move.built]);
  return [last ? BUILDS[last.stamp.outcome] : NOTHING, ...unstamped];
}

function changesBySearch(card, replies) {
  const reverts = replies.filter(({ act }) => act === "revert");
  if (!card.stamp) return [NOTHING, OWN_FIND];
  if (!card.stamp.given || reverts.some(({ stamp }) => tookEffect(stamp))) return [NOTHING];
  return reverts.some(({ stamp }) => !stamp) ? [NOTHING, OWN_FIND] : [OWN_FIND];
}

/** The ways in which a request, with the replies that overrule it, may have changed the totals. */
function changesBy(request, record) {
  const replies = record.requests.filter(({ card }) => card === request.id);
  if (request.act === "build") return changesByBuild(request, replies);
  if (request.act === "search") return changesBySearch(request, replies);
  if (request.act === "grant") return allOrNothing(request, FIND_WITH_PARTS);
  if (request.act === "revoke") return allOrNothing(request, times(-1, FIND_WITH_PARTS));
  return [NOTHING];
}

/** A stack that is deleted by hand takes along what it held, and what a refused request could not put back in it. */
function changesByDeletion({ start, changes }, place, record) {
  const { write } = changes[place];
  const underWay = record.requests.filter(({ posted, stamped }) => posted < write.index && stamped > write.index);
  const since = Math.min(
    write.index,
    ...underWay.filter(({ stamp }) => !tookEffect(stamp)).map(({ posted }) => posted),
  );
  const states = [start, ...changes.slice(0, place).map((change) => change.figures)];
  const held = states.slice(changes.findIndex((change) => change.write.index >= since)).filter(Boolean);
  return held.map(({ name, quantity }) => THINGS.map((thing) => (thing === name ? -quantity : 0)));
}

/** All that there may be of each thing, after the builds and the finds that stand. */
function possibleTotals(record) {
  const byRequests = record.requests.map((request) => changesBy(request, record));
  const byDeletions = [...record.subjects.values()].flatMap((subject) =>
    subject.changes.flatMap(({ edit, figures }, place) =>
      edit && !figures ? [changesByDeletion(subject, place, record)] : [],
    ),
  );
  let totals = [START];
  for (const changes of [...byRequests, ...byDeletions]) {
    const sums = totals.flatMap((total) => changes.map((change) => total.map((each, nth) => each + change[nth])));
    totals = [...new Map(sums.map((sum) => [show(sum), sum])).values()];
  }
  return totals;
}

function judge(record, tabs) {
  for (const { act, stamp } of record.requests) if (act === "search" && stamp?.given) record.count("find: gave itself");
  const possible = possibleTotals(record);
  for (const tab of tabs) {
    const items = HOLDERS.flatMap((name) => tab.game.actors.getName(name).items.contents);
    const count = (name) => items.reduce((sum, item) => sum + (item.name === name ? item.system.quantity : 0), 0);
    const counted = THINGS.map(count);
    if (possible.some((total) => show(total) === show(counted))) continue;
    const wrong = THINGS.filter((_thing, nth) => counted[nth] !== possible[0][nth]);
    const isWrong = ({ start, changes }) =>
      [start, ...changes.map(({ figures }) => figures)].some((figures) => wrong.includes(figures?.name));
    const stacks = [...record.subjects.values()].filter(isWrong).map(({ uuid }) => uuid);
    failUnlessLimit(`state: there are ${counted} of ${THINGS}, and not ${possible.join(" or ")}`, stacks, record);
  }
}

export const CRAFT = { world: makeWorld(), focus: () => ({}), deck, deletions, judge };
