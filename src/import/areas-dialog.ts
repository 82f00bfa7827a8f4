import { type AreaModel, dieName } from "../data";
import { currentSkin } from "../features/look/skin";
import { attempt, isTag, notify, Refusal, type RenderOptions, t, templatePath } from "../foundry";
import { clip, foldName, LADDER } from "../rules";
import { busyAction, opener, SidWindow, tryReading, whileBusy } from "../ui";
import { dieChoice, type PreviewRow } from "./list/corrections";
import { createFromNotes, folderNameFor, type Made } from "./create";
import { deckRefusal, previewDeck } from "./deck";
import { Draft } from "./draft";
import { problemsOf } from "./import-areas";
import { ROLES } from "./list/structure/columns";
import { type Notes, planOf } from "./meaning";
import { readyPlaces } from "./ready-places";
import { rowView, useChoice } from "./row-view";

/** The preview is drawn again at each key, so it shows one page of rows. */
const PAGE_LENGTH = 50;

function menus() {
  const dice = LADDER.toReversed().map((die) => ({ value: dieChoice(die), label: dieName(die) }));
  return {
    dice: [...dice, { value: dieChoice(null), label: t("SID.Import.noSupplies") }],
    roles: ROLES.map((value) => ({ value, label: t(`SID.Import.Role.${value}`) })),
    defaultUses: ["join", "skip"].map(useChoice),
  };
}

/** The rooms that repeat the name of one above them. An exit could not tell them apart. */
function doublesIn({ rooms }: Notes): Set<PreviewRow> {
  const firsts = new Map(rooms.toReversed().map(({ row }) => [foldName(row.name), row]));
  return new Set(rooms.map(({ row }) => row).filter((row) => firsts.get(foldName(row.name)) !== row));
}

function announce({ areas, npcs, scene, undrawn }: Made, folder: string): void {
  const made = { areas: areas.length, creatures: npcs.length, folder };
  notify("info", scene ? t("SID.Import.sceneDone", made) : t("SID.Import.done", made));
  const exits = undrawn.map(({ from, to }) => `${from} – ${to}`).join(", ");
  if (exits) notify("warn", t("SID.Deck.undrawn", { exits }), { permanent: true });
}

/**
 * The window that makes areas, NPCs and a scene from pasted notes. It shows what it will make, and takes corrections.
 */
