import {
  type Actions,
  answersTo,
  areaOf,
  type BoundTask,
  Card,
  cardSchema,
  creatureOf,
  diceAnimation,
  isMine,
  participantField,
  participantView,
  plainDifficulty,
  type PlainPart,
  resultView,
  type View,
} from "../../chat";
import { fields, t, TEXT, WHOLE } from "../../foundry";
import { isRefused, type Participant, signed, whyClosed } from "../../rules";
import { glyphStyle, Situation } from "../../ui";
import { FindingCard } from "../gear/finding-card";
import { actorishOf } from "../places/places";
import { noiseMarks } from "../hunt/marks";
import type { SearchCard } from "../search/search-card";
import type { SearchCall } from "../search/search-referee";
import { answerRequest } from "./request";

const requestSchema = () => ({
  ...cardSchema(),
  rows: new fields.ArrayField(participantField()),
  area: participantField(),
  skill: new fields.StringField({ ...TEXT }),
  label: new fields.StringField({ ...TEXT }),
  difficulty: new fields.NumberField({ required: true, nullable: true, integer: true, initial: null }),
  secret: new fields.BooleanField(),
  modifier: new fields.NumberField({ ...WHOLE, initial: 0 }),
});

/** What a row says until it is rolled. The row of this user's own character has a button instead. */
function waitingNote(row: Participant, closed: ReturnType<typeof whyClosed>): string | false {
  if (closed) return t(`SID.Area.${closed}`);
  return isMine(row) ? false : t("SID.Card.awaitsRoll");
}

/** The Master's call for a check or, when it names an area, for a Tiro Scorte. */
export class RequestCard extends Card<ReturnType<typeof requestSchema>> implements SearchCall {
  static override templates = ["request/request", "hunt/noise"];
  static override defineSchema = requestSchema;

  override get participants(): Participant[] {
    return this.rows;
  }

  callsFor({ area, party }: SearchCard): boolean {
    return this.byMaster && area.uuid === this.area.uuid && this.rows.some((row) => row.uuid === party.uuid);
  }

  /** The row's first roll that counts or, failing that, its last one that did not. */
  resultOf(row: Participant): FindingCard | undefined {
    const rolls = answersTo<FindingCard>(this.id, FindingCard).filter(
      (card) => card.party.uuid === row.uuid && card.speaksFor(row),
    );
    return rolls.find((card) => !isRefused(card.stamp)) ?? rolls.at(-1);
  }

  /** The rows that have still to roll, or to roll again. */
  get unrolled(): Participant[] {
    return this.rows.filter((row) => {
      const result = this.resultOf(row);
      return !result || (isRefused(result.stamp) && !diceAnimation(result.id));
    });
  }

  override get tasks(): BoundTask[] {
    const area = this.area.uuid ? this.area : undefined;
    return this.byMaster ? this.unrolled.map((party) => ({ kind: "roll", party, area })) : [];
  }

  override trayContext(tasks: BoundTask[]): View {
    const rows = tasks.flatMap(({ party }) => party ?? []);
    return {
      ...this.context,
      rows: rows.map((row) => ({ uuid: row.uuid, who: participantView(row), named: true, canAnswer: true })),
    };
  }

  override trayResults(answered: BoundTask[]): View[] {
    const rows = this.rows.filter((row) => answered.some(({ party }) => party?.uuid === row.uuid));
    return rows.flatMap((row) => this.resultOf(row) ?? []).map(resultView);
  }

  override get actions(): Actions {
    return {
      roll: ({ row = "" }) => {
        // Nothing is ever added to a supply roll.
        if (this.area.uuid) return answerRequest(this.parent, row);
        const party = this.rows.find(({ uuid }) => uuid === row);
        return new Situation(party && actorishOf(party)).spendOn((bonus) => answerRequest(this.parent, row, bonus));
      },
    };
  }

  protected override get plainDetails(): PlainPart[] {
    return [this.area.name || this.label, !this.secret && plainDifficulty(this.difficulty)];
  }

  protected override view(): View {
    const area = areaOf(this.area);
    const closed = area && whyClosed(area);
    const showsDifficulty = this.difficulty !== null && (!this.secret || game.user.isGM);
    const rows = this.rows.map((row) => {
      const result = this.resultOf(row);
      const hidden = { id: result?.id, template: "sid.status", note: t("SID.Card.privateRoll") };
      return {
        uuid: row.uuid,
        who: participantView(row),
        result: result && (result.isShown ? result.context : hidden),
        named: !result?.isShown || !!diceAnimation(result.id),
        noise: area && !result && noiseMarks(creatureOf(row)?.parent).search,
        canAnswer: (!result || isRefused(result.stamp)) && !closed && isMine(row),
        note: !result && waitingNote(row, closed),
      };
    });
    return {
      watches: [area?.parent.uuid],
      title: this.area.uuid ? this.area.name : this.label,
      isSearch: !!this.area.uuid,
      glyph: this.skill && glyphStyle(this.skill),
      difficulty: showsDifficulty && String(this.difficulty),
      secret: this.secret,
      modifier: this.modifier && signed(this.modifier),
      rows,
    };
  }
}
