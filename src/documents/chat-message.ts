import { addCopy, asCard, Card, isReadable, listenTo, markPrivacy } from "../chat";
import { REFEREE_WRITE } from "../data";
import { rememberFolds } from "../features/fight/fold";
import { throwSpentDice } from "../features/gear/spend";
import { addNarrateButton } from "../features/narrate";
import { Refusal, report, updateSourcePaths, valueAt } from "../foundry";

/** The new messages whose die has still to fall. It falls once: not when the log loads, nor at each redraw. */
const unplayed = new WeakSet<ChatMessage>();

function playOnce(message: ChatMessage, element: HTMLElement): void {
  if (!unplayed.has(message)) return;
  element.classList.add("sid-unplayed");
  element.addEventListener("animationend", ({ animationName }) => {
    if (animationName !== "sid-fall") return;
    unplayed.delete(message);
    element.classList.remove("sid-unplayed");
  });
}

export class SidChatMessage extends ChatMessage {
  override get visible(): boolean {
    return super.visible && asCard(this, Card)?.isInLog !== false;
  }

  /**
   * Follows only the whisper. Core may count a card kept out of the log as private, and Dice So Nice would blank it.
   */
  override get isContentVisible(): boolean {
    return asCard(this, Card) ? isReadable(this) : super.isContentVisible;
  }

  /** Players cannot delete a card, or they could roll again. */
  protected override async _preDelete(...args: Parameters<ChatMessage["_preDelete"]>) {
    const [options, user] = args;
    if (user.isGM || !asCard(this, Card) || valueAt(options, REFEREE_WRITE)) return super._preDelete(...args);
    report(new Refusal("cardStays"));
    return false;
  }

  /** Takes the delete entry out of a player's menu, where core asks this. */
  override canUserModify(...[user, action, data]: Parameters<ChatMessage["canUserModify"]>): boolean {
    if (action === "delete" && !user.isGM && asCard(this, Card)) return false;
    return super.canUserModify(user, action, data);
  }

  /** Stores the plain text in `content`, for chat bridges. It is in an element, or core would draw the rolls itself. */
  protected override async _preCreate(...args: Parameters<ChatMessage["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    const card = asCard(this, Card);
    if (card?.spends.length) await throwSpentDice(card);
    if (!card || (card.embedded && !this.isRoll)) return undefined;
    // Brackets are escaped, because two of them in a name would be an inline roll.
    const text = foundry.utils.escapeHTML(card.plainText).replaceAll("[", "&#91;");
    updateSourcePaths(this, { content: `<p>${text}</p>` });
    return undefined;
  }

  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    unplayed.add(this);
    super._onCreate(...args);
  }

  /** Exports a card's plain text. Core would add the figures of every roll, secret or not. */
  override export(): string {
    const card = asCard(this, Card);
    if (!card) return super.export();
    const time = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "short", timeStyle: "medium" });
    return `[${time.format(this.timestamp)}] ${this.alias}\n${card.plainText}`;
  }

  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const element = await super.renderHTML(...args);
    const card = asCard(this, Card);
    if (!card) return element;
    element.classList.add("sid-message");
    addNarrateButton(card, element);
    markPrivacy(card, element);
    if (!game.user.isGM) element.querySelector(".message-delete")?.remove();
    listenTo(this.id ?? "", element);
    rememberFolds(element);
    playOnce(this, element);
    await addCopy(this.id ?? "", element);
    return element;
  }
}
