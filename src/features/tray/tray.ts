import { busyAction, FixedPanel, follow, hasFocus, prompt, redraw } from "../../ui";
import { cardTemplates, listenTo, markBusy, onWaitingChange } from "../../chat";
import { isNewerWorld } from "../../data";
import { listen, type RenderOptions, serialize, t, templatePath } from "../../foundry";
import { chime, registerChime, toggleChime } from "./chime";
import { awaitNews, noteOldTasks, noteOwnAction } from "./news";
import { dismiss } from "./pending";
import { trayEntries, trayView } from "./view";

/** The name under which the tray's coming and going is redrawn. */
const PRESENCE = "tray";

const keyOf = (control: HTMLElement) => control.closest<HTMLElement>("[data-key]")?.dataset.key;

/** Asks before dismissing every entry. A task that arrives while the question is open is kept. */
function confirmDismissAll({ entries }: Tray): Promise<void> {
  return prompt({
    id: "dismissAll",
    title: t("SID.Tray.title"),
    template: "shared/confirm",
    width: 340,
    context: () => ({ text: t("SID.Tray.confirmDismissAll"), button: t("SID.Tray.dismissAll") }),
    submit: () => dismiss(entries),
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
        control.closest("[data-key]")?.scrollIntoView({ block: "nearest" });
      }),
      sound: busyAction(toggleChime),
      dismiss: busyAction(({ entries }: Tray, control) => dismiss(entries.filter(({ key }) => key === keyOf(control)))),
      dismissAll: busyAction(confirmDismissAll),
    },
  };

  static override PARTS = { body: { template: templatePath("tray/tray") } };

  isFolded = false;
  /** The key of the entry that the Master is answering for someone else. */
  #opened: string | undefined;
  readonly #seen = new WeakSet<Element>();

  get entries() {
    return Object.values(trayEntries(this.#opened)).flat();
  }

  protected override async _prepareContext() {
    await cardTemplates();
    return { ...trayView(this.#opened), isFolded: this.isFolded };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenTo(PRESENCE, this.element, () => markBusy("", this.rendered ? [this.element] : []));
  }

  protected override async _onRender(context: object, options: RenderOptions) {
    await super._onRender(context, options);
    markBusy("", [this.element]);
    this.#showNewest();
  }

  /** A new entry goes last, so that no button moves. The list scrolls to it, unless the list is in use. */
  #showNewest(): void {
    const fresh = [...this.element.querySelectorAll(".sid-tray-entry")].filter((entry) => !this.#seen.has(entry));
    for (const entry of fresh) this.#seen.add(entry);
    if (!this.element.matches(":hover") && !hasFocus(this.element)) fresh.at(-1)?.scrollIntoView({ block: "nearest" });
  }
}

function startTray(): void {
  const tray = new Tray();
  async function show(): Promise<void> {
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
