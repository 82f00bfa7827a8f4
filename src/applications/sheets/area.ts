import { participantOf } from "../../chat";
import { asArea, creatureAt, dieIn, requireArea } from "../../data";
import { repairArea, searchArea } from "../../features/clicks/actions";
import { undoEntry } from "../../features/search/history";
import { readAloud } from "../../features/search/reading-card";
import { restock, withCause, withDie } from "../../features/search/upkeep";
import { answered, loadDocument, onEnter, openSheet, type RenderOptions, type Subject, t } from "../../foundry";
import { EVERY_CHECK, isSameCause } from "../../rules";
import { afterEdits, busyAction } from "../../ui";
import { SidActorSheet } from "./actor";
import { areaContext } from "./area-context";
import { edit, sheetParts, sheetTabs } from "./base";
import { addRow } from "./fields";

/** Stores a cause with what it fills in. It is not a command, since an area in a compendium can be edited too. */
async function saveCause(document: Subject, typed: string): Promise<void> {
  const area = asArea(document);
  if (area) await answered(area.parent.update({ system: withCause(typed)(area) }));
}

/** Picks a cause of the menu, or removes it if it is the area's already. */
function toggleCause(document: Subject, cause: string): Promise<void> {
  const isChosen = isSameCause(asArea(document)?.hazard.cause ?? "", cause);
  return saveCause(document, isChosen ? "" : cause);
}

export class AreaSheet extends SidActorSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 520, height: 680 },
    actions: {
      search: busyAction((sheet: AreaSheet, control) => sheet.#search("loot" in control.dataset)),
      repair: busyAction((sheet: AreaSheet) => repairArea(sheet.document, sheet.#searcher)),
      readAloud: busyAction(({ document }: AreaSheet) => afterEdits(() => readAloud(document))),
      restock: edit(({ document }: AreaSheet) => restock(document)),
      chooseDie: edit(({ document }, { dataset }) => {
        const area = requireArea(document);
        return answered(area.parent.update({ system: withDie(dieIn(dataset.die))(area) }));
      }),
      chooseCause: edit(({ document }, { dataset }) => toggleCause(document, dataset.value ?? "")),
      addCondition: edit(({ document }) =>
        addRow(document, "system.conditions", { name: t("SID.Area.condition"), shift: -1 }),
      ),
      addModifier: edit(({ document }) => addRow(document, "system.modifiers", { target: EVERY_CHECK, value: 1 })),
      undo: busyAction(({ document }: AreaSheet, { dataset }) => undoEntry(document, dataset.entry ?? "")),
      async openTable(this: AreaSheet) {
        const table = await loadDocument(asArea(this.document)?.table ?? "");
        if (table instanceof RollTable) await openSheet(table);
      },
    },
  };

  static override PARTS = sheetParts(
    "area",
    ["base-actor", "supply", "modifiers", "hazard", "finds"],
    ["shared/causes"],
  );
  static override TABS = sheetTabs("area", "supply", "place", "history");

  override get title(): string {
    return this.document.limited ? participantOf(this.document).name : this.document.name;
  }

  protected override async _prepareContext(options: RenderOptions) {
    const context = { ...(await super._prepareContext(options)), ...this.sharedContext };
    const area = asArea(this.document);
    if (!area) return context;
    return {
      ...context,
      ...areaContext(area),
      prose: await this.prose("system.description"),
      masterNotes: game.user.isGM && (await this.prose("system.masterNotes")),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const search = () => this.element.querySelector<HTMLElement>("[data-action=search]")?.click();
    onEnter(this.element, "input[name=wanted]", (_field, { repeat }) => {
      if (!repeat) search();
    });
  }

  /** The actor that the menu names: null for nobody, and undefined if the sheet has no such menu. */
  get #searcher() {
    const menu = this.element.querySelector<HTMLSelectElement>("select[name=searcher]");
    if (!menu) return undefined;
    return creatureAt(menu.value)?.parent ?? null;
  }

  async #search(loot: boolean): Promise<void> {
    const field = this.scratch("wanted");
    const wanted = field?.value;
    const searched = await searchArea(this.document, { loot, wanted, searcher: this.#searcher });
    if (searched && field && field.value === wanted) field.value = "";
  }

  protected override save(subject: Subject, path: string, value: unknown): Promise<void> {
    if (path === "system.hazard.cause") return saveCause(subject, String(value));
    const clearsTable = path === "system.table" && !value;
    return super.save(subject, path, clearsTable ? null : value);
  }
}
