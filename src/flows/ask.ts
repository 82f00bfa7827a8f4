import { asCard } from "../data/cards/card";
import { AskCard } from "../data/cards/search";
import { Refusal } from "../foundry/refusal";
import { TAB_ID } from "../foundry/system";
import { requireMaster } from "./guards";
import { post, postReply, requireCard } from "./post";
import type { Quest } from "./search";
import { once, until } from "./timing";

const asking = new Set<string>();

/** Asks the Master for a search, and resolves to the search as allowed. */
export async function askMaster(quest: Quest): Promise<Quest> {
  const wish = `${quest.area.uuid} ${quest.party.uuid}`;
  if (asking.has(wish)) throw new Refusal("alreadyAsked");
  asking.add(wish);
  try {
    const whisper = game.users.filter((user) => user.isGM || user.isSelf).map((user) => user.id);
    const message = await post("ask", { ...quest, tab: TAB_ID }, { whisper });
    await until(() => asCard(message, AskCard)?.answer ?? !game.messages.has(message.id));
    const { answer } = requireCard(message, AskCard);
    if (answer?.move.act !== "allow") throw new Refusal(answer?.byMaster ? "denied" : "cancelled");
    return { ...quest, loot: answer.move.loot, card: message.id };
  } finally {
    asking.delete(wish);
  }
}

/** The Master allows a search, as it was asked or as looting. Either side can call it off. */
export function answerAsk(message: ChatMessage.Implementation, answer: "search" | "loot" | "deny"): Promise<void> {
  const ask = requireCard(message, AskCard);
  if (answer !== "deny" || ask.sender !== game.user) requireMaster();
  if (ask.answer) throw new Refusal("alreadyAnswered");
  return once(`answer ${ask.id}`, () =>
    postReply(ask.id, answer === "deny" ? { act: "deny" } : { act: "allow", loot: answer === "loot" }),
  );
}
