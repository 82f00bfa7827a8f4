import {
  type Actions,
  answersTo,
  Card,
  cardName,
  cardSchema,
  participantView,
  type PlainPart,
  plainTotal,
  type RecapLine,
  ReplyCard,
  type ReplyHandlers,
  rollView,
  type View,
} from "../../chat";
import { iconFor } from "../../data";
import { CheckRoll } from "../../dice/check-roll";
import { fields, jsonField, t } from "../../foundry";
import {
  type Built,
  type Given,
  type ItemData,
  type Lot,
  OUTCOMES,
  type Quality,
  qualityAfter,
  spentOf,
  takesBonus,
  tookEffect,
} from "../../rules";
import { outcomeView, overrulesView } from "../check/check-card";
import { lotsLabel } from "../gear/parts";
import { madeQualityLabel } from "../gear/quality-label";
import { enqueueBuild, enqueueRebuild, rebuild } from "./craft-referee";

declare module "../../chat/reply" {
  interface ReplyMoves {
    rebuild: { act: "rebuild"; from: string; built: Built };
  }
}

export const craftVerbKey = (isPrepared: boolean) => (isPrepared ? "SID.Craft.prepare" : "TYPES.ChatMessage.craft");

const craftSchema = () => ({
  ...cardSchema(),
  /** All that a success spends. */
  parts: new fields.ArrayField(jsonField<Lot>()),
  /** The item that is made. The card keeps a copy, since the recipe may change before the Master overrules. */
  result: jsonField<ItemData>(),
  /** The quality that the roll's total earns. */
  quality: jsonField<Quality>(),
  /** Whether the card says Prepare in place of Build. */
  isPrepared: new fields.BooleanField(),
});

/** A build: one roll, which spends the parts and makes the item. */
export class CraftCard extends Card<ReturnType<typeof craftSchema>> {
  static override templates = ["craft/craft", "check/overrule"];
  static replies: ReplyHandlers = { rebuild: enqueueRebuild };
  static override defineSchema = craftSchema;

  get roll(): CheckRoll | undefined {
    return this.parent.rolls.find((roll) => roll instanceof CheckRoll);
  }

  /** The build's outcome after the latest request that took effect: the card's own, or a later one of the Master's. */
  get state(): { id: string; built: Built; given?: Given } | undefined {
    const { id, stamp, roll } = this;
    let state: CraftCard["state"];
    if (tookEffect(stamp) && roll) state = { id, built: roll.outcome, given: stamp?.given };
    for (const { id, move, stamp } of answersTo(this.id, ReplyCard)) {
      if (move.act === "rebuild" && tookEffect(stamp)) state = { id, built: move.built, given: stamp?.given };
    }
    return state;
  }

  override get takesTurn(): boolean {
    return true;
  }

  override enqueue(): void {
    if (!this.stamp) enqueueBuild(this);
  }

  override get actions(): Actions {
    return {
      overrule: ({ value }) => rebuild(this.parent, OUTCOMES.find((outcome) => outcome === value) ?? "undone"),
      undo: () => this.undo(),
    };
  }

  override undo(): Promise<void> {
    return rebuild(this.parent, "undone");
  }

  protected override get plainTitle(): string {
    return this.party.npc ? super.plainTitle : t(craftVerbKey(this.isPrepared));
  }

  protected override get plainDetails(): PlainPart[] {
    return this.party.npc ? [] : [this.result.name, plainTotal(this.roll)];
  }

  override get recap(): RecapLine[] {
    const { party, state, result } = this;
    if (!state?.given || state.built === "undone" || party.npc || party.masked) return [];
    const detail = `${party.name}, ${t("SID.Recap.quality", { quality: this.quality.name })}`;
    return [
      { topic: "built", subject: cardName(result.name), quantity: state.given.quantity, detail, reply: state.id },
    ];
  }

  protected override view(): View {
    const { roll, state, result, showsFigures } = this;
    const undone = state?.built === "undone";
    const outcome = state && state.built !== "undone" ? state.built : roll?.outcome;
    const lots = state
      ? this.parts.map((lot, nth) => ({ ...lot, quantity: spentOf(state.built, lot.quantity, nth) }))
      : [];
    return {
      ...this.status,
      verb: craftVerbKey(this.showsFigures && this.isPrepared),
      who: this.party.masked && game.user.isGM && participantView(this.party),
      item: showsFigures ? { name: cardName(result.name), img: result.img } : { img: iconFor("recipe") },
      rolled: showsFigures && { ...rollView(roll), showLabel: true },
      difficulty: outcome !== "narrative" && String(roll?.options.difficulty),
      outcome: outcome && outcomeView(outcome, roll),
      overruled: outcome !== roll?.outcome,
      made: showsFigures &&
        state?.given && {
          ...state.given,
          quality: madeQualityLabel(qualityAfter(outcome, this.quality), {
            isFlawed: outcome === "partial",
            ignoresBonus: !takesBonus(result.system),
          }),
        },
      spent: showsFigures && lotsLabel(lots),
      undone,
      canUndo: game.user.isGM && !!state && !undone,
      overrules: state && !undone && overrulesView(outcome),
    };
  }
}
