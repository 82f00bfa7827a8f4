import { asClock, type ClockModel, dieName, requireClockCount } from "../../data";
import { clockView } from "../../features/time/clock-view";
import {
  answered,
  HandlebarsActorSheet,
  Refusal,
  type RenderOptions,
  type Subject,
  t,
  templatePath,
  updatePaths,
} from "../../foundry";
import { EXHAUSTED, LADDER } from "../../rules";
import { PatchingMixin, rowKeysOf } from "../../ui";
import { edit, SidSheetMixin } from "./base";
import { addRow } from "./fields";

export const dieOptions = (dice = [...LADDER, EXHAUSTED]) => dice.map((value) => ({ value, label: dieName(value) }));

const TRIGGER_PATH = /^system\.events\.\d+\.at$/;

/** When a text is due: a number of turns or, on a clock with a die, that die as "4", "d4" or "1d4". */
function readTrigger(clock: ClockModel, typed: string): number {
  if (clock.die === null) return requireClockCount(typed, "at");
  const faces = typed.trim().replace(/^1?\s*d\s*/i, "");
  const die = [...LADDER, EXHAUSTED].find((each) => String(each) === faces);
  if (die === undefined) throw new Refusal("notSupplyDie", { typed });
  return die;
}

/** The clock's texts, each with its trigger as `readTrigger` takes it. */
function eventRows({ die, parent, _source }: ClockModel) {
  const rows = rowKeysOf(parent.uuid, "system.events").addTo(_source.events);
  return rows.map((row) => ({ ...row, at: die !== null && row.at ? dieName(row.at) : row.at }));
}

export class ClockSheet extends SidSheetMixin(PatchingMixin(HandlebarsActorSheet)) {
  static override DEFAULT_OPTIONS = {
    position: { width: 620, height: 560 },
    actions: {
      addEvent: edit(({ document }) => addRow(document, "system.events", { at: 0, text: "", public: false })),
      toggleRunning: edit(({ document }: ClockSheet) =>
        answered(document.update({ system: { running: !asClock(document)?.running } })),
      ),
    },
  };

  static override PARTS = {
    body: { template: templatePath("sheets/clock"), templates: ["sheets/parts/number", "time/dial"].map(templatePath) },
  };

  override get title(): string {
    return asClock(this.document)?.isKnown ? this.document.name : t("TYPES.Actor.clock");
  }

  protected override async _prepareContext(options: RenderOptions) {
    const context = { ...(await super._prepareContext(options)), ...this.sharedContext };
    const clock = asClock(this.document);
    if (!clock?.isKnown) return context;
    return {
      ...context,
      clock: clockView(clock),
      dice: dieOptions(),
      hasDie: clock.die !== null,
      events: eventRows(clock),
    };
  }

  protected override _canDragDrop(): boolean {
    return false;
  }

  protected override save(subject: Subject, path: string, value: unknown): Promise<void> {
    const clock = asClock(subject);
    if (clock && TRIGGER_PATH.test(path)) return super.save(subject, path, readTrigger(clock, String(value)));
    if (path === "system.remaining") return super.save(subject, path, requireClockCount(String(value), "remaining"));
    if (path !== "system.length") return super.save(subject, path, value);
    const length = requireClockCount(String(value), "length");
    const hasMoved = clock?.remaining !== clock?.length;
    if (hasMoved) return super.save(subject, path, length);
    // A clock that has not moved yet follows its length.
    return updatePaths(subject, { system: { length, remaining: length } });
  }
}
