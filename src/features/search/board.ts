import { busyAction, follow, labelled, opener, SidWindow, unfollow } from "../../ui";
import { areaAt, type AreaModel, asArea, dieName, requireArea } from "../../data";
import {
  delegate,
  findDocument,
  listen,
  openSheet,
  type RenderedParts,
  type RenderOptions,
  t,
  templatePath,
  viewedLevel,
} from "../../foundry";
import { eveningsFor, LADDER, SEARCHES_PER_EVENING } from "../../rules";
import { ROUTES, routesOn } from "../hunt/routes";
import { planOf } from "../places/plan";
import { areaName, awaitsPlacing, diceChoices, sceneAreas, worldAreas } from "./areas";
import { askCause, askCondition, jumpTo, offerDeck } from "./board-actions";
import { BoardList, FILTERS, ORDERS } from "./board-list";
import { exhaustionChart, type Series } from "./chart";
import { historyOf } from "./history-view";
import { changeAreas, restockAreas, UPKEEP, withoutCondition } from "./upkeep";

const RECENT = 5;

/** The plan waits for the rows, and for the rest of a burst of changes. */
const PLAN_DELAY_MS = 50;

const uuidAround = (element: Element) => element.closest<HTMLElement>("[data-uuid]")?.dataset.uuid;
const part = (name: string) => ({ template: templatePath(`search/board-${name}`) });

const planInView = (scene: Scene.Implementation) => planOf(scene, viewedLevel(), routesOn(scene, viewedLevel()));

/** How long some searches last, in words that state the pace that is assumed. */
function eveningsLabel(searchesLeft: number): string {
  const count = eveningsFor(searchesLeft);
  const searches = SEARCHES_PER_EVENING;
  if (count > 1) return t("SID.Board.evenings", { count, searches });
  return t(count ? "SID.Board.oneEvening" : "SID.Board.partOfEvening", { searches });
}

