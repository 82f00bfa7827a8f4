import { isElement, mainPage, type RenderOptions } from "../foundry";
import { keepPlaced, placePanels, placeSoon } from "./panel-layout";
import { SidWindow } from "./window";

/** Every window that is no dialog, of either of core's two kinds of application. */
const WINDOWS = ":is(.application, .window-app):not(.dialog, .sid-prompt)";

/**
 * Keeps a panel one layer above the front window. A dialog in front of that window is on the same layer or higher,
 * and comes later in the page, so it covers the panel. Returns the function that stops it.
 */
function keepAboveWindows(panel: HTMLElement): () => void {
  const { body } = mainPage();
  const observer = new MutationObserver(restack);
  function restack(): void {
    const windows = [...body.children].filter(isElement).filter((child) => child.matches(WINDOWS));
    const front = Math.max(0, ...windows.map(({ style }) => Number(style.zIndex) || 0));
    panel.style.setProperty("--sid-layer", String(front + 1));
    for (const each of windows) observer.observe(each, { attributeFilter: ["style"] });
    // A sheet that opens, moves or closes can change the tray's place.
    placeSoon();
  }
  observer.observe(body, { childList: true });
  restack();
  return () => observer.disconnect();
}

/** The base of the strip and the tray: a panel with no frame, which no window but a dialog covers. */
export class FixedPanel extends SidWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["sid"],
    window: { frame: false, positioned: false },
  };

  protected override _insertElement(element: HTMLElement): void {
    mainPage().body.prepend(element);
    this.whenClosed(keepPlaced(element));
    this.whenClosed(keepAboveWindows(element));
  }

  protected override async _onRender(context: object, options: RenderOptions) {
    await super._onRender(context, options);
    placePanels();
  }

  /** A panel's layer follows the windows', so it takes no turn among them. */
  override bringToFront(): void {
    return;
  }
}
