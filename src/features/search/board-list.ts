import { patchHTML } from "../../ui";
import { type AreaModel, causeName, dieArt, dieName } from "../../data";
import { onDrag, unlinkedTokensOf } from "../../foundry";
import { EXHAUSTED, foldName, signed, sum, supplyOdds, whyClosed } from "../../rules";
import { causeIcon } from "../places/causes";
import { areaName, awaitsPlacing } from "./areas";
import { historyOf } from "./history-view";

function lineOf(area: AreaModel) {
  const { parent, die, damaged, fullDie, shift, thrownDie } = area;
  const name = areaName(area);
  const cause = causeName(area.hazard.cause);
  // A condition shifts a die, so an area with no supplies shows none.
  const inForce = area.hasSupplies ? area.conditions : [];
  const conditions = inForce.map((each) => ({ name: each.name, shift: signed(each.shift) }));
  const { mean } = supplyOdds(die ?? EXHAUSTED, shift);
  return {
    name,
    die,
    damaged,
    hasSupplies: area.hasSupplies,
    isRunDown: area.isRunDown,
    conditions,
    cause: cause && { name: cause, icon: causeIcon(cause) },
    closed: whyClosed(area),
    latest: historyOf(area)[0],
    uuid: parent.uuid,
    img: dieArt(area),
    dieName: dieName(die),
    rolled: !!die && thrownDie !== die && dieName(thrownDie),
    left: damaged ? 0 : mean,
    share: Math.min(100, Math.round((100 * mean) / supplyOdds(fullDie, shift).mean)),
    isCopy: parent.isToken,
    // The base actor of unlinked dice only says what new ones start from.
    isBase: !area.tokens.length && unlinkedTokensOf(parent).length > 0,
    isNew: awaitsPlacing(area),
    isPlaced: area.tokens.length > 0,
    words: foldName([name, cause, ...conditions.map((each) => each.name)].join(" ")),
  };
}

type Line = ReturnType<typeof lineOf>;
type Row = { line: Line; element: HTMLElement };

export const ORDERS: Record<string, (a: Line, b: Line) => number> = {
  name: () => 0,
  // An area with no supplies is not short of them, so it goes last in both orders.
  scarce: (a, b) => Number(b.hasSupplies) - Number(a.hasSupplies) || a.left - b.left,
  rich: (a, b) => Number(b.hasSupplies) - Number(a.hasSupplies) || b.left - a.left,
  recent: (a, b) => (b.latest?.at ?? 0) - (a.latest?.at ?? 0),
};

export const FILTERS: Record<string, (line: Line) => boolean> = {
  all: () => true,
  open: ({ closed }) => !closed,
  worn: ({ isRunDown }) => isRunDown,
  exhausted: ({ die }) => die === EXHAUSTED,
  damaged: ({ damaged }) => damaged,
  conditions: ({ conditions }) => conditions.length > 0,
};

/** The board's rows. Each is drawn, filtered and placed by itself, so one change costs the same in any list. */
export class BoardList {
  /** The area that the chart shows. */
  current?: string;
  readonly ticked = new Set<string>();
  readonly #rows = new Map<string, Row>();
  readonly #names = new Intl.Collator(game.i18n.lang, { numeric: true });
  /** The rows in the order of the page. */
  #order: Row[] = [];
  #isUnsorted = false;

  constructor(
    readonly element: HTMLElement,
    readonly template: (line: object) => string,
    readonly view: Record<"scope" | "text" | "filter" | "order", string>,
  ) {
    element.addEventListener("pointerleave", () => {
      if (this.#isUnsorted) this.arrange();
    });
    // An area's die drags to the scene or the hotbar, as its entry in the sidebar does.
    onDrag(element, "[draggable=true]", (die) => ({ type: "Actor", uuid: die.closest("li")?.dataset.uuid }));
  }

  get size(): number {
    return this.#rows.size;
  }

  get shown(): string[] {
    return this.#order.filter(({ element }) => !element.hidden).map(({ line }) => line.uuid);
  }

  /** The searches that the rows in view still hold, on average. */
  get left(): number {
    return sum(this.#order.map(({ line, element }) => (element.hidden || line.isBase ? 0 : line.left)));
  }

  /** The ticked areas. A row that the filter hides is left out, so that nothing changes unseen. */
  get chosen(): string[] {
    return [...this.ticked].filter((uuid) => this.#rows.get(uuid)?.element.hidden === false);
  }

  fill(areas: AreaModel[]): void {
    this.#rows.clear();
    for (const line of areas.map(lineOf)) {
      const element = Object.assign(document.createElement("li"), { innerHTML: this.#draw(line) });
      element.dataset.uuid = line.uuid;
      this.#rows.set(line.uuid, { line, element });
    }
    this.arrange();
    this.point(this.#rows.has(this.current ?? "") ? this.current : this.shown[0]);
  }

  /** Filters and sorts every row. */
  arrange(): void {
    this.#isUnsorted = false;
    this.#order = [...this.#rows.values()].sort(this.#compare);
    const focused = this.element.querySelector<HTMLElement>(":focus");
    const { scrollTop } = this.element;
    for (const { line, element } of this.#order) element.hidden = !this.#passes(line);
    this.element.replaceChildren(...this.#order.map(({ element }) => element));
    focused?.focus({ preventScroll: true });
    this.element.scrollTop = scrollTop;
  }

  update(area: AreaModel): void {
    const row = this.#rows.get(area.parent.uuid);
    if (!row) return;
    const before = { ...row };
    row.line = lineOf(area);
    patchHTML(row.element, this.#draw(row.line));
    const moves = this.#compare(before, row) !== 0;
    const hides = !this.#passes(row.line);
    const shiftsRows = moves || hides !== row.element.hidden;
    // A row never slips from under the pointer, where the next click would hit another area.
    if (shiftsRows && this.element.matches(":hover")) {
      this.#isUnsorted = true;
      return;
    }
    row.element.hidden = hides;
    if (moves) this.#move(row);
  }

  tick(uuids: string[], on: boolean): void {
    for (const uuid of uuids) {
      if (on) this.ticked.add(uuid);
      else this.ticked.delete(uuid);
      const box = this.#rows.get(uuid)?.element.querySelector("input");
      if (box) box.checked = on;
    }
  }

  point(uuid: string | undefined): void {
    this.#rows.get(this.current ?? "")?.element.removeAttribute("aria-current");
    this.#rows.get(uuid ?? "")?.element.setAttribute("aria-current", "true");
    this.current = uuid;
  }

  #draw(line: Line): string {
    return this.template({ ...line, ticked: this.ticked.has(line.uuid) });
  }

  #passes(line: Line): boolean {
    return line.words.includes(foldName(this.view.text)) && FILTERS[this.view.filter]?.(line) !== false;
  }

  readonly #compare = ({ line: a }: Row, { line: b }: Row): number => {
    // New areas stand above the scene's own, where whoever has just made them is looking.
    if (this.view.scope === "scene" && a.isNew !== b.isNew) return a.isNew ? -1 : 1;
    const byChosenOrder = ORDERS[this.view.order]?.(a, b) ?? 0;
    return byChosenOrder || this.#names.compare(a.name, b.name);
  };

  #move(row: Row): void {
    this.#order.splice(this.#order.indexOf(row), 1);
    const next = this.#order.find((other) => this.#compare(row, other) < 0);
    this.#order.splice(next ? this.#order.indexOf(next) : this.#order.length, 0, row);
    const focused = row.element.querySelector<HTMLElement>(":focus");
    this.element.insertBefore(row.element, next?.element ?? null);
    focused?.focus();
  }
}
