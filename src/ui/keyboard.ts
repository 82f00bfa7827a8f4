// Core ignores its keys, such as T, while a control in a form has the focus. Anywhere else it takes Tab and Space for
// itself, so a keyboard user whose focus is dropped has no way back.

import { eventTarget, isElement } from "../foundry";

/** What keeps the focus after a click: text being typed, and a menu that is open. */
const KEEPS_FOCUS = ":read-write, textarea, select";

function focusedIn(root: Element): HTMLElement | undefined {
  const focused = root.ownerDocument.activeElement;
  return isElement(focused) && root.contains(focused) ? focused : undefined;
}

export const hasFocus = (root: Element): boolean => !!focusedIn(root);

/** Gives the keys back to core after a pointer's gesture, and keeps Tab and Space for the control that has the focus. */
export function shareKeyboard(root: HTMLElement): void {
  let byPointer = false;
  const release = ({ type }: Event) => {
    const focused = byPointer ? focusedIn(root) : undefined;
    const isPicked = type === "change" && focused?.matches("select");
    if (!focused || (!isPicked && focused.matches(KEEPS_FOCUS))) return;
    // A dialog's body is no control, and still hears Enter and Escape.
    const body = focused.closest<HTMLElement>(".sid-prompt-body");
    if (body) body.focus({ preventScroll: true });
    else focused.blur();
  };
  for (const type of ["click", "auxclick", "dragend", "change"]) root.addEventListener(type, release, true);
  root.addEventListener("pointerdown", () => (byPointer = true), true);
  root.addEventListener("keydown", (event) => {
    if (event.key !== "Shift") byPointer = false;
    const presses = event.key === " " && eventTarget(event, "button, summary");
    if (presses || event.key === "Tab") event.stopPropagation();
  });
}

/**
 * Returns what puts the focus back where it is now. If that control is gone by then, the focus goes to what held it:
 * Tab goes on from there, and a repeated key presses nothing.
 */
export function rememberFocus(root: Element): () => void {
  const path: HTMLElement[] = [];
  for (let node = focusedIn(root); node; node = node.parentElement?.closest<HTMLElement>(".sid, .sid *") ?? undefined)
    path.push(node);
  return () => {
    const place = path.find((node) => node.isConnected && !node.matches(":disabled"));
    if (!place || place === place.ownerDocument.activeElement || place === place.ownerDocument.body) return;
    if (place.tabIndex < 0 && !place.isContentEditable) place.tabIndex = -1;
    place.focus({ preventScroll: true });
  };
}