class AreaImport extends SidWindow {
  static override DEFAULT_OPTIONS = {
    id: "sid-import",
    tag: "form",
    classes: ["sid", "sid-import"],
    window: { title: "SID.Tool.importAreas", icon: "fa-solid fa-paste", resizable: true },
    position: { width: 1120, height: 720 },
    form: { handler: AreaImport.#onSubmit },
    actions: {
      example: AreaImport.#onExample,
      deal: AreaImport.#onDeal,
      createScene: busyAction((window: AreaImport) => window.#create({ withScene: true })),
    },
  };

  static override PARTS = {
    body: { template: templatePath("import/areas"), templates: [templatePath("import/area-row")] },
  };

  /** Kept when the window closes, so that a stray Escape loses nothing. */
  #draft = new Draft();
  #places: AreaModel[] = [];
  /** The plan that was last asked for, and the picture that is shown meanwhile. */
  #plan = { key: "", html: "" };
  #isCreating = false;

  /** The plan is drawn apart from the window, so that typing never waits for it. */
  async #drawPlan(notes: Notes): Promise<void> {
    const plan = planOf(notes, this.#draft.seed);
    const key = JSON.stringify([plan, currentSkin()]);
    if (key === this.#plan.key) return;
    this.#plan.key = key;
    const html = await previewDeck(plan);
    if (key !== this.#plan.key) return;
    this.#plan.html = html;
    if (this.rendered) await this.render();
  }

  #rowsContext(rows: PreviewRow[], notes: Notes) {
    const canFilter = rows.some(({ entry }) => entry.problem);
    const isFiltered = canFilter && this.#draft.onlyProblems;
    // A row that was misread stays in view after it is mended.
    const listed = rows.filter(({ entry, problem }) => !isFiltered || (entry.problem ?? problem));
    const pages = listed.filter((_row, index) => index % PAGE_LENGTH === 0);
    const page = Math.min(this.#draft.page, pages.length - 1);
    const meanings = new Map([...notes.rooms, ...notes.npcs].map((meaning) => [meaning.row, meaning]));
    const doubles = doublesIn(notes);
    const shown = listed.slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH);
    const choices = pages.map(({ entry }, value) => ({ value, label: t("SID.Import.page", { line: entry.line }) }));
    return {
      rows: shown.map((row) => ({ ...rowView(row, meanings.get(row), this.#places), isDouble: doubles.has(row) })),
      pages: choices.length > 1 && choices,
      page,
      canFilter,
    };
  }

  protected override async _prepareContext() {
    if (!this.#places.length) this.#places = await readyPlaces();
    const draft = this.#draft;
    const context = { text: draft.text, onlyProblems: draft.onlyProblems, ...draft.corrections, ...menus(), rows: [] };
    const read = tryReading(() => draft.read());
    if (read instanceof Refusal) return { ...context, refusal: read.message };

    const { columns, rows, notes } = read;
    if (notes.rooms.length) void attempt(() => this.#drawPlan(notes));
    return {
      ...context,
      ...this.#rowsContext(rows, notes),
      columns: columns.map((column) => ({ ...column, label: clip(column.title || `«${column.sample}»`, 24) })),
      title: notes.title,
      untitled: folderNameFor(""),
      areas: notes.rooms.length,
      npcs: notes.npcs.length,
      faults: problemsOf(rows).length,
      plan: this.#plan.html,
      canDraw: !deckRefusal(notes.rooms.length),
    };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions) {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      if (!isTag(target, "input", "select", "textarea")) return;
      this.#onInput(target);
      void this.render();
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

  /** A text area that has been typed in no longer follows its drawn text, which an edit of the notes may change. */
  protected override async _onRender(context: object, options: RenderOptions) {
    await super._onRender(context, options);
    for (const field of this.element.querySelectorAll<HTMLTextAreaElement>(".sid-preview textarea:not(:focus)")) {
      field.value = field.defaultValue;
    }
  }

  #onInput(field: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement): void {
    const draft = this.#draft;
    const { name } = field;
    const value = field.matches("[type=checkbox]:not(:checked)") ? "" : field.value;
    const line = field.closest<HTMLElement>("[data-line]")?.dataset.line;
    // Each NPC's portraits are a group of radios, with the row's line in its name.
    if (line) draft.correct(Number(line), name.replace(/-\d+$/, ""), value);
    else if (name === "role") draft.chooseRole(field.closest("label")?.dataset.key ?? "", value);
    else if (name === "text" || name === "title") draft[name] = value;
    else if (name === "defaultDie" || name === "defaultUse") draft.corrections[name] = value;
    else if (name === "sharesNotes") draft.corrections.sharesNotes = !!value;
    else if (name === "onlyProblems") draft.onlyProblems = !!value;
    else if (name === "page") this.#turnTo(Number(value));
  }

  #turnTo(page: number): void {
    this.#draft.page = page;
    this.element.querySelector(".sid-preview")?.scrollTo(0, 0);
  }

  async #create({ withScene }: { withScene: boolean }): Promise<void> {
    if (this.#isCreating) return;
    const { rows, notes } = this.#draft.read();
    const [problem] = problemsOf(rows);
    if (problem) throw new Refusal("listProblem", problem);
    if (!notes.rooms.length && !notes.npcs.length) throw new Refusal("listEmpty");

    const folder = folderNameFor(notes.title);
    this.#isCreating = true;
    const making = createFromNotes(notes, withScene ? this.#draft.seed : undefined);
    const made = await making.finally(() => (this.#isCreating = false));
    announce(made, folder);
    if (notes.leftOut.length) notify("info", t("SID.Import.journalDone", { folder }));
    this.#draft = new Draft();
    this.#plan = { key: "", html: "" };
    await this.close({ animate: false });
    await made.scene?.view();
  }

  static async #onSubmit(this: AreaImport) {
    const button = this.element.querySelector<HTMLElement>("[type=submit]") ?? this.element;
    await whileBusy(button, () => this.#create({ withScene: false }));
  }

  static #onExample(this: AreaImport) {
    const field = this.element.querySelector("textarea");
    if (!field) return;
    field.value = t("SID.Import.exampleNotes");
    this.#draft.text = field.value;
    field.focus();
    field.setSelectionRange(0, 0);
    void this.render();
  }

  static #onDeal(this: AreaImport) {
    this.#draft.seed++;
    void this.render();
  }
}

export const openImport = opener(AreaImport);
