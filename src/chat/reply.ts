import { FORMAT } from "../data";
import { fields, jsonField, TEXT, updateSourcePaths, WHOLE } from "../foundry";
import type { Participant } from "../rules";
import { Card, cardSchema, type PlainPart } from "./card";
import { plainTotal } from "./roll-view";

/** What a reply can say, by its act. A card adds its own moves to this interface, with `declare module`. */
export interface ReplyMoves {
  dismiss: { act: "dismiss"; task: string };
  narrate: { act: "narrate" };
}

export type ReplyMove = ReplyMoves[keyof ReplyMoves];

const replySchema = () => ({
  ...cardSchema(),
  row: new fields.StringField({ ...TEXT }),
  move: jsonField<ReplyMove>(),
  /** The tab that sent the reply, and the round of combat. Only a step that can decide a fight's row has them. */
  tab: new fields.StringField({ ...TEXT }),
  combatRound: new fields.StringField({ ...TEXT }),
  /**
   * The format of the release that posted it, or 0 before format 3. Players can post in a world that is not migrated.
   */
  format: new fields.NumberField({ ...WHOLE, initial: 0 }),
});

/** The functions that hand a reply to the referee, by act. A card lists its own as its static `replies`. */
export type ReplyHandlers = Partial<Record<ReplyMove["act"], (reply: ReplyCard) => void>>;

/** Every card's handlers, gathered at start-up. A reply cannot ask the card that it answers, which may be gone. */
export const replyHandlers = new Map<string, ReplyHandlers[ReplyMove["act"]]>();

/** One person's step on someone else's card. Players cannot write to that card, so they answer it. */
export class ReplyCard extends Card<ReturnType<typeof replySchema>> {
  static override defineSchema = replySchema;

  protected override async _preCreate(...args: Parameters<Card<ReturnType<typeof replySchema>>["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    updateSourcePaths(this.parent, { "system.format": FORMAT });
    return undefined;
  }

  override enqueue(): void {
    replyHandlers.get(this.move.act)?.(this);
  }

  protected override get plainDetails(): PlainPart[] {
    if (this.party.npc || !this.answered || this.answered.isPrivate) return [];
    return [plainTotal(this.parent.rolls[0])];
  }

  protected override view() {
    return { template: "sid.status" };
  }

  /** The answered card's participants, then the reply's own if it is not among them: that one is only a claim. */
  override get participants(): Participant[] {
    const listed = this.answered?.participants ?? [];
    return listed.some(({ uuid }) => uuid === this.party.uuid) ? listed : [...listed, this.party];
  }

  override get showsFigures(): boolean {
    return super.showsFigures && this.answered?.hidesAnswers === false;
  }
}
