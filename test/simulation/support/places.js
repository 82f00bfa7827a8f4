// Moving about the map, and the judgement of where each tab thinks that everyone is.
import { nearestOnFoot } from "../../unit/support/on-foot.js";
import { BY_HAND, click } from "./actions.js";

const SIZE = 100;
const SQUARES = 5;

export function placeActions({ pick, between, chance }, { master, owner, area, creature }) {
  const line = () => between(0, SQUARES) * SIZE;
  const byMaster = (name, documents, act) => click(name, master(), {}, documents, act);
  return {
    /** A hero has no token until it first moves. */
    move() {
      const x = line();
      const y = line();
      const squares = pick([1, 1, 2, 3]);
      return byMaster("set a token down", [chance(0.7) ? creature() : area()], async ({ game }, figure) => {
        const side = figure.actor?.type === "area" ? 1 : squares;
        if (figure.documentName === "Token") return figure.update({ x, y, width: side, height: side }, BY_HAND);
        const token = await figure.getTokenDocument({ x, y, actorLink: true });
        return game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()], BY_HAND);
      });
    },
    wall() {
      const at = line();
      const isBuilt = chance(0.7);
      const c = pick([
        [at, 0, at, line()],
        [0, at, line(), at],
      ]);
      return byMaster("set a wall", [], ({ game: { scenes } }) =>
        isBuilt
          ? scenes.active.createEmbeddedDocuments("Wall", [{ c }], BY_HAND)
          : scenes.active.walls.contents[0]?.delete(BY_HAND),
      );
    },
    editPlace() {
      const system = { reach: between(0, SQUARES), modifiers: [{ target: "*", value: between(-2, 4) }] };
      return byMaster("edit a place", [area()], (_at, place) => (place.actor ?? place).update({ system }, BY_HAND));
    },
    searchInside() {
      const rules = { searchInside: chance(0.7) };
      return byMaster("set a house rule", [], ({ game }) => game.settings.set("sid-scorte", "ruleset", rules));
    },
    check() {
      const whose = creature();
      const act = (at, roller) => at.api.check(roller, { skill: "medicine", difficulty: 10 });
      return whose && click("check", owner(whose.actor), { owns: [whose.uuid] }, [whose], act);
    },
  };
}

/** Where a token is by the rule as it is written, whatever the tab has kept. */
function truePlaceOf(token) {
  const { tokens, walls } = token.parent;
  const centreOf = ({ _source: { x, y, width, height } }) => ({
    x: x + (width * SIZE) / 2,
    y: y + (height * SIZE) / 2,
    width,
    height,
  });
  const dice = tokens
    .filter(({ actor, hidden }) => actor?.type === "area" && !hidden)
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map((die) => ({ ...centreOf(die), reach: die.actor.system.reach, actor: die.actor }));
  const edges = [
    [0, 0, 9999, 0],
    [0, 0, 0, 9999],
  ];
  return nearestOnFoot(centreOf(token), { walls: [...edges, ...walls.map(({ c }) => c)], dice, size: SIZE })?.actor;
}

/** The tokens that a tab puts in the wrong room. */
export const misplacedOn = ({ game, api }) =>
  (game.scenes.active?.tokens ?? [])
    .filter((token) => token.actor && token.actor.type !== "area")
    .filter((token) => api.placeOf(token)?.uuid !== truePlaceOf(token)?.uuid);
