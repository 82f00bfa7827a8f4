import { asClock, dieName } from "../../data";
import { clockView } from "../../features/time/clock-view";
import {
  answered,
  HandlebarsActorSheet,
  type RenderOptions,
  type Subject,
  t,
  templatePath,
  updatePaths,
} from "../../foundry";
import { EXHAUSTED, LADDER } from "../../rules";
import { PatchingMixin } from "../shared";
import { edit, SidSheetMixin } from "./base";
import { addRow } from "./fields";

export const dieOptions = (dice = [...LADDER, EXHAUSTED]) => dice.map((value) => ({ value, label: dieName(value) }));

export class ClockSheet extends SidSheetMixin(PatchingMixin(HandlebarsActorSheet)) {
  static override DEFAULT_OPTIONS = {
    position: { width: 460, height: 480 },
    actions: {
      addEvent: edit(({ document }) => addRow(document, "system.events", { at: 0, text: "" })),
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
    const clock = asClock(this.document);
    const view = clock?.isKnown && { clock: clockView(clock), dice: dieOptions(), hasDie: clock.die !== null };
    return { ...(await super._prepareContext(options)), ...this.sharedContext, ...view };
  }

  protected override _canDragDrop(): boolean {
    return false;
  }

  /** A clock that has not moved yet follows its length. */
  protected override save(subject: Subject, path: string, value: unknown): Promise<void> {
    const clock = asClock(subject);
    if (path !== "system.length" || clock?.remaining !== clock?.length) return super.save(subject, path, value);
    return updatePaths(subject, { system: { length: value, remaining: value } });
  }
}
