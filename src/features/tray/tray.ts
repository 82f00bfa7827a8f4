import { busyAction, FixedPanel, follow, hasFocus, onRedraw, prompt, redraw } from "../../ui";
import { cardTemplates, listenTo, markBusy, onWaitingChange } from "../../chat";
import { isNewerWorld } from "../../data";
import { delegate, listen, type RenderOptions, serialize, t, templatePath } from "../../foundry";
import { Answers, type Entry } from "./answers";
import { chime, registerChime, toggleChime } from "./chime";
import { awaitNews, noteOldTasks, noteOwnAction } from "./news";
import { dismiss } from "./pending";
import { isWaiting, trayEntries, trayView } from "./view";

/** The name under which the tray's coming and going is redrawn. */
const PRESENCE = "tray";

/** The element of the entry that a control is in. */
const entryAround = (control: Element) => control.closest<HTMLElement>(".sid-tray-list > [data-key]");

const keyOf = (control: HTMLElement) => entryAround(control)?.dataset.key;

/** Asks before dismissing every entry. A task that arrives while the question is open is kept. */
function confirmDismissAll(tray: Tray): Promise<void> {
  const { entries } = tray;
  return prompt({
    id: "dismissAll",
    title: t("SID.Tray.title"),
    template: "shared/confirm",
    width: 340,
    context: () => ({ text: t("SID.Tray.confirmDismissAll"), button: t("SID.Tray.dismissAll") }),
    submit: () => tray.dismiss(entries),
  });
}

/** The tray: what waits for this user, drawn by the cards' own templates and answered by their own actions. */
class Tray extends FixedPanel {
  static override DEFAULT_OPTIONS = {
    id: "sid-tray",
    classes: ["sid-tray"],
    actions: {
      fold: busyAction((tray: Tray) => {
        tray.isFolded = !tray.isFolded;
        return tray.render();
      }),
      answerFor: busyAction(async (tray: Tray, control) => {
        tray.#opened = tray.#opened === keyOf(control) ? undefined : keyOf(control);
        await tray.render();
        entryAround(control)?.scrollIntoView({ block: "nearest" });
      }),
      sound: busyAction(toggleChime),
      dismiss: busyAction((tray: Tray, control) =>
        tray.dismiss(tray.entries.filter(({ key }) => key === keyOf(control))),
      ),
      dismissAll: busyAction(confirmDismissAll),
    },
  };

  static override PARTS = { body: { template: templatePath("tray/tray"), templates: [templatePath("tray/results")] } };

  isFolded = false;
  /** The key of the entry that the Master is answering for someone else. */
  #opened: string | undefined;
  readonly #seen = new WeakSet<Element>();
  readonly answers = new Answers(() => redraw(PRESENCE));

  get entries() {
    return Object.values(trayEntries(this.answers, this.#opened)).flat();
  }

  /** Takes entries away at once, with any result that they show. */
  async dismiss(entries: Entry[]): Promise<void> {
    for (const { key } of entries) this.answers.forget(key);
    redraw(PRESENCE);
    await dismiss(entries);
  }

  /** Takes away the results that have had their time, unless that could move a button under the pointer. */
  sweepResults(): void {
    const isInUse = this.rendered && this.element.matches(":hover") && this.entries.some(isWaiting);
    if (!isInUse) this.answers.sweep();
  }

  #noteAnswer(button: HTMLElement): void {
    const element = entryAround(button);
    const lists = trayEntries(this.answers, this.#opened);
    for (const list of ["own", "awaited"] as const) {
      const keys = lists[list].map(({ key }) => key);
      const index = keys.indexOf(keyOf(button) ?? "");
      const entry = lists[list][index];
      if (!element || !entry) continue;
      this.answers.add(entry, { list, above: keys.slice(0, index), height: element.getBoundingClientRect().height });
    }
  }

  protected override async _prepareContext() {
    await cardTemplates();
    return { ...trayView(this.answers, this.#opened), isFolded: this.isFolded };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    delegate(this.element, "click", "button[data-do]", (button) => this.#noteAnswer(button));
    this.element.addEventListener("pointerleave", () => redraw(PRESENCE));
    listenTo(PRESENCE, this.element, () => markBusy("", this.rendered ? [this.element] : []));
  }

  protected override async _onRender(context: object, options: RenderOptions) {
    await super._onRender(context, options);
    markBusy("", [this.element]);
    this.#showNewest();
    this.#showResults();
  }

  /** The elements that this render is the first to draw. */
  #fresh(selector: string): Element[] {
    const fresh = [...this.element.querySelectorAll(selector)].filter((element) => !this.#seen.has(element));
    for (const element of fresh) this.#seen.add(element);
    return fresh;
  }

  /**
   * The list scrolls to a new result, unless the pointer has gone on to another entry. A step that follows the results
   * comes first, since a volley's results alone can fill the list.
   */
  #showResults(): void {
    const hovered = this.element.querySelector(".sid-tray-list > :hover");
    const newest = this.#fresh(".sid-tray-results > *, .sid-tray-results + .sid-card .sid-step").at(-1);
    if (!newest || (hovered && !hovered.contains(newest))) return;
    entryAround(newest)?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** A new entry goes last, so that no button moves. The list scrolls to it, unless the list is in use. */
  #showNewest(): void {
    const fresh = this.#fresh(".sid-tray-entry");
    if (!this.element.matches(":hover") && !hasFocus(this.element)) fresh.at(-1)?.scrollIntoView({ block: "nearest" });
  }
}

function startTray(): void {
  const tray = new Tray();
  async function show(): Promise<void> {
    tray.sweepResults();
    if (tray.entries.length) await tray.render({ force: !tray.rendered });
    else if (tray.rendered) {
      tray.isFolded = false;
      await tray.close({ animate: false });
    }
  }
  function announce(isForMe: boolean): void {
    if (isForMe) {
      tray.isFolded = false;
      chime();
    }
    redraw(PRESENCE);
  }

  noteOldTasks();
  follow(PRESENCE, () => serialize(PRESENCE, show));
  listen({ createChatMessage: noteOwnAction });
  onRedraw((id) => {
    if (tray.answers.prolong(id)) redraw(PRESENCE);
  });
  onWaitingChange((id) => {
    awaitNews(id, announce);
    redraw(PRESENCE);
  });
  redraw(PRESENCE);
}

export function registerTray(): void {
  registerChime();
  Hooks.once("ready", () => {
    if (!isNewerWorld()) startTray();
  });
}
