import {
  type Actions,
  answersTo,
  areaOf,
  type Card,
  creatureOf,
  inServerOrder,
  type PlainPart,
  plainTotal,
  type RecapLine,
  type ReplyHandlers,
  requireCard,
  resultView,
  type Task,
  type View,
} from "../../chat";
import { type AreaModel, dieName } from "../../data";
import { SupplyRoll } from "../../dice/supply-roll";
import { fields, Refusal, t, valueAt, WHOLE } from "../../foundry";
import { amend } from "../../referee";
import { findsSomething, type Given, tookEffect } from "../../rules";
import { FindingCard, findingSchema } from "../gear/finding-card";
import { AskCard } from "./ask-card";
import { enqueueRevert, undoEntryOf } from "./history";
import { drawFind } from "./proposals";
import { searchRecap } from "./recap";
import { dieView, mayResume, rollTasks, searchRequestSchema, searchRequestView } from "./request";
import { resumeSearch } from "./search";
import { enqueueSearch } from "./search-referee";

declare module "../../chat/card" {
  interface TaskKinds {
    give: true;
  }
}

declare module "../../chat/reply" {
  interface ReplyMoves {
    revert: { act: "revert" };
  }
}

const TONES: Record<string, string | undefined> = { found: "success", stepped: "partial" };

/** After this long the table has moved on, and a find that was not given was only narrated. */
const FIND_WAITS_MS = 12 * 3_600_000;

const searchSchema = () => ({
  ...findingSchema(),
  ...searchRequestSchema(),
  /** The stored die, as the searcher saw it. */
  die: new fields.NumberField({ ...WHOLE, initial: 0 }),
});

/** One roll of an area's die. It answers the ask, the request or the stale roll that it comes from. */
export class SearchCard extends FindingCard<ReturnType<typeof searchSchema>> {
  static override templates = ["search/search", "search/search-result", "gear/find"];
  static override replies: ReplyHandlers = { ...super.replies, revert: enqueueRevert };
  static override defineSchema = searchSchema;

  get roll(): SupplyRoll | undefined {
    return this.parent.rolls.find((roll) => roll instanceof SupplyRoll);
  }

  /** The id shared by every roll made on one permission. */
  get thread(): string {
    return this.card || this.id;
  }

  /** This searcher's other rolls on the same permission. */
  get siblings(): SearchCard[] {
    const all = answersTo(this.thread, SearchCard);
    return all.filter(({ id, party }) => id !== this.id && party.uuid === this.party.uuid);
  }

  override get companions(): Card[] {
    const { answered } = this;
    const origin = answered instanceof AskCard || answered instanceof SearchCard ? [answered] : [];
    // A roll that did not count takes nothing with it.
    if (this.stamp && !tookEffect(this.stamp)) return [];
    return [...origin, ...this.siblings.filter(({ isStale }) => isStale)];
  }

  /** Whether the die had changed by the time that the referee saw this roll. */
  get isStale(): boolean {
    return this.stamp?.reason === "dieChanged";
  }

  /** Whether a later roll has taken the place of this stale one. */
  get isReplaced(): boolean {
    return this.isStale && this.siblings.some((other) => inServerOrder(this, other) < 0);
  }

  /** Whether the Master has a find to give. A search with nothing named or proposed is only narrated. */
  get awaitsFind(): boolean {
    const age = Date.now() - Number(valueAt(this.parent, "_stats.modifiedTime"));
    const isOpen = !!(this.wanted || this.chosenFind) || !!this.stamp?.tableProblem;
    if (!isOpen || age > FIND_WAITS_MS || !this.yieldsFind) return false;
    const { grant, undoCount } = this.delivery;
    return !grant && !undoCount && !!creatureOf(this.party);
  }

  override get tasks(): Task[] {
    if (!this.isStale) return this.awaitsFind ? [{ kind: "give" }] : [];
    // On a request's card, the row offers to roll again.
    if (this.embedded || this.isReplaced) return [];
    return rollTasks(this);
  }

  override trayContext(): View {
    const { context, isStale } = this;
    const find = this.findView(this.wanted);
    return { ...context, named: false, brief: !isStale, canResume: isStale, find: find && { ...find, open: true } };
  }

  /** A stale roll has the result of the roll that took its place. */
  override trayResults(): View[] {
    if (!this.isStale) return [resultView(this)];
    return this.isReplaced ? this.siblings.slice(-1).map(resultView) : [];
  }

  override get takesTurn(): boolean {
    return true;
  }

  get yieldsFind(): boolean {
    return findsSomething(this.stamp?.outcome ?? "") && !this.isUndone;
  }

  /** What the roll came to, in words. The words promise nothing that the area does not list. */
  get outcomeLabel(): string {
    const { outcome = "", isUnlisted } = this.stamp ?? {};
    return t(isUnlisted ? `SID.SearchUnsure.${outcome}` : `SID.Search.${outcome}`);
  }

  get source(): AreaModel | undefined {
    return areaOf(this.area);
  }

  override get yield(): number {
    return this.loot && this.source?.canBeLooted ? this.source.lootYield : 1;
  }

  /** A supply die adds nothing, so it tells nothing about an NPC. */
  override get showsFigures(): boolean {
    return this.isShown;
  }

  override enqueue(): void {
    if (!this.stamp) enqueueSearch(this);
  }

  override recordFind(given: Given | undefined): Promise<void> {
    return amend(this.source, (each) =>
      each.id === this.id && each.entry ? { ...each, entry: { ...each.entry, given } } : each,
    );
  }

  override get actions(): Actions {
    return {
      ...super.actions,
      resume: () => resumeSearch(this.parent),
      undo: () => this.undo(),
      drawFind: async ({ fill }) => {
        const find = this.source && (await drawFind(this.source));
        if (!find) throw new Refusal("emptyTable");
        await this.pick(find, fill);
      },
    };
  }

  override undo(): Promise<void> {
    return undoEntryOf(requireCard(this.parent, SearchCard), this.area.uuid);
  }

  protected override get plainDetails(): PlainPart[] {
    const { area, roll, stamp } = this;
    const place = area.masked ? t("SID.Card.somewhere") : area.name;
    const thrown = roll && plainTotal(roll, dieName(roll.faces));
    if (!tookEffect(stamp)) return [place, thrown, this.status.refusal];
    return [place, thrown, this.isUndone ? t("SID.Card.undone") : this.outcomeLabel];
  }

  override get recap(): RecapLine[] {
    return [...searchRecap(this), ...this.findRecap(this.area.masked ? "" : this.area.name)];
  }

  protected override view(): View {
    const { roll, isUndone, isStale } = this;
    const settled = tookEffect(this.stamp) ? this.stamp : null;
    const tone = isUndone ? "undone" : (TONES[settled?.outcome ?? ""] ?? "failure");
    const stored = settled?.before ?? this.die;
    return {
      ...searchRequestView(this),
      ...this.status,
      retired: this.isReplaced,
      named: this.embedded,
      face: roll?.face,
      thrownDie: roll?.faces,
      shifted: roll?.faces !== stored,
      before: dieView(stored),
      after: settled && settled.after !== stored && dieView(settled.after, settled.outcome === "damaged"),
      outcome: settled && { tone, label: this.outcomeLabel },
      masterDecides: settled?.isUnlisted && !isUndone && !this.delivery.grant,
      undone: isUndone,
      canUndo: game.user.isGM && !!settled && !isUndone,
      canResume: isStale && !this.embedded && mayResume(this),
      find: this.findView(this.wanted),
    };
  }
}
