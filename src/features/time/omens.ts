import { asCard, ReplyCard } from "../../chat";
import { t, valueAt } from "../../foundry";
import { showAlarm } from "../../ui";

/** An omen takes the middle of every screen, since its turn's card may have scrolled away by then. */
export function announceOmens(message: ChatMessage.Implementation, changes: object): void {
  const reply = asCard(message, ReplyCard);
  if (!reply?.byMaster || !valueAt(changes, "system.stamp")) return;
  for (const { name, text } of reply.stamp?.omens ?? []) {
    showAlarm({ caption: t("SID.Hunt.omenFor", { name }), title: text, isOmen: true });
  }
}
