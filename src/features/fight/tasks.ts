// What a fight waits for, and the few controls that take those steps: in the tray, and under a volley's lines.

import {
  cardWithId,
  creatureOf,
  diceAnimation,
  isMine,
  narrationView,
  type Task,
  taskKey,
  type View,
} from "../../chat";
import { t } from "../../foundry";
import { awaitsDefence, nextStep, type Participant, participantOn, type Side, standing } from "../../rules";
import { sideToAnswer } from "../../rules/agreement";
import { actorishOf } from "../places/places";
import { absenteeOn } from "./absent";
import { takesOffers } from "./agreement";
import { listRows } from "./bulk";
import { isOfferFresh } from "./counter-blow";
import { countersView } from "./counter-offers";
import { canDefend } from "./defend";
import { expectedStep } from "./expected";
import { foldView, routeView, scoreOf } from "./fold";
import { defenceOffer, defenceOptions, woundView } from "./offers";
import type { OpposedCard } from "./opposed-card";
import { isTold, landedFight, nameView, showsWound, titleOf } from "./shown";
import type { CardRow } from "./steps";
import { rowView, watchedBy } from "./view";

declare module "../../chat/card" {
  interface TaskKinds {
    defend: true;
    accept: true;
    offer: true;
    counter: true;
  }
}

type RowTask = Task & { party: Participant };

type WaitingRow = CardRow & { task: RowTask };

/** The side that a row's next step waits for. The defender rolls the damage if the attacker's user has left. */
function sideToAct({ card, row }: CardRow, kind: Task["kind"]): Side {
  if (kind === "accept") return standing(card.opening, row).victim ?? "defender";
  if (kind === "roll" && card.sender?.active) return "attacker";
  return "defender";
}

/** The step that a row waits for, unless this user may not know of it. */
function taskOn({ card, row }: CardRow): RowTask | undefined {
  const { opening } = landedFight(card);
  const kind = nextStep(opening, row);
  if (!kind || !isTold(card, row)) return undefined;
  if (kind !== "defend" && !showsWound(card, row)) return undefined;
  if (kind === "counter" && !isOfferFresh({ card, row })) return undefined;
  if (absenteeOn({ card, row })) return undefined;
  const party = participantOn(opening, row, sideToAct({ card, row }, kind));
  return creatureOf(party) ? { kind, party, isOptional: kind === "counter" } : undefined;
}

/** An offer waits for the other player, while the wound itself goes on waiting for the wounded one. */
function offerTaskOn({ card, row }: CardRow): RowTask | undefined {
  const side = sideToAnswer(row);
  if (!side || !takesOffers({ card, row })) return undefined;
  return { kind: "offer", party: participantOn(card.opening, row, side) };
}

/** The rows that wait for a step, as far as this screen may know. */
function stepsOn(cards: OpposedCard[]): WaitingRow[] {
  return cards.flatMap((card) => {
    const steps = landedFight(card).rows.flatMap((row) => {
      const task = taskOn({ card, row });
      if (!task) return [];
      const offer = offerTaskOn({ card, row });
      const tasks = offer ? [task, offer] : [task];
      return tasks.map((each) => ({ card, row, task: each }));
    });
    return steps.length && card.isShown && card.isInPlay && !diceAnimation(card.id) ? steps : [];
  });
}

/** The rows that wait for a person, and not for a step that some tab takes automatically. */
export const waitingOn = (cards: OpposedCard[]): WaitingRow[] =>
  stepsOn(cards).filter(({ card, row, task }) => !expectedStep(task.kind, card.id, row.party.uuid));

/** The attacks that this user can answer. */
export const ownAttacks = (cards: OpposedCard[]): CardRow[] =>
  stepsOn(cards).filter(({ task }) => task.kind === "defend" && isMine(task.party));

/** The counter-blows that a card in the log offers to this user. The Master finds a player's on its own line. */
export function ownCountersView(cards: OpposedCard[]) {
  const offers = waitingOn(cards).filter(({ task }) => task.kind === "counter" && isMine(task.party));
  return countersView(offers.filter(({ row }) => !game.user.isGM || !row.party.owners.length));
}

/** The `data-row` around a row's fields. A volley's lines share their defenders, so each goes by its own id. */
export const fieldRowOf = (card: OpposedCard, row: string): string =>
  card.embedded && card.party.uuid ? card.id : row;

