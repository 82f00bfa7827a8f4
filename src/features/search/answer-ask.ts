// The answer to a player who has asked to search.

import { areaOf, postReply, type ReplyMove, requireCard } from "../../chat";
import { requireMaster } from "../../data";
import { dedupe, Refusal } from "../../foundry";
import { type RefusalCode, whyClosed } from "../../rules";
import { AskCard } from "./ask-card";
import { isTooFar, searcherOn } from "./whereabouts";

/** Why the search that was asked for can no longer be allowed, if it cannot. */
function whyNotAllowed(ask: AskCard): RefusalCode | undefined {
  const area = areaOf(ask.area);
  if (!area) return "areaGone";
  const closed = whyClosed(area);
  if (closed) return closed;
  return isTooFar(searcherOn(ask), area) ? "notInside" : undefined;
}

/**
 * Answers an ask. The Master allows it as a search or as looting. With `gives` the search also gives its find, which is
 * `item` if one was offered. The Master or the asker can deny it. If the area has closed meanwhile, it is denied too.
 */
export async function answerAsk(
  message: ChatMessage.Implementation,
  answer: "search" | "loot" | "deny",
  gives = false,
  item = "",
): Promise<void> {
  const ask = requireCard(message, AskCard);
  if (answer !== "deny" || ask.sender !== game.user) requireMaster();
  if (ask.answer) throw new Refusal("alreadyAnswered");
  const reason = answer === "deny" ? undefined : whyNotAllowed(ask);
  const allowance: ReplyMove = {
    act: "allow",
    loot: answer === "loot",
    ...(gives && { gives }),
    ...(item && { item }),
  };
  const move: ReplyMove = answer === "deny" || reason ? { act: "deny", reason } : allowance;
  await dedupe(`answer ${ask.id}`, () => postReply(ask.id, move));
  if (reason) throw new Refusal(reason);
}
