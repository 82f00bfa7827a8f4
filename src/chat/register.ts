import { redraw } from "../ui";
import { listen, onWrite, skipAutomaticDice, wakeWaiters } from "../foundry";
import { asCard, Card, cardWithId } from "./card";
import { animateDice, diceAnimation } from "./dice-animation";
import { forgetCopies, loadCardTemplates } from "./draw";
import { speakerOf } from "./post";
import { type ReplyHandlers, replyHandlers } from "./reply";
import { forgeries } from "./rights";
import { reviewUnsettled, watchTasks } from "./tasks";
import { fileAnswer, threadsChanged } from "./thread";

/** A message shows on the card that it answers, which may itself be drawn inside another. */
function redrawThread(message: ChatMessage.Implementation): void {
  threadsChanged();
  const card = asCard(message, Card);
  if (!card) return;
  for (const id of [card.id, card.card, card.answered?.card, ...card.companions.map((other) => other.id)]) redraw(id);
  wakeWaiters();
}

function receive(message: ChatMessage.Implementation, _options: object, userId: string): void {
  const card = asCard(message, Card);
  if (!card) return;
  if (!game.users.get(userId)?.isGM && (card.sender?.id !== userId || card.stamp)) {
    forgeries.add(message);
    card.prepareBaseData();
  }
  fileAnswer(card);
  animateDice(card, speakerOf(card.party));
  redrawThread(message);
  void diceAnimation(card.id)?.then(() => redrawThread(message));
  card.answered?.onAnswer?.(card);
}

/** Every tab must hear of a message here before its referee does. */
export function registerCards(cards: Record<string, { templates: string[]; replies?: ReplyHandlers }>): void {
  Object.assign(CONFIG.ChatMessage.dataModels, cards);
  const kinds = Object.values(cards);
  for (const [act, handler] of kinds.flatMap(({ replies = {} }) => Object.entries(replies)))
    replyHandlers.set(act, handler);
  loadCardTemplates(kinds.flatMap(({ templates }) => templates));
  skipAutomaticDice((id) => !!cardWithId(id));

  listen({ createChatMessage: receive, updateChatMessage: redrawThread, deleteItem: wakeWaiters });
  Hooks.on("deleteChatMessage", (message) => {
    forgetCopies(message.id ?? "");
    redrawThread(message);
  });
  // Rights that are not recorded yet follow the users and their actors.
  onWrite(["User", "Actor", "Token"], ({ action, changes }) => {
    if (action !== "delete" && !["role", "ownership", "actorLink", "actorId"].some((key) => key in changes)) return;
    threadsChanged();
    reviewUnsettled();
  });
  watchTasks();
}
