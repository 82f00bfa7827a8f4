import { listen, onWrite, skipAutomaticDice, wakeWaiters } from "../foundry";
import { redraw } from "../ui";
import { asCard, Card, cardWithId } from "./card";
import { animateDice, diceAnimation } from "./dice-animation";
import { forgetCopies, loadCardTemplates } from "./draw";
import { speakerOf } from "./post";
import { type ReplyHandlers, replyHandlers } from "./reply";
import { forgeries } from "./rights";
import { reviewUnsettled, watchTasks } from "./tasks";
import { fileAnswer, threadsChanged } from "./thread";

/** The fields of a user, an actor or a token that decide who may act for whom. */
const RIGHTS_FIELDS = ["role", "ownership", "actorLink", "actorId"];

/** Redraws a card, its companions, the card that it answers, and the card that that one may be drawn inside. */
function redrawThread(message: ChatMessage.Implementation): void {
  threadsChanged();
  const card = asCard(message, Card);
  if (!card) return;
  for (const id of [card.id, card.card, card.answered?.card, ...card.companions.map((other) => other.id)]) redraw(id);
  wakeWaiters();
}

/** A player may post only in their own name, and with no stamp. */
function isForgedBy(userId: string, card: Card): boolean {
  if (game.users.get(userId)?.isGM) return false;
  return card.sender?.id !== userId || !!card.stamp;
}

function receive(message: ChatMessage.Implementation, _options: object, userId: string): void {
  const card = asCard(message, Card);
  if (!card) return;
  if (isForgedBy(userId, card)) {
    forgeries.add(message);
    card.prepareBaseData();
  }
  fileAnswer(card);
  animateDice(card, speakerOf(card.party));
  redrawThread(message);
  void diceAnimation(card.id)?.then(() => redrawThread(message));
  card.answered?.onAnswer?.(card);
}

/** Registers the card classes, by type. Call it before the referee starts, so that these hooks hear a message first. */
export function registerCards(cards: Record<string, { templates: string[]; replies?: ReplyHandlers }>): void {
  Object.assign(CONFIG.ChatMessage.dataModels, cards);
  const kinds = Object.values(cards);
  for (const { replies = {} } of kinds) {
    for (const [act, handler] of Object.entries(replies)) replyHandlers.set(act, handler);
  }
  loadCardTemplates(kinds.flatMap(({ templates }) => templates));
  skipAutomaticDice((id) => !!cardWithId(id));

  listen({ createChatMessage: receive, updateChatMessage: redrawThread, deleteItem: wakeWaiters });
  Hooks.on("deleteChatMessage", (message) => {
    forgetCopies(message.id ?? "");
    redrawThread(message);
  });
  // Rights that are not recorded yet follow the users and their actors.
  onWrite(["User", "Actor", "Token"], ({ action, changes }) => {
    if (action !== "delete" && !RIGHTS_FIELDS.some((key) => key in changes)) return;
    threadsChanged();
    reviewUnsettled();
  });
  watchTasks();
}
