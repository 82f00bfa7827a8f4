import { undo } from "../../chat";
import { ruleset } from "../../data";
import { use } from "../../features/fight/use";
import { applyDamage } from "../../features/fight/wound";
import { effectWith, setStatus, turnsOf } from "../../features/statuses/statuses";
import { addingEffect, createEmbedded, t } from "../../foundry";
import { fixedId, totalOf } from "../../rules";
import { expectAll, present, type Probes, Skipped } from "../probe";
import { creatureIn, healthOf, itemOf } from "../scratch";

export const statuses: Probes = {
  async status(scratch) {
    const [status] = ruleset().statuses;
    if (!status) throw new Skipped(t("SID.Diagnostics.noStatus"));
    const { id } = status;
    const base = await scratch.character();
    const token = await scratch.place(base, false);
    const actor = () => creatureIn(token).parent;
    await actor().toggleStatusEffect(id);
    await setStatus(token, id, { turns: 2 });
    expectAll({
      listed: [CONFIG.statusEffects.filter((each) => each.id === id).length, 1],
      effects: [actor().effects.size, 1],
      turns: [turnsOf(present(effectWith(actor(), id), fixedId(id))), 2],
      sidebar: [base.statuses.has(id), false],
    });
    await actor().toggleStatusEffect(id);
    expectAll({ removed: [actor().statuses.has(id), false] });
  },

  async dose(scratch) {
    const base = await scratch.character(["gear", { consumable: true, equipped: true, healing: "4" }]);
    const token = await scratch.place(base, false);
    const skill = present(ruleset().skills[0], "skill");
    const total = () => totalOf(creatureIn(token).skillParts(skill));
    const before = total();
    // The grade is 2, so the last of these changes takes it below 0.
    const amounts = {
      "system.bonus.all": 1,
      "system.health.max": 5,
      [`system.bonus.skills.${skill.id}`]: 10,
      [`system.skills.${skill.id}.grade`]: -5,
    };
    await createEmbedded(itemOf(token, "gear"), "ActiveEffect", [
      { name: scratch.name, transfer: true, ...addingEffect(amounts) },
    ]);
    expectAll({ equipped: [total() - before, 0] });
    const { message } = await use(itemOf(token, "gear"));
    await applyDamage(message);
    expectAll({ applied: [total() - before, 6], healed: [healthOf(token), 24] });
    await undo(message);
    expectAll({ undone: [total() - before, 0] });
  },
};
