import { check } from "../../features/check/check";
import { occupants, placeOf } from "../../features/places/places";
import { centreOf } from "../../foundry";
import { withDice } from "../patches";
import { expectAll, present, type Probes } from "../probe";

export const places: Probes = {
  async rooms(scratch) {
    const parent = await scratch.makeScene({ width: 1000, height: 1000, padding: 0, grid: { size: 100 } });
    const place = async (actor: Actor.Implementation, x: number) =>
      scratch.make("Token", (await actor.getTokenDocument({ actorLink: true, x, y: 400 })).toObject(), { parent });
    const area = await scratch.area({ modifiers: [{ target: scratch.skill, value: 4 }] });
    const die = await place(area, 200);
    const token = await place(await scratch.character(), 600);
    const { total } = await withDice([[2, scratch.die]], () => check(token, { skill: scratch.skill }));
    expectAll({ centre: [centreOf(die), { x: 250, y: 450 }], total: [total, 11] });

    const [wall] = await parent.createEmbeddedDocuments("Wall", [{ c: [500, 0, 500, 1000] }]);
    expectAll({ walled: [placeOf(token)?.id, undefined] });
    await token.update({ x: 400 });
    expectAll({ moved: [occupants(area).map(({ id }) => id), [token.id]] });
    await present(wall, "wall").update({ c: [300, 0, 300, 1000] });
    expectAll({ wallMoved: [placeOf(token)?.id, undefined] });
  },
};
