// Less confirming, by choice. The referee takes these steps, so that two tabs or two owners take each one once.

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

/** By today's owners: what a card says of its participants is its sender's claim. */
const isNpc = (actor: Actor.Implementation) => actor.type === "npc" && !actor.hasPlayerOwner;

/** The choice is that of the player whose character it is or, if it is nobody's, of any who owns it. */
function hasChosen(actor: Actor.Implementation): boolean {
  const owners = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const players = owners.filter(({ character }) => character?.id === actor.id);
  return (players.length ? players : owners).some(choseAutoDefence);
}

/** The actor that defends itself on a row. */
function selfDefender({ card, row }: CardRow): Actor.Implementation | undefined {
  const actor = creatureOf(row.party)?.parent;
  const isChosen = actor && (isNpc(actor) ? isOn("npcAutoDefence") : card.kind === "attack" && hasChosen(actor));
  return isChosen && canDefend({ card, row }) ? actor : undefined;
}

const askedRows = perThread(
  ({ replies }: OpposedCard) => new Set(replies.filter(({ move }) => move.act === "accept").map(({ row }) => row)),
);

/** The NPC that takes a row's damage at once. After an undo, or an accept that was refused, it is the Master's say. */
function instantVictim({ card, row }: CardRow): Actor.Implementation | undefined {
  if (!card.autoDamage || (card.kind === "healing" && !card.isMereUse) || row.undoCount || !isOn("npcAutoDamage"))
    return undefined;
  const actor = creatureOf(participantOn(card.opening, row, standing(card.opening, row).victim ?? "defender"))?.parent;
  return actor && isNpc(actor) && !askedRows(card).has(row.party.uuid) ? actor : undefined;
}

const STEPS = {
  defend: {
    actorOn: selfDefender,
    take: (message: ChatMessage.Implementation, defender: string, actor: Actor.Implementation) => {
      // The referee's own chat mode and typed dice are not a player's.
      const forPlayer = !isNpc(actor) && ({ visibility: "public", unattended: true } as const);
      return defendAll([{ message, defender, ...forPlayer }]);
    },
  },
  accept: {
    actorOn: instantVictim,
    take: (message: ChatMessage.Implementation, defender: string) => applyDamage(message, { defender }),
  },
};

/** Most often someone took the step by hand in the same instant. If not, it is left to them. */
function leaveToUsers(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
}

function enqueueStep(kind: keyof typeof STEPS, { card, row }: CardRow): void {
  const [{ actorOn, take }, { uuid }] = [STEPS[kind], row.party];
  const actor = actorOn({ card, row });
  if (!actor) return;
  const isDone = () => {
    const now = asCard(game.messages.get(card.id), OpposedCard);
    const same = now?.isInPlay && findRow(now.fight, uuid);
    return !same || nextStep(now.opening, same) !== kind || !actorOn({ card: now, row: same });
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
