import { requireCard, undo } from "../../chat";
import { defencesOf, defend } from "../../features/fight/defend";
import { hazard } from "../../features/fight/hazard";
import { oppose, rule } from "../../features/fight/oppose";
import { requireFight } from "../../features/fight/steps";
import { volley } from "../../features/fight/volley";
import { VolleyCard } from "../../features/fight/volley-card";
import { applyDamage } from "../../features/fight/wound";
import { documentClass } from "../../foundry";
import { withDice, withoutNotice } from "../patches";
import { expectAll, expectSoon, present, type Probes } from "../probe";
import { creatureIn, healthOf, itemOf, type Scratch } from "../scratch";

/** Makes a combat, and returns a function that adds the actor's token to it. */
async function encounter(scratch: Scratch, actor: Actor.Implementation) {
  const token = await scratch.place(actor, true);
  const sceneId = token.parent?.id;
  const parent = await scratch.make("Combat", { scene: sceneId, active: false });
  return () => documentClass("Combatant").create({ sceneId, tokenId: token.id, actorId: actor.id }, { parent });
}

export const fights: Probes = {
  async fight(scratch) {
    const { skill, die } = scratch;
    const attacker = await scratch.character(["weapon", { skill, damage: "@characteristics.strength + 4" }]);
    const base = await scratch.character(["armor", { protection: { physical: 3, magic: 3 } }]);
    const defender = await scratch.place(base, false);
    const item = itemOf(attacker, "weapon");
    const { message } = await withDice([[2, die]], () => oppose(attacker, defender, { item }));
    // House rules can hide every defence, and then the Master decides.
    if (defencesOf(creatureIn(defender), requireFight(message).opening, {}).length) {
      const { winner } = await withDice([[1, die]], () => defend(message));
      expectAll({ winner: [winner, "attacker"] });
    } else {
      await rule(message, { winner: "attacker" });
    }
    await applyDamage(message);
    expectAll({ wounded: [healthOf(defender), 20 - (7 - 3)], sidebar: [healthOf(base), 20] });
    await undo(message);
    expectAll({ undone: [healthOf(defender), 20] });
  },

  async volley(scratch) {
    const armed = () => scratch.character(["weapon", { skill: scratch.skill }]);
    const attackers = [await armed(), await armed()];
    const defender = await scratch.character();
    const faces = [1, 2].map((face): [number, number] => [face, scratch.die]);
    // The card itself names nobody, so its narration is what marks it as this run's.
    const { message } = await withDice(faces, () =>
      volley(attackers, defender, { narration: scratch.name, visibility: "public" }),
    );
    const totals = requireCard(message, VolleyCard).lines.map(({ opening }) => opening.total);
    expectAll({ totals: [totals, [1 + 3 + 2, 2 + 3 + 2]] });
  },

  async hazard(scratch) {
    const victim = await scratch.character();
    const { message } = await hazard(victim, { formula: "25" });
    await applyDamage(message);
    const isDown = () => victim.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
    expectAll({ health: [healthOf(victim), 0], down: [isDown(), true] });
    await undo(message);
    await expectSoon("down", isDown, false);
  },

  async initiative(scratch) {
    const join = await encounter(scratch, await scratch.character());
    const combatant = await join();
    const roll = await withDice([[2, scratch.die]], async () => combatant?.getInitiativeRoll().evaluate());
    expectAll({ faces: [roll?.dice[0]?.faces, scratch.die], total: [roll?.total, 2 + 3] });
  },

  async secretCombatant(scratch) {
    const join = await encounter(scratch, await scratch.character());
    const combatant = present(await join(), "combatant");
    await combatant.token?.update({ hidden: true });
    await expectSoon("hidden", () => combatant.hidden, true);
    const posted = scratch.messages.length;
    await withDice([[2, scratch.die]], async () => combatant.parent.rollInitiative([combatant.id]));
    const coreTracker = Reflect.getPrototypeOf(CONFIG.ui.combat.prototype) ?? {};
    expectAll({
      initiative: [typeof combatant.initiative, "number"],
      messages: [scratch.messages.length, posted],
      _prepareTurnContext: ["_prepareTurnContext" in coreTracker, true],
    });
  },

  async areaInCombat(scratch) {
    const join = await encounter(scratch, await scratch.area());
    expectAll({ joined: [!!(await withoutNotice("info", join)), false] });
  },
};
