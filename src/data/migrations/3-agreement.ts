// Until format 3 a wounded player could change or decline a wound alone, and what they did then stands. A wound that
// was applied stands by its stamp. This lists the other replies in a setting, which no player can write.

import { answered, SYSTEM_ID, valueAt } from "../../foundry";
import { storedFormat } from "../settings";

const FIRST_FORMAT_WITH_AGREEMENT = 3;

const listedReplies = (): string[] => game.settings.get(SYSTEM_ID, "repliesBeforeAgreement");

/** Whether an earlier release posted a message, as a decline or as an accept that has no stamp yet. */
function isOldSettlement(message: ChatMessage.Implementation): boolean {
  if (message.type !== "reply" || valueAt(message, "system.format")) return false;
  const act = valueAt(message, "system.move.act");
  return act === "decline" || (act === "accept" && !valueAt(message, "system.stamp"));
}

/** Whether a reply needs no agreement because of its age. Until a Master has opened an old world, it has no list. */
export function predatesAgreement(message: ChatMessage.Implementation): boolean {
  const format = storedFormat();
  if (format >= FIRST_FORMAT_WITH_AGREEMENT) return listedReplies().includes(message.id ?? "");
  return format > 0 && isOldSettlement(message);
}

export async function listRepliesBeforeAgreement(): Promise<void> {
  const ids = game.messages.filter(isOldSettlement).map(({ id }) => id);
  if (ids.some((id) => !listedReplies().includes(id)))
    await answered(game.settings.set(SYSTEM_ID, "repliesBeforeAgreement", ids));
}
