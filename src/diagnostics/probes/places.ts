import { check } from "../../features/check/check";
import { occupants, placeOf } from "../../features/places/places";
import { assetPath, backgroundOf, barriersOf, centreOf, levelOf } from "../../foundry";
import { type DeckPlan, drawPlan } from "../../import/deck/plan";
import { buildScene } from "../../import/deck/scene";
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

  /** It uses a picture that the system ships, because a file that it uploaded could not be deleted. */
  async deck(scratch) {
    const areas = [await scratch.area(), await scratch.area(), await scratch.area({ reach: 0 })];
    const npc = await scratch.make("Actor", { type: "npc" });
    const plan: DeckPlan = {
      rooms: areas.map(({ name }) => ({ name, die: 6 })),
      exits: [
        { from: 0, to: 1, kind: "locked" },
        { from: 1, to: 2, kind: "secret" },
      ],
      npcs: [{ name: npc.name, room: 2 }],
      seed: 1,
    };
    const drawn = await drawPlan(plan);
    const picture = assetPath("maps/baltimora");
    const scene = await buildScene(plan, drawn, { name: scratch.name, areas, npcs: [npc] }, picture);
    const token = present(
      scene.tokens.find(({ actorId }) => actorId === npc.id),
      "token",
    );
    const doors = scene.walls.filter(({ door }) => !!door).map(({ door, ds }) => [door, ds].join());
    expectAll({
      active: [scene.active, false],
      background: [backgroundOf(scene), picture],
      walls: [barriersOf(scene, levelOf(token)).length, drawn.deck.walls.length + drawn.deck.doors.length],
      doors: [doors.sort(), ["1,2", "2,0"]],
      hidden: [token.hidden, true],
      place: [placeOf(token)?.id, areas[2]?.id],
    });
  },
};
