import {
  type Actions,
  answersTo,
  Card,
  cardSchema,
  isMine,
  participantField,
  perThread,
  type PlainPart,
  plainTotal,
  type RecapLine,
  ReplyCard,
  type ReplyHandlers,
  type Task,
  type UndoOptions,
  type View,
} from "../../chat";
import { predatesAgreement } from "../../data/migrations/3-agreement";
import { CheckRoll } from "../../dice/check-roll";
import { OpposedRoll } from "../../dice/opposed-roll";
import { fields, optionalJsonField, t, TEXT, WHOLE } from "../../foundry";
import { isOrphan } from "../../referee";
import {
  type Fight,
  isFightMove,
  type ItemEffects,
  type Move,
  type Opening,
  OPENINGS,
  type Participant,
  playFight,
  type Reply,
  tookEffect,
} from "../../rules";
import { fightActions } from "./actions";
import { enqueueAutomaticSteps } from "./automatic";
import { noteAttack } from "./counter-blow";
import { followUpWithDamage } from "./damage";
import { fallsOn } from "./fallen";
import { isTold } from "./shown";
import { ownCountersView, resultsView, trayView, waitingOn } from "./tasks";
import { opposedView } from "./view";
import { undoDamage } from "./wound";
import { enqueueWound } from "./wound-referee";

declare module "../../chat/reply" {
  interface ReplyMoves {
    /** All the steps of a fight, whose acts `rules/fight.ts` lists. */
    fight: Move;
  }
}

const opposedSchema = () => ({
  ...cardSchema(),
  kind: new fields.StringField({ required: true, choices: [...OPENINGS], initial: "attack" }),
  rows: new fields.ArrayField(
    new fields.SchemaField({
      party: participantField(),
      protection: new fields.ArrayField(
        new fields.SchemaField({
          label: new fields.StringField({ ...TEXT }),
          value: new fields.NumberField({ ...WHOLE, initial: 0 }),
        }),
      ),
    }),
  ),
  /** The name of the weapon, the spell, the remedy or the hazard. */
  source: new fields.StringField({ ...TEXT }),
  skill: new fields.StringField({ ...TEXT }),
  /** The formula of the attack's damage, blank when it does not wound. */
  damage: new fields.StringField({ ...TEXT }),
  /** What the weapon, the spell or the remedy does besides. */
  effects: optionalJsonField<ItemEffects>(),
  damageKind: new fields.StringField({ required: true, choices: ["physical", "magic"], initial: "physical" }),
  /** The defences that the rules allow or, for a contest, the one preselected. */
  defences: new fields.ArrayField(new fields.StringField({ ...TEXT })),
  dodges: new fields.ArrayField(new fields.StringField({ ...TEXT })),
  counterBlow: new fields.BooleanField(),
  /** The other side is told nothing of this roll. */
  blind: new fields.BooleanField(),
  /** Of a bluff: whether the speaker lies. */
  lying: new fields.BooleanField({ required: true, nullable: true, initial: null }),
  /** The tab that attacked, which rolls the damage by itself. */
  tab: new fields.StringField({ ...TEXT }),
  /** Posted while NPCs took their damage at once. Turning that on reaches no older card. */
  autoDamage: new fields.BooleanField(),
});

const PARTIALS = [
  "opposed",
  "opening",
  "row",
  "fold",
  "route",
  "name",
  "defence",
  "damage",
  "offers",
  "offer-form",
  "effects",
  "ruling",
  "steps",
  "counters",
  "fight-result",
];

const fightOf = perThread((card: OpposedCard): Fight => playFight(card.opening, card.replies));

/** An attack, a contest, a hazard or a healing: one roll, and a row for each of those that it reaches. */
export class OpposedCard extends Card<ReturnType<typeof opposedSchema>> {
  static override templates = PARTIALS.map((name) => `fight/${name}`);
  static replies: ReplyHandlers = { accept: enqueueWound, undo: enqueueWound };
  static override defineSchema = opposedSchema;

  /** The check that a healing needed. */
  get check(): CheckRoll | undefined {
    return this.parent.rolls.find((roll) => roll instanceof CheckRoll);
  }

  /** Whether this is the Use of an item that has effects and no healing. */
  get isMereUse(): boolean {
    return this.kind === "healing" && !!this.effects && this.parent.rolls[0] === this.check;
  }

  override get takesTurn(): boolean {
    return this.kind === "healing" && !!this.check;
  }

