import { asCreature } from "../data/creature";
import { inTurn } from "./timing";

/** Marks an actor at 0 health as down, and clears the mark above it. */
export function markDown(actor: Actor.Implementation): Promise<void> {
  return inTurn(`down ${actor.uuid}`, async () => {
    const status = CONFIG.specialStatusEffects.DEFEATED;
    const active = asCreature(actor)?.health.value === 0;
    if (actor.statuses.has(status) !== active) await actor.toggleStatusEffect(status, { active, overlay: true });
  }).catch(console.error);
}
