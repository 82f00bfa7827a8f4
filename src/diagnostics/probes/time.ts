// A turn would move the world's own clocks, so these probes try each thing that a turn relies on instead.

import { draft, postDrafts } from "../../chat";
import { asClock, asItem } from "../../data";
import { prepareHazard } from "../../features/fight/hazard";
import { use } from "../../features/fight/use";
import { applyDamage } from "../../features/fight/wound";
import { withDice } from "../patches";
import { expectAll, present, type Probes } from "../probe";
import { healthOf, itemOf } from "../scratch";

export const time: Probes = {
  async clock(scratch) {
    const clock = await scratch.make("Actor", { type: "clock", system: { length: 3, running: false, secret: true } });
    expectAll({ fresh: [asClock(clock)?.refereed, { remaining: 3, die: null }] });
    await clock.update({ system: { die: 6 } });
    await clock.update({ system: { die: null } });
    expectAll({ counts: [asClock(clock)?.value, 3], region: [!!document.getElementById("ui-top"), true] });
  },

  async carriedDie(scratch) {
    const actor = await scratch.character(["gear", { supply: { die: 6 } }]);
    await withDice([[1, 6]], () => use(itemOf(actor, "gear")));
    expectAll({ item: [asItem(itemOf(actor, "gear"))?.refereed, { quantity: 1, "supply.die": 4 }] });
  },

  async storedHazard(scratch) {
    const actor = await scratch.character();
    const { system, roll } = await withDice([[4, 6]], () => prepareHazard(actor, { formula: "1d6" }, "blind"));
    const _id = foundry.utils.randomID();
    await postDrafts([{ ...draft("opposed", system, { rolls: [roll] }), _id }]);
    await applyDamage(present(game.messages.get(_id), "message"));
    expectAll({ health: [healthOf(actor), 16] });
  },
};
