import {
  type Actions,
  answersTo,
  asCard,
  type PlainPart,
  type RecapLine,
  ReplyCard,
  type ReplyHandlers,
  type Task,
  thrownView,
  type UndoOptions,
  type View,
} from "../../chat";
import { asClock } from "../../data";
import { fields, findDocument, jsonField, t, TEXT, WHOLE } from "../../foundry";
import { isRefused, tookEffect } from "../../rules";
import { withLinks } from "../../ui";
import { followLink, noiseOfLink } from "../clicks/link-targets";
import { OpposedCard } from "../fight/opposed-card";
import { isTold } from "../fight/shown";
import { VolleyCard, volleySchema } from "../fight/volley-card";
import type { HuntPlan } from "../hunt/chase";
import { lostShelter } from "./alarm";
import { isUrgent, readingOf } from "./clock-view";
import { enqueueMoves, isLatest } from "./hunt-referee";
import { huntActions, huntResult, huntTasks, huntView, isHuntTask, omensOn, strayLines } from "./hunt-view";
import type { Plan, Tick } from "./plan";
import { tickRecap } from "./recap";
import { TURN } from "./turn";
import { enqueueRewind, enqueueTurn, undoTurn } from "./turn-referee";

declare module "../../chat/reply" {
  interface ReplyMoves {
    rewind: { act: "rewind" };
  }
}

const turnSchema = () => ({
  ...volleySchema(),
  /** How many turns have passed with this one. */
  turn: new fields.NumberField({ ...WHOLE, initial: 0 }),
  /** The revision of the turn that this card passes from. */
  from: new fields.NumberField({ ...WHOLE, initial: 0 }),
  /** The id of the card that passed the turn before. */
  previous: new fields.StringField({ ...TEXT }),
  /** The revision from which noise counted until this turn. */
  noiseSince: new fields.NumberField({ ...WHOLE, initial: 0 }),
  plan: jsonField<Plan>(),
  hunt: jsonField<Partial<HuntPlan>>(),
});

/** A clock's text in pieces, whose links say how much noise they make. */
const piecesOf = (text: string) =>
  withLinks(text).map((piece) => {
    const { link } = piece;
    return { ...piece, noise: link && noiseOfLink(link.command, link.words) };
  });

function clockLine({ name, before, after, face, secret, texts }: Tick) {
  const thrown = face ? thrownView({ name, die: before, face }) : undefined;
  const reading = thrown && after ? thrown.result : readingOf(after, false);
  const tone = !after || isUrgent(after, !!thrown) ? "failure" : "partial";
  return { name, img: thrown?.img, after, tone, reading, secret, texts: game.user.isGM && texts?.map(piecesOf) };
}

/** The links that a player can follow. */
const PLAYERS_LINKS = ["prova", "scorte"];

/** A text that everyone reads. A player reads a link of the Master's as plain words. */
function announcement(text: string) {
  return piecesOf(text).map((piece) => {
    const { link } = piece;
    if (!link || game.user.isGM || PLAYERS_LINKS.includes(link.command)) return piece;
    return { text: piece.text + link.label };
  });
}

/** A carried die's roll, under its carrier's name, with the shelter that ends with it. */
function carriedDieLine({ name, carrier = "", before: die, after, face = 0, shelters = [] }: Tick) {
  return { ...thrownView({ name: `${carrier} · ${name}`, die, face }), lost: !after && lostShelter(shelters) };
}

/** The statuses that the turn ended on one creature. */
const endedLines = ({ name, listed }: Plan["statuses"][number]) =>
  listed.filter(({ data }) => data).map((status) => ({ name, status: status.name }));

/** One turn. Its hazards are cards of their own that are drawn inside it, like a volley's attacks. */
export class TurnCard extends VolleyCard<ReturnType<typeof turnSchema>> {
  static override templates = ["time/turn", "time/turn-tasks", "hunt/hunt", "hunt/omens", "time/due-text"];
  static replies: ReplyHandlers = { rewind: enqueueRewind, hunt: enqueueMoves };
  static override defineSchema = turnSchema;

  /** A turn is public, also when a hazard's line is not. */
  override get privacySource(): ChatMessage.Implementation {
    return this.parent;
  }

  /** The planned ticks, without those whose value someone changed just before the turn was applied. */
  get ticks(): Tick[] {
    return this.plan.ticks.filter((_tick, index) => !this.stamp?.missed?.includes(index));
  }

  get changes(): Tick[] {
    return this.ticks.filter(({ before, after }) => before !== after);
  }

  get isUndone(): boolean {
    return answersTo(this.id, ReplyCard).some(({ move, stamp }) => move.act === "rewind" && tookEffect(stamp));
  }

