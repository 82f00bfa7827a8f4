// The fight's calls on a volley, where `attacker` and `defender` name a line, and on a turn's hazards.

import { asCard, isMine, requireCard } from "../../chat";
import { type Actorish, Refusal } from "../../foundry";
import { awaitsDefence } from "../../rules";
import { defendAll, type DefendOptions } from "./defend";
import { withdraw } from "./oppose";
import type { OpposedCard } from "./opposed-card";
import { meantBy, type RowOption } from "./steps";
import { VolleyCard } from "./volley-card";

export interface LineOption extends RowOption {
  attacker?: Actorish | string;
}

type Message = ChatMessage.Implementation;

export const isVolley = (message: Message): boolean => !!asCard(message, VolleyCard);

const defenderOf = (line: OpposedCard) => line.rows[0]?.party ?? line.party;

const isUnanswered = ({ isInPlay, fight }: OpposedCard) =>
  isInPlay && fight.rows.some((row) => awaitsDefence(fight.opening, row));

/** The lines that pass a test. If none does it returns them all, so that the call is refused for its own reason. */
function preferring(lines: OpposedCard[], isPreferred: (line: OpposedCard) => boolean): OpposedCard[] {
  return lines.some(isPreferred) ? lines.filter(isPreferred) : lines;
}

function linesOf(message: Message, { attacker, defender }: LineOption): OpposedCard[] {
  let { lines } = requireCard(message, VolleyCard);
  if (attacker) lines = meantBy(attacker, lines, ({ party }) => party);
  const rows = lines.flatMap((line) => line.rows.map(({ party }) => ({ line, party })));
  if (defender) lines = meantBy(defender, rows, ({ party }) => party).map(({ line }) => line);
  if (!lines.length) throw new Refusal("notOnCard");
  return lines;
}

/** The message that a call is about: a volley's line, or any other message itself. */
export function lineOf(message: Message, options: LineOption): Message {
  if (!isVolley(message)) return message;
  const [line, ...others] = linesOf(message, options);
  if (!line || others.length) throw new Refusal(line?.party.uuid ? "whichAttacker" : "whichDefender");
  return line.parent;
}

/** Lets a command take a volley too. */
export function onLine<Options extends RowOption, Result>(
  command: (line: Message, options?: Options) => Promise<Result>,
) {
  return async (message: Message, options?: Options & LineOption) => command(lineOf(message, options ?? {}), options);
}

/** Answers all of a defender's lines, with a roll for each. It gives the first one's result, and all under `lines`. */
export async function defendLines(message: Message, { attacker, defender, ...options }: DefendOptions & LineOption) {
  const own = preferring(linesOf(message, { attacker, defender }), (line) => isMine(defenderOf(line)));
  const lines = preferring(own, isUnanswered);
  if (new Set(lines.map((line) => defenderOf(line).uuid)).size > 1) throw new Refusal("whichDefender");
  const answers = lines.map((line, index) => {
    const answer = { ...options, message: line.parent };
    // Only the first line carries the defender's narration.
    return index === 0 ? answer : { ...answer, narration: undefined };
  });
  const results = await defendAll(answers);
  return attacker ? results[0] : { ...results[0], lines: results };
}

/** Calls off an attack, or every line of a volley that has not been answered. */
export async function withdrawLines(message: Message, options: LineOption = {}): Promise<void> {
  if (!isVolley(message)) return withdraw(message);
  const own = preferring(linesOf(message, options), ({ party }) => isMine(party));
  await Promise.all(preferring(own, isUnanswered).map((line) => withdraw(line.parent)));
}