/** The supply board. Core draws what is around the list; the list draws its own rows. */
class SupplyBoard extends SidWindow {
  static override DEFAULT_OPTIONS = {
    id: "sid-board",
    classes: ["sid", "sid-board"],
    window: { title: "SID.Tool.board", icon: "fa-solid fa-boxes-stacked", resizable: true },
    position: { width: 860, height: 680 },
    actions: { act: busyAction((board: SupplyBoard, button) => board.#act(button)) },
  };

  static override PARTS = {
    tools: part("tools"),
    bulk: part("bulk"),
    list: part("list"),
    plan: part("plan"),
    detail: part("detail"),
  };

  /** The controls' values, by name. They are kept when the window closes. */
  readonly #fields = { scope: "scene", text: "", filter: "all", order: "name", trial: "8", searches: "10" };
  #list?: BoardList;
  #needsFill = false;
  #drawnBulk = "";
  #isChartOpen = false;
  #isPlanDue = false;

  get #bulk() {
    const shown = this.#list?.shown.length ?? 0;
    const chosen = this.#list?.chosen.length ?? 0;
    return {
      shown,
      chosen,
      left: this.#list?.left ?? 0,
      total: this.#list?.size ?? 0,
      all: shown > 0 && chosen === shown,
    };
  }

  protected override async _prepareContext({ parts }: RenderOptions) {
    const plan = parts.includes("plan") && canvas.scene && (await planInView(canvas.scene));
    const bulk = this.#bulk;
    if (parts.includes("bulk")) this.#drawnBulk = JSON.stringify(bulk);
    return {
      ...bulk,
      ...(parts.includes("detail") && this.#detail()),
      plan,
      evenings: bulk.left > 0 && eveningsLabel(bulk.left),
      fields: this.#fields,
      filters: labelled(Object.keys(FILTERS), "SID.Board.Filter"),
      orders: labelled(Object.keys(ORDERS), "SID.Board.Order"),
    };
  }

  #detail() {
    const area = areaAt(this.#list?.current);
    const trial = Number(this.#fields.trial);
    const series: Series[] = [{ label: dieName(trial), die: trial, shift: area?.shift ?? 0, isTrial: true }];
    if (area?.die) series.unshift({ label: areaName(area), die: area.die, shift: area.shift, isTrial: false });
    return {
      area: area && { uuid: area.parent.uuid, name: areaName(area), history: historyOf(area).slice(0, RECENT) },
      isChartOpen: this.#isChartOpen,
      chart: exhaustionChart(series, Number(this.#fields.searches)),
      dice: diceChoices(LADDER.toReversed(), trial),
    };
  }

  protected override _replaceHTML(parts: RenderedParts, content: HTMLElement, options: RenderOptions) {
    if (!options.isFirstRender) delete parts.list;
    super._replaceHTML(parts, content, options);
  }

  protected override async _onFirstRender(context: object, options: RenderOptions) {
    await super._onFirstRender(context, options);
    const template = await foundry.applications.handlebars.getTemplate(part("row").template);
    const element = this.element.querySelector<HTMLElement>(".sid-areas");
    if (!element) return;
    this.#list = new BoardList(element, template, this.#fields);
    this.#fill();
    delegate(this.element, "input", "input, select", (field) => this.#onInput(field));
    for (const type of ["click", "focusin"] as const) delegate(element, type, "[data-uuid]", this.#point);
    const { element: frame } = this;
    frame.addEventListener("toggle", () => (this.#isChartOpen = !!frame.querySelector("[open]")), true);
    this.whenClosed(this.#follow());
    this.whenClosed(this.#followPlan());
    this.whenClosed(() => (this.#list = undefined));
  }

  #follow() {
    // A batch of creations fires its hooks in one go, and is drawn once.
    const refill = () => {
      if (!this.#needsFill) queueMicrotask(this.#fill);
      this.#needsFill = true;
    };
    const refillIfArea = (document: unknown) => {
      if (asArea(document)) refill();
    };
    return listen({
      createActor: refillIfArea,
      deleteActor: refillIfArea,
      createToken: refillIfArea,
      deleteToken: refillIfArea,
      canvasReady: refill,
      createScene: refill,
      deleteScene: refill,
      updateActor: (actor: Actor.Implementation) => {
        if (!asArea(actor)) return;
        // Unlinked copies inherit what they have not written.
        const copies = actor.isToken ? [] : actor.getDependentTokens().filter((token) => !token.actorLink);
        for (const document of [actor, ...copies]) this.#update(asArea(document));
      },
      updateToken: (token: TokenDocument.Implementation, changes: object) => {
        if ("actorLink" in changes || "actorId" in changes) refill();
        else if ("name" in changes || "delta" in changes) this.#update(asArea(token));
      },
    });
  }

  #followPlan() {
    const draw = () => {
      this.#isPlanDue = false;
      if (this.rendered) void this.render({ parts: ["plan"] });
    };
    const drawSoon = () => {
      if (!this.#isPlanDue) setTimeout(draw, PLAN_DELAY_MS);
      this.#isPlanDue = true;
    };
    follow(ROUTES, () => Promise.resolve().then(drawSoon));
    this.whenClosed(() => unfollow(ROUTES));
    const hooks = ["Scene", "Wall", "Token", "Actor"].flatMap((kind) => [
      `create${kind}`,
      `update${kind}`,
      `delete${kind}`,
    ]);
    return listen(Object.fromEntries(["canvasReady", ...hooks].map((hook) => [hook, drawSoon])));
  }

  readonly #fill = () => {
    this.#needsFill = false;
    const isOfScene = this.#fields.scope === "scene" && canvas.scene;
    this.#list?.fill(isOfScene ? [...worldAreas().filter(awaitsPlacing), ...sceneAreas()] : worldAreas());
    this.#redraw({ detail: true });
  };

  readonly #point = ({ dataset: { uuid } }: HTMLElement) => {
    if (uuid === this.#list?.current) return;
    this.#list?.point(uuid);
    this.#redraw({ detail: true });
  };

  #update(area: AreaModel | undefined) {
    if (!area) return;
    this.#list?.update(area);
    this.#redraw({ detail: area.parent.uuid === this.#list?.current });
  }

  /** Redraws the bulk bar if its figures have changed, and the detail if asked to. */
  #redraw({ detail }: { detail: boolean }) {
    const parts: string[] = [];
    if (JSON.stringify(this.#bulk) !== this.#drawnBulk) parts.push("bulk");
    if (detail) parts.push("detail");
    if (parts.length) void this.render({ parts });
  }

  #onInput(field: HTMLInputElement) {
    const { name, value } = field;
    const list = this.#list;
    if (field.type === "checkbox") {
      const uuid = uuidAround(field);
      list?.tick(uuid ? [uuid] : list.shown, field.checked);
    } else Object.assign(this.#fields, { [name]: value });
    if (name === "scope") this.#fill();
    else if (["text", "filter", "order"].includes(name)) list?.arrange();
    this.#redraw({ detail: name === "trial" || name === "searches" });
  }

  /** A button acts on the area around it, or else on the ticked ones. */
  #act(button: HTMLElement) {
    const { act = "", name = "" } = button.dataset;
    const uuid = uuidAround(button);
    const die = Number(this.#fields.trial);
    const ticked = this.#list?.chosen ?? [];
    const targets = (uuid ? [uuid] : ticked).map(findDocument);
    const change = Object.entries(UPKEEP).find(([id]) => id === act)?.[1];
    if (change) return changeAreas(targets, change);
    if (act === "restock") return restockAreas(targets);
    if (act === "assign") return changeAreas(targets, () => ({ die, fullDie: die }));
    if (act === "removeCondition") return changeAreas(targets, withoutCondition(name));
    if (act === "addCondition") return askCondition(targets.map(requireArea));
    if (act === "setCause") return askCause(targets.map(requireArea));
    if (act === "jump") return jumpTo(requireArea(targets[0]));
    if (act === "open") return openSheet(requireArea(targets[0]).parent);
    if (act === "drawDeck") return offerDeck({ ticked, listed: this.#list?.shown ?? [] });
    return import("../../import/areas-dialog").then(({ openImport }) => openImport());
  }
}

export const openBoard = opener(SupplyBoard);