  /** The hazards are posted with the card, and count only while the turn stands. */
  override get suspendsLines(): boolean {
    return !tookEffect(this.stamp) || this.isUndone;
  }

  override get lines() {
    return this.suspendsLines ? [] : super.lines;
  }

  /** The turn's own hazards, and those that the Master has rolled from the links in its texts. */
  get hazards(): OpposedCard[] {
    return answersTo(this.id, OpposedCard).filter(({ byMaster }) => byMaster);
  }

  override get tasks(): Task[] {
    return [...huntTasks(this), ...super.tasks];
  }

  override trayContext(tasks: Task[]): View {
    const wounds = tasks.filter((task) => !isHuntTask(task));
    const steps = super.trayContext(wounds);
    if (wounds.length === tasks.length) return steps;
    const { id } = this;
    return {
      id,
      template: "sid.turn-tasks",
      watches: steps.watches,
      hunt: huntView(this),
      steps: wounds.length > 0 && steps,
    };
  }

  /** While the hunt waits for the Master, its own task shows the moves. Those of a past turn are old news. */
  override trayResults(answered: Task[]): View[] {
    const isHuntOver = answered.some(isHuntTask) && !huntTasks(this).length;
    const showsMoves = isHuntOver && isLatest(this);
    return [...(showsMoves ? [huntResult(this)] : []), ...super.trayResults(answered)];
  }

  override isOldNews(answered: Task[]): boolean {
    return !isLatest(this) && !this.trayResults(answered).length;
  }

  override enqueue(): void {
    if (!this.stamp) enqueueTurn(this);
  }

  override get actions(): Actions {
    return {
      ...super.actions,
      ...huntActions(this),
      rewind: () => undoTurn(this.parent),
      link: ({ value }) => {
        const [command = "", ...words] = value.split(" ");
        return followLink(command, words.join(" "), { turn: this.id });
      },
    };
  }

  /** Takes back the whole turn or, with a `defender`, only the wound of one of its hazards. */
  override undo(options: UndoOptions): Promise<void> {
    return options.defender ? super.undo(options) : undoTurn(this.parent);
  }

  protected override get plainDetails(): PlainPart[] {
    const omens = this.isUndone ? [] : omensOn(this).map(({ name, text }) => `${name}: ${text}`);
    return [t("SID.Time.turn", { turn: this.turn }), ...omens];
  }

  override get recap(): RecapLine[] {
    return this.suspendsLines ? [] : this.ticks.flatMap((tick) => tickRecap(tick, this.turn));
  }

  protected override view(): View {
    const title = t("SID.Time.turn", { turn: this.turn });
    if (this.isUndone) return { title, note: [t("SID.Time.undone"), ...strayLines(this)].join(" ") };
    if (!tookEffect(this.stamp)) return { title, ...this.status, retired: isRefused(this.stamp) };
    const isKnown = ({ secret }: { secret: boolean }) => game.user.isGM || !secret;
    const ticks = this.ticks.filter((tick) => isKnown(tick) && asClock(findDocument(tick.uuid))?.isKnown !== false);
    const clocks = ticks.filter(({ path }) => path !== "supply.die");
    const announcements = this.ticks.flatMap(({ publicTexts = [] }) => publicTexts).map(announcement);
    const dice = ticks.filter(({ path }) => path === "supply.die").map(carriedDieLine);
    const ended = this.plan.statuses.filter(isKnown).flatMap(endedLines);
    const lines = this.lines.filter((line) => line.isShown && line.fight.rows.some((row) => isTold(line, row)));
    const hazards = lines.length > 0 && {
      template: "sid.volley",
      ...this.linesView(lines),
      heading: t("SID.Opening.hazard"),
    };
    const hazardWatches = hazards ? hazards.watches : [];
    const hunt = huntView(this);
    const omens = omensOn(this);
    const hasLines = [ticks, announcements, ended, omens].some(({ length }) => length > 0);
    const isQuiet = !hasLines && !hazards && !hunt;
    return {
      title,
      watches: [TURN, ...clocks.map(({ uuid }) => uuid), ...(hazardWatches ?? [])],
      clocks: clocks.map(clockLine),
      announcements,
      dropped: dice.filter(({ tone }) => tone),
      held: dice.filter(({ tone }) => !tone),
      hazards,
      ended,
      hunt,
      omens,
      note: isQuiet && t("SID.Time.quiet"),
      canUndo: game.user.isGM && isLatest(this),
    };
  }
}

/** Once a turn is stamped, its hazards take the steps that they take by themselves. */
export function registerTurnLines(): void {
  Hooks.on("updateChatMessage", (message) => {
    for (const line of asCard(message, TurnCard)?.lines ?? []) line.enqueue();
  });
}
