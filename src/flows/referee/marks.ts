import { asCreature } from "../../data/creature";
import { findDocument, updateSource, valueAt } from "../../foundry/documents";
import { SYSTEM_ID } from "../../foundry/system";
import { markDown } from "../down";
import { entrust } from "./jobs";

/** Set on a down mark made at 0 health. One that the Master puts on the living is theirs, and is left alone. */
const FOLLOWS_HEALTH = `flags.${SYSTEM_ID}.followsHealth`;

/** Whoever changes the health sets the mark too, and is given this long to do it. */
const GRACE_MS = 3000;

const isMark = ({ statuses }: ActiveEffect.Implementation) => statuses.has(CONFIG.specialStatusEffects.DEFEATED);

function isMarkWrong(uuid: string): boolean {
  const creature = asCreature(findDocument(uuid));
  if (!creature) return false;
  const marks = creature.parent.effects.filter(isMark);
  return creature.health.value === 0 ? !marks.length : marks.some((mark) => valueAt(mark, FOLLOWS_HEALTH));
}

/** Puts the down mark right when the tab that should have set it closed, or set it too late. */
export function tendMark(actor: Actor.Implementation): void {
  const { uuid } = actor;
  if (!actor.isOwner || !isMarkWrong(uuid)) return;
  const id = `mark ${uuid}`;
  setTimeout(() => {
    entrust({ id, queue: id, actor, isDone: () => !isMarkWrong(uuid), run: () => markDown(actor) });
  }, GRACE_MS);
}

export function watchMarks(): void {
  Hooks.on("preCreateActiveEffect", (effect) => {
    if (isMark(effect) && asCreature(effect.parent)?.health.value === 0)
      updateSource(effect, { [FOLLOWS_HEALTH]: true });
  });
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, (effect: ActiveEffect.Implementation) => {
      const actor = asCreature(effect.parent)?.parent;
      if (actor && !actor.pack) tendMark(actor);
    });
  }
}
