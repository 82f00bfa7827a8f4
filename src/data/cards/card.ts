import { valueAt } from "../../foundry/documents";
import { flag, record, type Schema, text } from "../../foundry/fields";
import { typeModel } from "../../foundry/model";
import type { Party } from "../../rules/fight";
import type { Stamp } from "../../rules/ledger";
import { creatureOf, isMine, partyField } from "../party";
import { isOn } from "../settings";

export interface CardData {
  /** Who acts. */
  party: Party;
  /** The id of the message that this one answers. */
  card: string;
  /** Drawn inside the card that it answers, and never in the log. */
  embedded: boolean;
  stamp: Partial<Stamp>;
}

/** Messages that a player sent under another's name, or already stamped. */
export const forgeries = new WeakSet<ChatMessage.Implementation>();

/** What all our messages share. They hold data, and each viewer draws their own card from it. */
export class Card extends typeModel<CardData, ChatMessage.Stored>() {
  static override defineSchema(): Schema<CardData> {
    return { party: partyField(), card: text(), embedded: flag(), stamp: record() };
  }

  get id(): string {
    return this.parent.id;
  }

  get sender(): User.Implementation | undefined {
    return this.parent.author ?? undefined;
  }

  get answered(): Card | undefined {
    return asCard(game.messages.get(this.card), Card);
  }

  /** The referee's stamp, once there is one. */
  get verdict(): Stamp | undefined {
    const { outcome, before = 0, after = 0 } = this.stamp;
    if (!outcome || (forgeries.has(this.parent) && outcome !== "refused")) return undefined;
    return { ...this.stamp, outcome, before, after };
  }

  /** `author` is only a claim. The server itself records who last wrote a message. */
  get isGenuine(): boolean {
    if (forgeries.has(this.parent)) return false;
    const writer = game.users.get(String(valueAt(this.parent, "_stats.lastModifiedBy")));
    return !writer || writer.isGM || writer === this.sender || (!!this.verdict && !this.sender?.isGM);
  }

  get byMaster(): boolean {
    return this.isGenuine && !!this.sender?.isGM;
  }

  /** Whether this screen draws the card at all. */
  get isShown(): boolean {
    return this.parent.isContentVisible;
  }

  /** Whether this screen may show the throw, its total and what it adds. */
  get showsFigures(): boolean {
    return this.parent.isContentVisible && showsFiguresOf(this.party);
  }

  /**
   * Whether the sender may act for a party. Its list of owners counts once it is gone, or when someone else's message
   * vouches for it, so that old cards outlive a change of ownership.
   */
  speaksFor(party: Party, voucher?: Card): boolean {
    const { sender } = this;
    if (!this.isGenuine) return false;
    // A deleted user's messages keep their place in the story.
    if (!sender || sender.isGM || creatureOf(party)?.parent.testUserPermission(sender, "OWNER")) return true;
    const vouched = !creatureOf(party) || (!!voucher && voucher.sender !== sender);
    return vouched && party.owners.includes(sender.id ?? "");
  }
}

export const showsFiguresOf = (party: Party): boolean => !party.npc || isMine(party) || !isOn("hideNpcFigures");

export type CardClass<Kind extends Card> = abstract new (...args: never[]) => Kind;

export function asCard<Kind extends Card>(message: unknown, kind: CardClass<Kind>): Kind | undefined {
  const system: unknown = message instanceof ChatMessage && message.system;
  return system instanceof kind ? system : undefined;
}
