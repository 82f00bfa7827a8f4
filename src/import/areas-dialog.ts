import { opener, SidWindow, targetName, whileBusy } from "../ui";
import { type AreaModel, dieName } from "../data";
import { areaName, worldAreas } from "../features/search/areas";
import { isTag, notify, Refusal, type RenderOptions, t, templatePath } from "../foundry";
import { clip, foldName, LADDER, signed } from "../rules";
import { addCorrection, applyCorrections, type Correction, type PreviewRow, type Room, USES } from "./corrections";
import { followEdit } from "./follow-edit";
import { createAreas, messageOf, requireList } from "./import-areas";
import { type Role, ROLES } from "./list/columns";
import type { Entry } from "./list/outline";
import { readyPlaceFor, readyPlaces } from "./ready-places";

/** The table is drawn again at each key, so it shows one page of rows. */
const PAGE_LENGTH = 50;

const blankDraft = () => ({
  text: "",
  roles: new Map<string, Role | undefined>(),
  /** The entries that the text had when it was last read. */
  entries: new Array<Entry>(),
  rows: new Map<Entry, Correction>(),
  defaultDie: "",
  defaultUse: "",
  page: "0",
  onlyProblems: false,
});

function withWarnings(rows: PreviewRow[]) {
  const known = new Set(worldAreas().map((area) => foldName(areaName(area))));
  return rows.map((row) => {
    const isDouble = row.use === "area" && known.has(foldName(row.name));
    if (row.use === "area") known.add(foldName(row.name));
    return { ...row, isDouble, message: row.problem && messageOf(row.problem) };
  });
}

/** The window that imports areas: the pasted text, and a table of what it will create, which the Master corrects. */
class AreaImport extends SidWindow {
  static override DEFAULT_OPTIONS = {
    id: "sid-import",
    tag: "form",
    classes: ["sid", "sid-import"],
    window: { title: "SID.Tool.importAreas", icon: "fa-solid fa-paste", resizable: true },
    position: { width: 1040, height: 720 },
    form: { handler: AreaImport.#onSubmit },
    actions: { dismiss: AreaImport.#onDismiss },
  };

  static override PARTS = { body: { template: templatePath("import/areas") } };

  /** Kept when the window closes, so that a stray Escape loses nothing. */
  #draft = blankDraft();
  #list?: ReturnType<typeof requireList>;
  #places?: AreaModel[];

  #readList() {
    const draft = this.#draft;
    const list = requireList(draft.text, draft.roles);
    draft.rows = followEdit(draft.rows, draft.entries, list.entries);
    draft.entries = list.entries;
    return list;
  }

  #preview() {
    this.#list ??= this.#readList();
    return { columns: this.#list.columns, ...applyCorrections(this.#list.entries, this.#draft) };
  }

  /** The ready place that a room's name matches. It starts ticked, unless the room lists its own finds. */
  #offerFor({ name, finds, ready }: Room) {
    const place = readyPlaceFor(name, this.#places ?? []);
    if (!place) return undefined;
    return { place, isTaken: ready === undefined ? !finds : !!ready };
  }

  #rowView(row: ReturnType<typeof withWarnings>[number]) {
    const offer = row.use === "area" ? this.#offerFor(row) : undefined;
    if (!offer) return { ...row, offer };
    const { place, isTaken } = offer;
    const modifiers = place.modifiers.map(({ target, value }) => `${targetName(target)} ${signed(value)}`);
    const finds = place.parent.items.map(({ name }) => name);
    const holds = [...modifiers, ...finds].join(", ");
    return { ...row, offer: { name: place.parent.name, holds, isTaken } };
  }

  #tableContext() {
    const { columns, rows, areas } = this.#preview();
    const canFilter = rows.some(({ wasMisread }) => wasMisread);
    const isFiltered = canFilter && this.#draft.onlyProblems;
    // A row that was misread stays in view after it is mended.
    const isListed = (row: PreviewRow) => !isFiltered || row.wasMisread || !!row.problem;
    const listed = withWarnings(rows).filter(isListed);
    const pages = listed.filter((_, index) => index % PAGE_LENGTH === 0);
    const page = Math.min(Number(this.#draft.page), pages.length - 1);
    return {
      columns: columns.map((column) => ({ ...column, label: clip(column.title || `«${column.sample}»`, 24) })),
      rows: listed.slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH).map((row) => this.#rowView(row)),
      pages: pages.length > 1 && pages.map(({ line }, value) => ({ value, label: t("SID.Import.page", { line }) })),
      page,
      canFilter,
      count: areas.length,
      faults: rows.filter(({ problem }) => problem).length,
    };
  }

  protected override async _prepareContext() {
    this.#places ??= await readyPlaces();
    const uses = USES.map((value) => ({ value, label: t(`SID.Import.Use.${value}`) }));
    const context = {
      draft: this.#draft,
      dice: LADDER.toReversed().map((value) => ({ value, label: dieName(value) })),
      roles: ROLES.map((value) => ({ value, label: t(`SID.Import.Role.${value}`) })),
      uses,
      defaultUses: uses.filter(({ value }) => value !== "area"),
    };
    try {
      return { ...context, ...this.#tableContext() };
    } catch (error) {
      if (error instanceof Refusal) return { ...context, refusal: error.message };
      throw error;
    }
  }

  protected override async _onFirstRender(context: object, options: RenderOptions) {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      if (isTag(target, "input", "select", "textarea")) this.#onInput(target);
    });
    this.element.addEventListener("keydown", (event) => {
      // Enter in a name would create the areas while the Master is still correcting them.
      if (event.key === "Enter" && isTag(event.target, "input")) event.preventDefault();
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
    this.element.querySelector("textarea")?.focus();
  }

  #onInput(field: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement) {
    const draft = this.#draft;
    const { name } = field;
    const value = field.matches("[name=ready]:not(:checked)") ? "" : field.value;
    const key = field.closest<HTMLElement>("[data-line], .sid-columns label")?.dataset.key ?? "";
    const entry = draft.entries.find(({ line }) => String(line) === key);
    if (name === "role") {
      const role = ROLES.find((each) => each === value);
      draft.roles.set(key, role);
    } else if (entry) {
      addCorrection(draft, entry, name, value);
    } else if (name === "onlyProblems") {
      draft.onlyProblems = field.matches(":checked");
    } else {
      Object.assign(draft, { [name]: value });
    }
    if (name === "role" || name === "text") this.#list = undefined;
    if (name === "page") this.element.querySelector(".sid-preview")?.scrollTo(0, 0);
    void this.render();
  }

  static async #onSubmit(this: AreaImport) {
    await whileBusy(this.element.querySelector("[type=submit]") ?? this.element, async () => {
      const { rows, areas } = this.#preview();
      for (const { line, problem } of rows) {
        if (problem) throw new Refusal("listProblem", { line, message: messageOf(problem) });
      }
      if (!areas.length) throw new Refusal("listEmpty");
      const withPlace = (area: Room) => {
        const offer = this.#offerFor(area);
        return offer?.isTaken ? { ...area, place: offer.place } : area;
      };
      const created = await createAreas(areas.map(withPlace));
      notify("info", t("SID.Import.done", { count: created.length }));
      if (!created.length) return;
      this.#draft = blankDraft();
      this.#list = undefined;
      await this.close({ animate: false });
    });
  }

  static #onDismiss(this: AreaImport) {
    void this.close();
  }
}

export const openImport = opener(AreaImport);
