// The optional automatic steps: defending, and an NPC's accepting of damage. The writer takes them, so that each is
// taken once however many tabs and owners there are.

import { asCard, creatureOf, diceAnimation, perThread } from "../../chat";
import { choseAutoDefence, isOn } from "../../data";
import { Refusal, until } from "../../foundry";
import { enqueue } from "../../referee";
import { nextStep, participantOn, standing } from "../../rules";
import { canDefend, defendAll } from "./defend";
import { EXPECTED_MS, expectStep } from "./expected";
import { OpposedCard } from "./opposed-card";
import { type CardRow, findRow } from "./steps";
import { applyDamage } from "./wound";

/** Whether an actor is an NPC that no player owns now. What a card says of it is only its sender's claim. */
const isNpc = (actor: Actor.Implementation) => actor.type === "npc" && !actor.hasPlayerOwner;

/** Whether an actor's player has chosen automatic defence. If it is nobody's character, any owner's choice counts. */
function hasAutoDefence(actor: Actor.Implementation): boolean {
  const owners = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const players = owners.filter(({ character }) => character?.id === actor.id);
  return (players.length ? players : owners).some(choseAutoDefence);
}

/** The actor that defends itself on a row. */
function selfDefender({ card, row }: CardRow): Actor.Implementation | undefined {
  const actor = creatureOf(row.party)?.parent;
  if (!actor) return undefined;
  const isAutomatic = isNpc(actor) ? isOn("npcAutoDefence") : card.kind === "attack" && hasAutoDefence(actor);
  return isAutomatic && canDefend({ card, row }) ? actor : undefined;
}

const rowsWithAccept = perThread(
  ({ replies }: OpposedCard) => new Set(replies.filter(({ move }) => move.act === "accept").map(({ row }) => row)),
);

/** The NPC that takes a row's damage at once. After an undo, or an accept that was refused, it is the Master's say. */
function instantVictim({ card, row }: CardRow): Actor.Implementation | undefined {
  if (!card.autoDamage || !isOn("npcAutoDamage") || row.undoCount) return undefined;
  if (card.kind === "healing" && !card.isMereUse) return undefined;
  const victim = standing(card.opening, row).victim ?? "defender";
  const actor = creatureOf(participantOn(card.opening, row, victim))?.parent;
  return actor && isNpc(actor) && !rowsWithAccept(card).has(row.party.uuid) ? actor : undefined;
}

const AUTOMATIC_STEPS = {
  defend: {
    actorOn: selfDefender,
    take: (message: ChatMessage.Implementation, defender: string, actor: Actor.Implementation) => {
      // A player's defence is public and never typed, whatever the writer's own chat mode and dice settings are.
      const forPlayer = !isNpc(actor) && ({ visibility: "public", unattended: true } as const);
      return defendAll([{ message, defender, ...forPlayer }]);
    },
  },
  accept: {
    actorOn: instantVictim,
    take: (message: ChatMessage.Implementation, defender: string) => applyDamage(message, { defender }),
  },
};

/** Ignores a refusal, which leaves the step to the users. Most often one of them took it in the same instant. */
function leaveToUsers(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
}

function enqueueStep(kind: keyof typeof AUTOMATIC_STEPS, { card, row }: CardRow): void {
  const { actorOn, take } = AUTOMATIC_STEPS[kind];
  const { uuid } = row.party;
  const actor = actorOn({ card, row });
  if (!actor) return;
  const isDone = () => {
    const now = asCard(game.messages.get(card.id), OpposedCard);
    if (!now?.isInPlay) return true;
    const rowNow = findRow(now.fight, uuid);
    if (!rowNow || nextStep(now.opening, rowNow) !== kind) return true;
    return !actorOn({ card: now, row: rowNow });
  };
  const after =
    diceAnimation(standing(card.opening, row).damage?.id ?? card.id) ?? diceAnimation(row.defence?.id ?? "");
  const id = `${kind} ${card.id} ${uuid}`;
  const run = () => take(card.parent, uuid, actor).catch(leaveToUsers);
  enqueue({ id, queues: [kind === "defend" ? card.id : id], actors: [actor], after, isDone, run });
  expectStep(kind, card, uuid, async () => {
    await after;
    await until(isDone, EXPECTED_MS);
  });
}

export function enqueueAutomaticSteps(card: OpposedCard): void {
  const { opening, rows } = card.fight;
  for (const row of rows) {
    const step = nextStep(opening, row);
    if (step === "defend" || step === "accept") enqueueStep(step, { card, row });
  }
}
