import { asCard, Card } from "../data/cards/card";
import { vetoInNewerWorld } from "../data/format";

export class SidChatMessage extends ChatMessage {
  /** Fills in a message's element. The apps provide it, since they come after the documents. */
  static drawCard: (message: ChatMessage.Implementation, element: HTMLElement) => Promise<void>;

  override get visible(): boolean {
    return super.visible && !asCard(this, Card)?.embedded;
  }

  /** A throw that could be deleted could be made again. */
  override canUserModify(...[user, action, data]: Parameters<ChatMessage["canUserModify"]>): boolean {
    if (action === "delete" && !user.isGM && asCard(this, Card)) return false;
    return super.canUserModify(user, action, data);
  }

  protected override async _preUpdate(...args: Parameters<ChatMessage["_preUpdate"]>) {
    return !vetoInNewerWorld() && super._preUpdate(...args);
  }

  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const element = await super.renderHTML(...args);
    if (asCard(this, Card)) await SidChatMessage.drawCard(this, element);
    return element;
  }
}
