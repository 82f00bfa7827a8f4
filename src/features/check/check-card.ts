import {
  type Actions,
  creatureOf,
  participantView,
  placeName,
  plainDifficulty,
  type PlainPart,
  plainTotal,
  type RecapLine,
  rollView,
  type View,
} from "../../chat";
import { areaAt, findSkill, requireArea, ruleset } from "../../data";
import { CheckRoll } from "../../dice/check-roll";
import { fields, findDocument, jsonField, t, TEXT } from "../../foundry";
import { MAKING_SKILLS, type Outcome, OUTCOMES, qualityAfter, qualityAt } from "../../rules";
import { glyphStyle } from "../../ui";
import { FindingCard, findingSchema } from "../gear/finding-card";
import { takeFindBack } from "../gear/finds";
import { undoEntryOf } from "../search/history";
import { restock } from "../search/upkeep";
import { enqueueRepair, overrule } from "./repair";

const ICONS = { success: "fa-check", partial: "fa-circle-half-stroke", failure: "fa-xmark", narrative: "fa-feather" };

export const outcomeView = (id: Outcome, roll?: CheckRoll) => ({
  id,
  icon: ICONS[id],
  label: roll?.quality ?? t(`SID.Outcome.${id}`),
});

/** The context of the `overrule` partial. */
export function overrulesView(outcome: Outcome | undefined) {
  if (!game.user.isGM || outcome === "narrative") return [];
  return OUTCOMES.map((id) => ({ ...outcomeView(id), current: id === outcome }));
}

const checkSchema = () => ({
  ...findingSchema(),
  skill: new fields.StringField({ ...TEXT }),
  /** Players are told neither the difficulty nor the outcome. */
  secret: new fields.BooleanField(),
  overrule: new fields.StringField({ required: true, choices: ["none", ...OUTCOMES], initial: "none" }),
  /** The area that this check tries to repair. */
  repairs: jsonField<{ uuid?: string; name?: string; masked?: boolean }>(),
});

export class CheckCard extends FindingCard<ReturnType<typeof checkSchema>> {
  static override templates = ["check/check", "check/check-result", "check/overrule", "gear/find"];
  static override defineSchema = checkSchema;

  readonly source = undefined;

  get roll(): CheckRoll | undefined {
    return this.parent.rolls.find((roll) => roll instanceof CheckRoll);
  }

  get outcome(): Outcome | undefined {
    return this.overrule === "none" ? this.roll?.outcome : this.overrule;
  }

  override get takesTurn(): boolean {
    return !!this.repairs.uuid;
  }

  get yieldsFind(): boolean {
    return this.roll?.outcome === "narrative" || creatureOf(this.party)?.parent.type === "character";
  }

  override get work() {
    const quality = qualityAfter(this.outcome, qualityAt(this.roll?.total ?? 0, ruleset().qualities));
    return { quality, isUsual: MAKING_SKILLS.includes(this.skill), isFlawed: this.outcome === "partial" };
  }

  override enqueue(): void {
    if (this.repairs.uuid && !this.stamp) enqueueRepair(this, this.repairs.uuid);
  }

  override get actions(): Actions {
    return {
      ...super.actions,
      overrule: ({ value }) => overrule(this.parent, OUTCOMES.find((outcome) => outcome === value) ?? "none"),
      restock: () => restock(requireArea(findDocument(this.repairs.uuid)).parent),
    };
  }

  private get isAsRolled(): boolean {
    return this.overrule === "none" && !this.isUndone;
  }

  private get hasRepaired(): boolean {
    return this.isAsRolled ? this.stamp?.outcome === "repaired" : this.overrule === "success";
  }

  private repairView() {
    const { uuid } = this.repairs;
    if (!uuid) return undefined;
    const area = areaAt(uuid);
    const { isAsRolled, hasRepaired: repaired } = this;
    const status = isAsRolled ? this.status : { refusal: !repaired && t("SID.Refusal.repairFailed") };
    const canRestock = repaired && game.user.isGM && !!area?.isRunDown;
    return { name: placeName(this.repairs), repaired, ...status, canRestock, actor: area?.parent.uuid };
  }

  /** Takes back the repair or, on any other check, the find. */
  override undo(): Promise<void> {
    return this.repairs.uuid ? undoEntryOf(this, this.repairs.uuid) : takeFindBack(this.parent);
  }

  protected override get plainDetails(): PlainPart[] {
    const { roll, outcome } = this;
    if (this.party.npc) return [];
    if (this.secret) return [plainTotal(roll)];
    return [plainTotal(roll), plainDifficulty(roll?.options.difficulty), outcome && outcomeView(outcome, roll).label];
  }

  override get recap(): RecapLine[] {
    const { party, repairs } = this;
    if (this.secret || party.masked) return [];
    if (!repairs.name || repairs.masked || !this.hasRepaired) return this.findRecap();
    const detail = t("SID.Recap.repaired", { name: party.name });
    return [{ topic: "places", subject: repairs.name, detail }, ...this.findRecap()];
  }

  protected override view(): View {
    const { roll, outcome } = this;
    const showsOutcome = !this.secret || game.user.isGM;
    const rolled = this.showsFigures ? rollView(roll) : undefined;
    const repair = this.repairView();
    return {
      watches: [repair?.canRestock ? repair.actor : undefined],
      who: participantView(this.party),
      named: this.embedded || (this.party.masked && game.user.isGM),
      glyph: glyphStyle(this.skill),
      title: rolled?.label ?? findSkill(this.skill)?.name,
      rolled,
      difficulty: showsOutcome && outcome !== "narrative" && String(roll?.options.difficulty),
      outcome: showsOutcome && outcome && outcomeView(outcome, roll),
      overruled: showsOutcome && this.overrule !== "none",
      overrules: overrulesView(outcome),
      repair,
      find: this.findView(),
    };
  }
}
