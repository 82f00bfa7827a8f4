import {
  type Actions,
  asCard,
  Card,
  cardSchema,
  diceAnimation,
  isMine,
  narrationView,
  type Task,
  type UndoOptions,
  type View,
} from "../../chat";
import { fields, t, TEXT } from "../../foundry";
import type { Participant } from "../../rules";
import { sideToAnswer } from "../../rules/agreement";
import { Situation } from "../../ui";
import { actorishOf } from "../places/places";
import { bulkActions, typedDefence } from "./actions";
import { defendLines, lineOf, withdrawLines } from "./lines";
import { OpposedCard } from "./opposed-card";
import {
  bulkAcceptView,
  bulkDefenceView,
  defencesView,
  ownCountersView,
  resultsView,
  trayView,
  waitingOn,
} from "./tasks";
import { watchedBy } from "./view";
import { undoDamage } from "./wound";

export const volleySchema = () => ({
  ...cardSchema(),
  /** The ids of its lines, in the attackers' order. */
  lineIds: new fields.ArrayField(new fields.StringField({ ...TEXT })),
});

type VolleySchema = ReturnType<typeof volleySchema>;

/** Several attackers on one card. Each line is an attack of its own, drawn here instead of in the log. */
export class VolleyCard<Schema extends VolleySchema = VolleySchema> extends Card<Schema> {
  static override templates = ["fight/volley"];
  static override defineSchema = volleySchema;

  get lines(): OpposedCard[] {
    const lines = this.lineIds.flatMap((id) => asCard(game.messages.get(id), OpposedCard) ?? []);
    return lines.filter(({ card }) => card === this.id);
  }

  /** A private volley is a public card whose lines are whispered. */
  override get privacySource(): ChatMessage.Implementation {
    const [first] = this.lines;
    return first && !this.parent.whisper.length ? first.parent : this.parent;
  }

  override get participants(): Participant[] {
    return this.lines.flatMap(({ participants }) => participants);
  }

  /** One task for each kind of step and person, since one click takes that step on all their lines. */
  override get tasks(): Task[] {
    const tasks = waitingOn(this.lines).map(({ task }) => [`${task.kind} ${task.party.uuid}`, task] as const);
    return [...new Map(tasks).values()];
  }

  override trayContext(tasks: Task[]): View {
    return trayView(this.id, this.lines, tasks);
  }

  override trayResults(answered: Task[]): View[] {
    return resultsView(this.lines, answered);
  }

  override get actions(): Actions {
    return {
      defend: ({ row: defender = "", value, field }) => {
        const typed = typedDefence(field, value);
        const party = this.participants.find(({ uuid }) => uuid === defender);
        return new Situation(party && actorishOf(party)).spendOn((bonus) =>
          defendLines(this.parent, { defender, ...typed, modifier: typed.modifier + bonus }),
        );
      },
      ...bulkActions(this.lines),
      withdraw: () => withdrawLines(this.parent),
    };
  }

  /** Takes back the wound of the line that the options name. */
  override async undo(options: UndoOptions): Promise<void> {
    await undoDamage(lineOf(this.parent, options), options);
  }

  protected override view(): View {
    const lines = this.lines.filter(({ isShown }) => isShown);
    if (!lines.length) return { template: "sid.status", note: t("SID.Card.privateRoll") };
    return this.linesView(lines);
  }

  protected linesView(lines: OpposedCard[]): View {
    if (lines.some(({ id }) => !!diceAnimation(id))) return { template: "sid.status", rolling: true };
    const waiting = waitingOn(lines);
    const attacks = waiting.filter(({ task }) => task.kind === "defend");
    const own = attacks.filter(({ task }) => isMine(task.party));
    const wounds = waiting.filter(
      ({ row, task }) => task.kind === "accept" && isMine(task.party) && !sideToAnswer(row),
    );
    return {
      watches: lines.flatMap(watchedBy),
      narration: [asCard(this.parent, Card) ?? [], lines].flat().flatMap(narrationView),
      lines: lines.map(({ context }) => context),
      // The Master can still answer for a player: on the line itself, or for all at once.
      defences: defencesView(own.filter(({ row }) => !game.user.isGM || !row.party.owners.length)),
      ...bulkDefenceView(own),
      acceptAll: wounds.length > 0 && bulkAcceptView(wounds),
      counters: ownCountersView(lines),
      canWithdraw: attacks.some(({ card }) => isMine(card.party)),
    };
  }
}
