import { asCreature, creatureAt, type CreatureModel, standsForTokens } from "../../data";
import {
  answered,
  notify,
  onWrite,
  serialize,
  SYSTEM_ID,
  t,
  unlinkedTokensOf,
  updateSourcePaths,
  valueAt,
} from "../../foundry";
import { enqueue } from "../../referee";
import type { Participant } from "../../rules";

/** The flag of a down mark made at 0 health. A mark that the Master puts on the living has none, and is left alone. */
const FOLLOWS_HEALTH = `flags.${SYSTEM_ID}.followsHealth`;

/** Whoever changes the health sets the mark too, and is given this long to do it. */
const GRACE_MS = 3000;

const isMark = ({ statuses }: ActiveEffect.Implementation) => statuses.has(CONFIG.specialStatusEffects.DEFEATED);

function isMarkWrong(uuid: string): boolean {
  const creature = creatureAt(uuid);
  if (!creature) return false;
  const marks = creature.parent.effects.filter(isMark);
  if (creature.health.value > 0) return marks.some((mark) => valueAt(mark, FOLLOWS_HEALTH));
  // A base actor is not in play, and its tokens would inherit its mark.
  return !marks.length && !standsForTokens(creature.parent);
}

/** Marks an actor at 0 health as down, and clears that mark above it. If this fails, `reconcileDown` follows. */
export async function markDown(actor: Actor.Implementation): Promise<void> {
  await setMark(actor);
  // Unlinked tokens inherit that mark, or lose it, whatever their own health is.
  await Promise.all(unlinkedTokensOf(actor).flatMap((token) => (token.actor ? setMark(token.actor) : [])));
}

function setMark(actor: Actor.Implementation): Promise<void> {
  return serialize(`effects ${actor.uuid}`, async () => {
    // An unlinked token inherits the mark that its base actor may be getting.
    if (actor.isToken) await serialize(`effects Actor.${String(actor.id)}`, () => Promise.resolve());
    if (!isMarkWrong(actor.uuid)) return;
    const active = asCreature(actor)?.health.value === 0;
    await answered(actor.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active, overlay: true }));
  }).catch(console.warn);
}

/** Puts the mark right when the tab that should have set it closed, or set it too late. */
export function reconcileDown(actor: Actor.Implementation): void {
  const isDone = () => !isMarkWrong(actor.uuid);
  if (!actor.isOwner || actor.pack || isDone()) return;
  const id = `mark ${actor.uuid}`;
  setTimeout(() => enqueue({ id, queues: [id], actors: [actor], isDone, run: () => markDown(actor) }), GRACE_MS);
}

/** Warns of an attack at 0 health. The attack goes ahead, since what follows from being down is the Master's call. */
export function warnIfDown({ health }: CreatureModel, { name }: Participant): void {
  if (health.value === 0) notify("warn", t("SID.Notice.attacksWhileDown", { name }));
}

export function watchDownMarks(): void {
  Hooks.on("preCreateActiveEffect", (effect) => {
    if (isMark(effect) && asCreature(effect.parent)?.health.value === 0)
      updateSourcePaths(effect, { [FOLLOWS_HEALTH]: true });
  });
  onWrite(["ActiveEffect"], ({ document }) => {
    const actor = asCreature(document.parent)?.parent;
    if (actor) reconcileDown(actor);
  });
}
