// The strip is in front of the windows, so a title bar behind it could be neither dragged nor closed.

import { mainPage } from "../foundry";

type App = foundry.applications.api.ApplicationV2.Any;

/** Our windows and the journals. A dialog is in front of the strip, and other packages' windows are not ours to move. */
const MOVABLE = ":is(.sid, .journal-sheet):not(.sid-prompt)";

/** Where the strip stood when each window was last looked at. Until it moves, a window stays where its user drags it. */
const lastSeen = new WeakMap<Element, string>();

function isTitleBarBehind({ element }: App, strip: DOMRect): boolean {
  const bar = element.querySelector(".window-header")?.getBoundingClientRect();
  if (!bar) return false;
  return bar.left < strip.right && strip.left < bar.right && bar.top < strip.bottom && strip.top < bar.bottom;
}

/** Moves a window down to `top`. One that can be resized gets shorter, if it would not fit otherwise. */
function moveDown(app: App, top: number): void {
  const room = innerHeight - top;
  const mustShrink = app.options.window.resizable && app.element.offsetHeight > room;
  app.setPosition(mustShrink ? { top, height: room } : { top });
}

/** Moves a window below the strip if it has opened behind it, or if the strip has come over its title bar. */
export function uncoverTitleBars(strip: DOMRect, gap: number): void {
  const stripPlace = [strip.left, strip.top, strip.right, strip.bottom].join();
  for (const element of mainPage().querySelectorAll<HTMLElement>(`body > ${MOVABLE}`)) {
    const app = foundry.applications.instances.get(element.id);
    const isPlaced = !!element.style.top;
    if (!app || !isPlaced || lastSeen.get(element) === stripPlace) continue;
    lastSeen.set(element, stripPlace);
    if (isTitleBarBehind(app, strip)) moveDown(app, strip.bottom + gap);
  }
}
