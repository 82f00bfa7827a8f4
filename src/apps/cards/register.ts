import { asCard, Card } from "../../data/cards/card";
import { ReplyCard } from "../../data/cards/reply";
import { SearchCard } from "../../data/cards/search";
import { SidChatMessage } from "../../documents/chat-message";
import { damageOnItsWay } from "../../flows/damage";
import { landingOf } from "../../flows/landing";
import { addCopy, forgetCopies, loadCardTemplates, repaint, repaintWatchers } from "./copies";
import { listenTo } from "./gestures";
import { SELECTION } from "./view";

/** A message shows on the card that it answers, which may itself be drawn inside another. */
function repaintThread(message: ChatMessage.Implementation): void {
  const card = asCard(message, Card);
  if (!card) return;
  for (const id of [card.id, card.card, card.answered?.card]) if (id) repaint(id);
  if (card instanceof SearchCard) for (const { id } of card.siblings) repaint(id);
}

function actorOf(document: { parent: unknown } | null): string | undefined {
  if (document instanceof Actor) return document.uuid;
  const parent = document?.parent;
  return parent instanceof Actor || parent instanceof Item ? actorOf(parent) : undefined;
}

export function registerCards(): void {
  void loadCardTemplates();
  SidChatMessage.drawCard = async (message, element) => {
    const id = message.id ?? "";
    if (!game.user.isGM) element.querySelector(".message-delete")?.remove();
    listenTo(id, element);
    await addCopy(id, element);
  };

  Hooks.on("createChatMessage", (message) => {
    repaintThread(message);
    const reply = asCard(message, ReplyCard);
    for (const wait of [landingOf(message.id ?? ""), reply && damageOnItsWay(reply.card, reply.row)]) {
      void wait?.then(() => {
        repaintThread(message);
      });
    }
  });
  Hooks.on("updateChatMessage", (message) => {
    repaintThread(message);
  });
  Hooks.on("deleteChatMessage", (message) => {
    forgetCopies(message.id ?? "");
    repaintThread(message);
  });
  const changes = ["updateActor", "deleteActor", "createItem", "updateItem", "deleteItem"] as const;
  for (const hook of [...changes, "createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, (document: { parent: unknown }) => {
      repaintWatchers(actorOf(document));
    });
  }
  Hooks.on("deleteToken", (token) => {
    repaintWatchers(token.actor?.uuid);
  });
  Hooks.on("controlToken", () => {
    repaintWatchers(SELECTION);
  });
}
