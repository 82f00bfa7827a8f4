import { Refusal, t } from "../foundry";
import type { Participant } from "../rules";
import { Card } from "./card";
import { nameOf } from "./participant";
import { answersTo } from "./thread";

export const LONGEST_NARRATION = 280;

/** One line, or nothing if it was left out. */
export function readNarration(typed?: string): string | undefined {
  const line = typed?.replace(/\s+/g, " ").trim();
  const words = { field: t("SID.Field.narration"), max: LONGEST_NARRATION };
  if (line && line.length > LONGEST_NARRATION) throw new Refusal("textTooLong", words);
  return line;
}

type Narrated = Pick<Card, "id" | "party" | "participants" | "sender" | "narration">;

/** Those who can have a line on a card. */
export const narratorsOn = (card: Narrated): Participant[] => [card.party, ...card.participants];

function isTrusted(answer: Card, card: Narrated): boolean {
  const side = narratorsOn(card).find(({ uuid }) => uuid === answer.party.uuid);
  if (answer.byMaster || !side) return answer.byMaster;
  return side.uuid ? answer.speaksFor(side) : answer.isGenuine && answer.sender === card.sender;
}

/** By the UUID of whom it is about, the message that holds their latest line. */
export function narrationsOn(card: Narrated): Map<string, Narrated> {
  // A card that is drawn inside this one has lines of its own, which are as private as it is.
  const isLine = ({ narration, parent }: Card) => narration !== undefined && parent.type === "reply";
  const answers = answersTo(card.id, Card).filter(isLine);
  return new Map([card, ...answers.filter((answer) => isTrusted(answer, card))].map((each) => [each.party.uuid, each]));
}

export function narrationView(card: Narrated) {
  const lines = [...narrationsOn(card).values()].filter(({ narration }) => narration);
  const isAbout = ({ uuid }: Participant) => !!uuid && uuid !== card.party.uuid;
  return lines.map(({ narration: text, party }) => ({ text, name: isAbout(party) && nameOf(party) }));
}
