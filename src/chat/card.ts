import { migrateCard } from "../data/migrations/card-shapes";
import { type Actorish, fields, optionalJsonField, Refusal, t, TEXT, WHOLE } from "../foundry";
import { isRefused, type Participant, type Stamp } from "../rules";
import { awaitedOn } from "./awaited";
import { diceAnimation } from "./dice-animation";
import { narrationView } from "./narration";
import { participantField, showsFiguresOf } from "./participant";
import type { RecapLine } from "./recap";
import { forgeries, hasMastersWord, isGenuine, judgeRights, type Rights } from "./rights";

export const cardSchema = () => ({
  /** The participant who acts. */
  party: participantField(),
  /** The id of the message that this one answers. */
  card: new fields.StringField({ ...TEXT }),
  /** Drawn inside the card that it answers, and never in the log. */
  embedded: new fields.BooleanField(),
  /** The items that this card consumes, by UUID. A weapon's ammunition comes before the weapon. */
  spends: new fields.ArrayField(new fields.StringField({ ...TEXT })),
  /** The supply dice that the consumed items threw. */
  thrown: new fields.ArrayField(
    new fields.SchemaField({
      uuid: new fields.StringField({ ...TEXT }),
      name: new fields.StringField({ ...TEXT }),
      die: new fields.NumberField({ ...WHOLE, initial: 0 }),
      face: new fields.NumberField({ ...WHOLE, initial: 0 }),
    }),
  ),
  /** A line that tells the roll in words. On an answer, a blank one takes its sender's earlier line away. */
  narration: new fields.StringField({ required: false, blank: true, initial: undefined }),
  stamp: optionalJsonField<Stamp>(),
  rights: optionalJsonField<Rights>(),
});

type CardSchema = ReturnType<typeof cardSchema>;

/** What one user sees of a card. A secret is left out here, so that no template can leak it. */
export interface View {
  /** The partial that draws it, if not the card's own. */
  template?: string;
  /** A later card has taken its place, so this one leaves the log. */
  retired?: boolean;
  /** The UUIDs of the actors whose changes show on the card, and `SELECTION` if the selected token does. */
  watches?: (string | undefined)[];
  [field: string]: unknown;
}

/** A click or a change on a card. */
export interface Gesture {
  /** The row's UUID, on a card that has rows. */
  row: string | undefined;
  /** The control's own value. */
  value: string;
  checked: boolean;
  /** The value of a named field beside it, or on another row. */
  field: (name: string, row?: string) => string;
  /** Types into named fields beside it, over whatever the user had typed. */
  fill: (values: Record<string, string | number>) => void;
}

/** A card's actions, by the `data-do` of their controls. */
export type Actions = Record<string, ((gesture: Gesture) => unknown) | undefined>;

/**
 * The kinds of task, as keys. A card adds its own to this interface, with `declare module`, and a label for each under
 * `SID.Tray.Kind`.
 */
export interface TaskKinds {
  /** A roll of the dice, which several cards wait for. */
  roll: true;
}

/** A step that a card waits for. */
export interface Task {
  kind: keyof TaskKinds;
  /** Whether the step is only on offer, so that nobody else waits for it. */
  isOptional?: boolean;
  /** Whose step it is. With no player to own it, or left out, it is the Master's. */
  party?: Participant;
}

/** One piece of a card's plain text. A piece that is blank, or is no text, is left out. */
export type PlainPart = string | false | null | undefined;

/** On a card with several rows, which one to undo. Each is an actor, a token or a row's UUID. */
export interface UndoOptions {
  attacker?: Actorish | string;
  defender?: Actorish | string;
}

