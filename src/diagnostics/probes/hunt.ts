import type { Chase } from "../../features/hunt/chase";
import { isDue, makeMoves, takeMovesBack } from "../../features/hunt/moves";
import { cornerOf, lastMoveOf } from "../../features/hunt/receipt";
import { documentClass, levelOf, updatePaths } from "../../foundry";
import { expectAll, present, type Probes } from "../probe";

const FROM = { x: 100, y: 100 };
const TO = { x: 400, y: 100 };
const LOCKED_DOOR = { c: [300, 200, 300, 300], door: 1, ds: 2 };

/** Round the end of a wall and through a door. A token that Foundry walks in a straight line would hit the wall. */
const PATH = [
  { x: 150, y: 150 },
  { x: 250, y: 250 },
  { x: 350, y: 250 },
  { x: 450, y: 150 },
];

export const hunt: Probes = {
  async hunter(scratch) {
    const parent = await scratch.makeScene({ width: 1000, height: 1000, padding: 0, grid: { size: 100 } });
    const actor = await scratch.make("Actor", { type: "npc", system: { hunt: { speed: 3 } } });
    const placed = await actor.getTokenDocument({ ...FROM, hidden: true });
    const token = await scratch.make("Token", placed.toObject(), { parent });
    await parent.createEmbeddedDocuments("Wall", [{ c: [300, 0, 300, 200] }]);
    const door = await documentClass("Wall").create(LOCKED_DOOR, { parent });
    const card = foundry.utils.randomID();
    const way = { level: levelOf(token), from: FROM, to: TO, path: PATH, lastMove: lastMoveOf(token) };
    const chase: Chase = { ...way, token: token.uuid, leaves: "", enters: "", prey: "", distance: 1 };
    expectAll({ locked: [isDue(card, chase), false] });

    await updatePaths(present(door, "door"), { ds: 0 });
    const landings = await makeMoves(card, card, [chase]);
    expectAll({
      place: [cornerOf(token), TO],
      receipt: [lastMoveOf(token).card, card],
      hidden: [token.hidden, true],
    });
    await takeMovesBack(card, [chase], landings);
    expectAll({ back: [cornerOf(token), FROM] });
  },
};
