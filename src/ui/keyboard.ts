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

/** Takes the focus off the control that a pointer has just used, unless the user is still typing or choosing in it. */
function releaseFocus(root: HTMLElement, event: Event): void {
  const focused = focusedIn(root);
  if (!focused) return;
  const isPicked = event.type === "change" && focused.matches("select");
  if (!isPicked && focused.matches(KEEPS_FOCUS)) return;
  // A dialog's body is no control, and still hears Enter and Escape.
  const body = focused.closest<HTMLElement>(".sid-prompt-body");
  if (body) body.focus({ preventScroll: true });
  else focused.blur();
}

/** Gives the keys back to core after a pointer's gesture, and keeps Tab and Space for the focused control. */
export function shareKeyboard(root: HTMLElement): void {
  let byPointer = false;
  function afterGesture(event: Event): void {
    if (byPointer) releaseFocus(root, event);
  }
  for (const type of ["click", "auxclick", "dragend", "change"]) root.addEventListener(type, afterGesture, true);
  root.addEventListener("pointerdown", () => (byPointer = true), true);
  root.addEventListener("keydown", (event) => {
    if (event.key !== "Shift") byPointer = false;
    const pressesButton = event.key === " " && eventTarget(event, "button, summary");
    if (pressesButton || event.key === "Tab") event.stopPropagation();
  });
}

/** The focused control, then each element of ours that contains it, innermost first. */
function focusPathIn(root: Element): HTMLElement[] {
  const path: HTMLElement[] = [];
  let element: HTMLElement | null | undefined = focusedIn(root);
  while (element) {
    path.push(element);
    element = element.parentElement?.closest<HTMLElement>(".sid, .sid *");
  }
  return path;
}

/**
 * Returns a function that puts the focus back where it is now. If that control is gone by then, the focus goes to the
 * element that contained it: Tab goes on from there, and a repeated key presses nothing.
 */
export function rememberFocus(root: Element): () => void {
  const path = focusPathIn(root);
  return () => {
    const target = path.find((element) => element.isConnected && !element.matches(":disabled"));
    if (!target || target === target.ownerDocument.activeElement || target === target.ownerDocument.body) return;
    if (target.tabIndex < 0 && !target.isContentEditable) target.tabIndex = -1;
    target.focus({ preventScroll: true });
  };
}