/** What all our messages share. They hold data, and each user's screen draws its own view of it. */
export class Card<Schema extends CardSchema = CardSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  ChatMessage.Implementation
> {
  static override defineSchema = cardSchema;

  /** Under `templates/`: the card's own, then its partials. Each is included as `sid.<file name>`. */
  static templates: string[] = [];

  static override migrateData(source: Record<string, unknown>) {
    migrateCard(source);
    return super.migrateData(source);
  }

  /** A player who stamps their own request can only refuse it. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    if (forgeries.has(this.parent) && !isRefused(this.stamp)) Object.assign(this, { stamp: null });
  }

  protected view(): View {
    return {};
  }

  /** What the card waits for, from anyone. A search that is drawn inside another card lists its own. */
  get tasks(): Task[] {
    return [];
  }

  /**
   * The context of the `card` template in one entry of the tray: those tasks alone, and no more than `context` shows.
   */
  trayContext?(tasks: Task[]): View;

  /**
   * What came of tasks that were answered in the tray: short views with no controls, and no more than `context` shows.
   */
  trayResults?(answered: Task[]): View[];

  /** Whether what came of those tasks is old news, so that their entry leaves the tray before its time. */
  isOldNews?(answered: Task[]): boolean;

  get actions(): Actions {
    return {};
  }

  /** Takes back what the card did. A card with nothing to take back leaves it out. */
  undo?(options: UndoOptions): Promise<void>;

  /** How the plain text begins. */
  protected get plainTitle(): string {
    return this.#typeName;
  }

  /**
   * What the plain text says after its title. Anyone may read it, whatever the settings become, so it must hold no
   * hidden name, and no figure of an NPC or of a secret roll.
   */
  protected get plainDetails(): PlainPart[] {
    return [];
  }

  /** The card in one line, for chat bridges and exported logs. A private card gives only its type. */
  get plainText(): string {
    if (this.isPrivate) return this.#typeName;
    const narration = narrationView(this).map(({ text }) => text);
    return [this.plainTitle, ...this.plainDetails, ...narration].filter(Boolean).join(" · ");
  }

  /**
   * What the card tells the evening's page, if it is public and while it stands. Like the plain text, it is the same on
   * every screen, and holds nothing that a player cannot read on the card.
   */
  get recap(): RecapLine[] {
    return [];
  }

  get #typeName(): string {
    return t(`TYPES.ChatMessage.${this.parent.type}`);
  }

  /** Whether some users may not read it. */
  get isPrivate(): boolean {
    return this.parent.whisper.length > 0;
  }

  /** Whether the card uses up its participant's turn. */
  get takesTurn(): boolean {
    return false;
  }

  /**
   * Hands the referee whatever this card waits for. Every tab calls it, for new cards and at the start for old ones.
   */
  enqueue?(): void;

  /** Every tab calls it when a new message answers this card. */
  onAnswer?(answer: Card): void;

  /** The participants whom a sender may claim to act for on this card. With none, no rights are recorded. */
  get participants(): Participant[] {
    return this.card ? [this.party] : [];
  }

  /** Other cards in the log that are redrawn with this one, and deleted with it. */
  get companions(): Card[] {
    return [];
  }

  get id(): string {
    return this.parent.id ?? "";
  }

  get sender(): User.Implementation | undefined {
    return this.parent.author ?? undefined;
  }

  get answered(): Card | undefined {
    return cardWithId(this.card);
  }

  get isGenuine(): boolean {
    return isGenuine(this);
  }

  /** The sender's rights as a Master recorded them, if one has. */
  get recordedRights(): Rights | undefined {
    if (!hasMastersWord(this.parent)) return undefined;
    return this.rights ?? undefined;
  }

  get byMaster(): boolean {
    const { recordedRights } = this;
    if (recordedRights) return recordedRights.master;
    return this.isGenuine && !!this.sender?.isGM;
  }

  /** Whether the sender had the right to act for a participant. Today's rights count only until they are recorded. */
  speaksFor(participant: Participant): boolean {
    const { master, owns } = this.recordedRights ?? judgeRights(this, [participant]);
    return master || owns.includes(participant.uuid);
  }

  /** Whether this user's log lists the card. Core would list any private roll, as "???". */
  get isInLog(): boolean {
    return !this.embedded;
  }

  /** Whether the cards that are drawn inside this one are out of play for now. */
  get suspendsLines(): boolean {
    return false;
  }

  /** The message whose `whisper` and `blind` decide who reads this card. */
  get privacySource(): ChatMessage.Implementation {
    return this.parent;
  }

  /** Whether this screen draws the card at all. */
  get isShown(): boolean {
    return this.parent.isContentVisible;
  }

  /** Whether this screen may show the roll, its total and what it adds. */
  get showsFigures(): boolean {
    return this.parent.isContentVisible && showsFiguresOf(this.party);
  }

  /** Whether this screen may not show the rolls that answer it. */
  get hidesAnswers(): boolean {
    return !this.isShown;
  }

  /** Whether another request used up an item that this card consumes, so that the card does not count. */
  get isVoid(): boolean {
    return this.stamp?.reason === "usedUp";
  }

  /** The context of the `status` partial: what a request that has not taken effect says of itself. */
  get status(): { waiting?: boolean; refusal?: string } {
    if (!this.stamp) return { waiting: true };
    return isRefused(this.stamp) ? { refusal: t(`SID.Refusal.${this.stamp.reason ?? "failed"}`) } : {};
  }

  /** The lines above and below any card's own template. */
  get #notes(): View {
    return { narration: narrationView(this), awaited: awaitedOn(this.id) };
  }

  /** The context of the `card` template, for this user. */
  get context(): View {
    const status = { id: this.id, template: "sid.status" };
    if (diceAnimation(this.id)) return { ...status, rolling: true };
    if (!this.isGenuine) return { ...status, refusal: t("SID.Refusal.forged") };
    if (this.isVoid) return { ...status, ...this.status };
    return { id: this.id, template: `sid.${this.parent.type}`, ...this.#notes, ...this.view() };
  }
}

export type CardClass<Kind extends Card> = abstract new (...args: never[]) => Kind;

export function asCard<Kind extends Card = Card>(message: unknown, kind: CardClass<Kind>): Kind | undefined {
  if (!(message instanceof ChatMessage)) return undefined;
  const system: unknown = message.system;
  return system instanceof kind ? system : undefined;
}

export const cardWithId = (id = ""): Card | undefined => asCard(game.messages.get(id), Card);

export const awaitsStamp = (id: string): boolean => cardWithId(id)?.stamp === null;

/** Takes back whatever a message's card did. */
export async function undo(message: ChatMessage.Implementation, options: UndoOptions = {}): Promise<void> {
  const card = asCard(message, Card);
  if (!card?.undo) throw new Refusal("wrongCard");
  await card.undo(options);
}