  get opening(): Opening {
    const { kind } = this;
    const [roll] = this.parent.rolls;
    return {
      id: this.id,
      kind,
      attacker: this.party,
      rows: this.rows,
      damageKind: this.damageKind,
      defences: this.defences,
      dodges: this.dodges,
      counterBlow: this.counterBlow,
      total: roll?.total ?? 0,
      winnerAgainst: (defence) => (roll instanceof OpposedRoll ? roll.winnerAgainst(defence) : "defender"),
      isBluff: this.isBluff,
      wounds: kind === "attack" ? !!this.damage : kind !== "contest" && !this.isMereUse,
      effects: kind === "contest" ? null : this.effects,
      outcome: kind === "healing" ? this.check?.outcome : undefined,
    };
  }

  get replies(): Reply[] {
    return answersTo(this.id, ReplyCard).flatMap((reply) => {
      const { id, row, party, move, byMaster } = reply;
      if (!isFightMove(move)) return [];
      // A counter-blow's stamp is about what it spent.
      const stamp = reply.spends.length ? null : reply.stamp;
      const total = reply.parent.rolls[0]?.total ?? 0;
      const speaksFor = (side: Participant) => reply.speaksFor(side);
      const isOld = predatesAgreement(reply.parent);
      return { id, row, party, move, total, stamp, byMaster, speaksFor, predatesAgreement: isOld };
    });
  }

  /** The state of the rows after all the replies. Every caller shares this object, so it must not be changed. */
  get fight(): Fight {
    return fightOf(this);
  }

  override get participants(): Participant[] {
    return [this.party, ...this.rows.map((row) => row.party)];
  }

  /** False for a card posted in the name of someone else's character. */
  get isLegitimate(): boolean {
    return this.speaksFor(this.party);
  }

  /** Whether anything can still be done on it. */
  get isInPlay(): boolean {
    const isSuspended = this.embedded && !!this.answered?.suspendsLines;
    return this.isLegitimate && !this.isVoid && !isOrphan(this) && !isSuspended;
  }

  /** A hazard on secret victims alone is no card at all for anyone else. */
  override get isInLog(): boolean {
    return super.isInLog && (!this.rows.length || this.rows.some((row) => isTold(this, row)));
  }

  /** A wound that was applied stays on its card, where it can be undone. */
  override get isVoid(): boolean {
    return super.isVoid && !this.replies.some(({ stamp }) => tookEffect(stamp));
  }

  /** A private attack still has to be answered, so its participants see the card, without its figures. */
  override get isShown(): boolean {
    return super.isShown || this.participants.some(isMine);
  }

  get isBlindToMe(): boolean {
    return this.blind && !isMine(this.party);
  }

  get isBluff(): boolean {
    return this.lying !== null;
  }

  override get hidesAnswers(): boolean {
    return super.hidesAnswers || (this.isBluff && this.isBlindToMe);
  }

  override get showsFigures(): boolean {
    return super.showsFigures && !this.isBlindToMe;
  }

  override enqueue(): void {
    noteAttack(this);
    enqueueAutomaticSteps(this);
  }

  override onAnswer(answer: Card): void {
    if (!(answer instanceof ReplyCard)) return;
    const needsNoRoll = answer.move.act === "defend" && !this.damage;
    if (answer.move.act === "rule" || answer.move.act === "damage" || needsNoRoll) enqueueAutomaticSteps(this);
    if (answer.move.act === "rule" || answer.move.act === "defend") followUpWithDamage(this, answer);
  }

  /** The steps that this card waits for. A volley's line has none, because the volley lists them. */
  override get tasks(): Task[] {
    return this.embedded ? [] : waitingOn([this]).map(({ task }) => task);
  }

  override trayContext(tasks: Task[]): View {
    return trayView(this.id, [this], tasks);
  }

  override trayResults(answered: Task[]): View[] {
    return resultsView([this], answered);
  }

  override get actions(): Actions {
    return fightActions(this);
  }

  override undo(options: UndoOptions): Promise<void> {
    return undoDamage(this.parent, options);
  }

  override get isPrivate(): boolean {
    return super.isPrivate || this.blind;
  }

  protected override get plainTitle(): string {
    return t(`SID.Opening.${this.isMereUse ? "use" : this.kind}`);
  }

  protected override get plainDetails(): PlainPart[] {
    if (this.party.npc) return [];
    const [roll] = this.parent.rolls;
    if (this.kind === "healing") return [this.source, plainTotal(this.check ?? roll, t("SID.Card.total"))];
    return [this.source, plainTotal(roll)];
  }

  override get recap(): RecapLine[] {
    return fallsOn(this);
  }

  protected override view(): View {
    // A volley has one button for the counter-blows of all its lines.
    const counters = this.embedded ? [] : ownCountersView([this]);
    return { ...opposedView(this), counters, isOneRow: this.fight.rows.length === 1 };
  }
}
