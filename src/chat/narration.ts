import { Refusal, t } from "../foundry";
import type { Participant } from "../rules";
import { Card } from "./card";
import { nameOf } from "./participant";
import { answersTo } from "./thread";

export const LONGEST_NARRATION = 280;

/** A typed narration as one line, or nothing if it was left out. */
export function readNarration(typed?: string): string | undefined {
  const line = typed?.replace(/\s+/g, " ").trim();
  const words = { field: t("SID.Field.narration"), max: LONGEST_NARRATION };
  if (line && line.length > LONGEST_NARRATION) throw new Refusal("textTooLong", words);
  return line;
}

type Narrated = Pick<Card, "id" | "party" | "participants" | "sender" | "narration">;

/** The participants who can have a line on a card. */
export const narratorsOn = (card: Narrated): Participant[] => [card.party, ...card.participants];

/** Whether the sender of an answer may write the line of the participant that it names. */
function isTrusted(answer: Card, card: Narrated): boolean {
  if (answer.byMaster) return true;
  const side = narratorsOn(card).find(({ uuid }) => uuid === answer.party.uuid);
  if (!side) return false;
  if (side.uuid) return answer.speaksFor(side);
  return answer.isGenuine && answer.sender === card.sender;
}

/** The message that holds each participant's latest line, by the participant's UUID. */
export function narrationsOn(card: Narrated): Map<string, Narrated> {
  // A card that is drawn inside this one has lines of its own, which are as private as it is.
  const isLine = ({ narration, parent }: Card) => narration !== undefined && parent.type === "reply";
  const answers = answersTo(card.id, Card).filter(isLine);
  const trusted = answers.filter((answer) => isTrusted(answer, card));
  return new Map([card, ...trusted].map((each) => [each.party.uuid, each]));
}

export function narrationView(card: Narrated) {
  const lines = [...narrationsOn(card).values()].filter(({ narration }) => narration);
  const isAnother = ({ uuid }: Participant) => !!uuid && uuid !== card.party.uuid;
  return lines.map(({ narration: text, party }) => ({ text, name: isAnother(party) && nameOf(party) }));
}