/** One choice for all the attacks on a defender: the defences that they all allow. */
function defenceView({ card, row }: CardRow, attacks: CardRow[]) {
  const defender = actorishOf(row.party);
  const { options, ...offer } = defenceOffer(card, row.ruling, defender);
  const optionsByAttack = attacks.map((each) => defenceOptions(each.card, each.row.ruling, defender));
  const shared = options.filter(({ id }) => optionsByAttack.every((others) => others.some((other) => other.id === id)));
  const isAlone = attacks.length === 1;
  return {
    uuid: row.party.uuid,
    from: attacks.map((each) => ({ ...nameView(each.card.party), total: !isAlone && scoreOf(each.card, each.row) })),
    score: isAlone && scoreOf(card, row),
    to: nameView(row.party),
    title: isAlone && !card.isBlindToMe && titleOf(card),
    offer: {
      ...offer,
      options: isAlone ? shared : shared.map((option) => ({ ...option, odds: undefined })),
      offersBest: optionsByAttack.some((others) => others.length > shared.length),
    },
  };
}

/** One choice of defence for each defender of these attacks. */
export function defencesView(attacks: CardRow[]) {
  return attacks.flatMap((attack) => {
    const onSameDefender = attacks.filter(({ row }) => row.party.uuid === attack.row.party.uuid);
    return onSameDefender[0] === attack ? [defenceView(attack, onSameDefender)] : [];
  });
}

const countDefenders = (attacks: CardRow[]) => new Set(attacks.map(({ row }) => row.party.uuid)).size;

/** The rows of the buttons that defend several at once. The Master's NPCs get a button of their own. */
export function bulkDefenceView(attacks: CardRow[]) {
  const able = attacks.filter(canDefend);
  const npcs = able.filter(({ row }) => row.party.npc);
  return {
    defendNpcs: countDefenders(npcs) > 1 && listRows(npcs),
    defendAll: countDefenders(able) > Math.max(1, countDefenders(npcs)) && listRows(able),
  };
}

/** The button that accepts these wounds. */
export function bulkAcceptView(wounds: CardRow[]) {
  return { label: t(wounds.length > 1 ? "SID.Card.acceptAll" : "SID.Card.accept"), rows: listRows(wounds) };
}

function stepView({ card, row }: CardRow) {
  return {
    id: card.id,
    place: fieldRowOf(card, row.party.uuid),
    uuid: row.party.uuid,
    ...routeView(card, row),
    score: scoreOf(card, row),
    wound: woundView(card, row),
  };
}

/** The context of the `steps` partial. */
function stepsView(steps: WaitingRow[]) {
  const ofKind = (kind: Task["kind"]) => steps.filter(({ task }) => task.kind === kind);
  const attacks = ofKind("defend");
  const wounds = ofKind("accept");
  const offers = ofKind("offer").filter(({ row }) => !wounds.some((wound) => wound.row === row));
  const undisputed = wounds.filter(({ row }) => !sideToAnswer(row));
  return {
    defences: defencesView(attacks),
    ...bulkDefenceView(attacks),
    steps: [...offers, ...wounds, ...ofKind("roll")].map(stepView),
    counters: countersView(ofKind("counter")),
    acceptAll: undisputed.length > 1 && bulkAcceptView(undisputed),
  };
}

/** The steps that take the tasks of one entry of the tray. */
export function trayView(id: string, cards: OpposedCard[], tasks: Task[]): View {
  const listed = new Set(tasks.map(taskKey));
  const view = stepsView(waitingOn(cards).filter(({ task }) => listed.has(taskKey(task))));
  const narration = [...new Set([cardWithId(id), ...cards])].flatMap((card) =>
    card?.isShown ? narrationView(card) : [],
  );
  return { id, template: "sid.steps", narration, watches: cards.flatMap(watchedBy), ...view };
}

/** One row's folded line, with the health that its wound has left. */
function resultLine({ card, row }: CardRow): View {
  const view = rowView(card, row);
  return { template: "sid.fight-result", ...foldView(card, row, view), health: view.wound?.settled?.health };
}

/** The lines of those who answered these tasks. A row that asks them for a further step is drawn as that step. */
export function resultsView(cards: OpposedCard[], answered: Task[]): View[] {
  const hasAnswered = ({ uuid }: Participant) => answered.some(({ party }) => party?.uuid === uuid);
  const steps = waitingOn(cards).filter(({ task }) => task.kind !== "counter" && hasAnswered(task.party));
  const shown = cards.filter((card) => card.isShown && card.isInPlay);
  const rows = shown.flatMap((card) => landedFight(card).rows.map((row) => ({ card, row })));
  return rows
    .filter(({ card, row }) => isTold(card, row) && [card.party, row.party].some(hasAnswered))
    .filter(({ card, row }) => !awaitsDefence(card.opening, row) && !steps.some((step) => step.row === row))
    .map(resultLine);
}
