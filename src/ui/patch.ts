// Replacing a window's or a card's HTML drops half-typed text, the caret, an open list and a click that has begun.
// We change only what differs, so all of those stay where the user left them.

import { isElement, isTag } from "../foundry";
import { rememberFocus } from "./keyboard";

function keyOf(node: Node): string {
  if (!isElement(node)) return node.nodeName;
  const { key, row, action, do: act } = node.dataset;
  const own = isTag(node, "option") ? node.value : node.getAttribute("name");
  return `${node.nodeName} ${key ?? row ?? own ?? action ?? act ?? node.classList[0] ?? ""}`;
}

/** Shows the value that the field was last drawn with. */
export function resetField(field: HTMLInputElement | HTMLSelectElement): void {
  if (isTag(field, "select")) for (const option of field.options) option.selected = option.defaultSelected;
  else if (["checkbox", "radio"].includes(field.type)) field.checked = field.defaultChecked;
  else if (field.value !== field.defaultValue) {
    field.value = field.defaultValue;
    if (field.matches(":focus")) field.select();
  }
}

export const openEditorsIn = (root: Element): Element[] =>
  [...root.querySelectorAll("prose-mirror")].filter((editor) => "open" in editor && editor.open);

function patchAttributes(old: Element, fresh: Element): void {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "aria-busy" && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
}

function patchInput(old: HTMLInputElement, fresh: HTMLInputElement): void {
  const { value } = old;
  const isBeingTyped = old.type === "text" && old.matches(":focus") && value !== old.defaultValue;
  const changed = old.defaultValue !== fresh.defaultValue || old.defaultChecked !== fresh.defaultChecked;
  patchAttributes(old, fresh);
  if (!changed || isBeingTyped) return;
  resetField(old);
  // Whoever has just tabbed in expects the next key to replace the value.
  if (old.value !== value && old.matches(":focus")) old.select();
}

/** Children are matched by `data-key`, row, name, action or first class, and then by their order. */
function patchChildren(old: Element, fresh: Element): void {
  const spare = new Map<string, ChildNode[]>();
  for (const node of old.childNodes) {
    const alike = spare.get(keyOf(node));
    if (alike) alike.push(node);
    else spare.set(keyOf(node), [node]);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    const match = spare.get(keyOf(node))?.shift();
    return match ? patch(match, node) : node;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  let next = old.firstChild;
  for (const node of wanted) {
    // Text moves around an element, never the reverse: an element that is moved loses the focus.
    while (isElement(node) && next && !isElement(next)) next = next.nextSibling;
    if (node === next) next = node.nextSibling;
    else old.insertBefore(node, next);
  }
}

/** Makes `old` look like `fresh`, and returns whichever of the two is now in the page. */
export function patch(old: ChildNode, fresh: ChildNode): ChildNode {
  if (old.isEqualNode(fresh)) return old;
  if (!(isElement(old) && isElement(fresh))) old.nodeValue = fresh.nodeValue;
  else if (isTag(old, "input") && isTag(fresh, "input")) patchInput(old, fresh);
  else if (old.hasAttribute("data-prose")) {
    // Rich text manages its own insides. It is replaced whole, and never while its editor is open.
    const same = old.getAttribute("data-prose") === fresh.getAttribute("data-prose");
    if (same || openEditorsIn(old).length) return old;
    old.replaceWith(fresh);
    return fresh;
  } else {
    const chosen = () => old.querySelector("option[selected]")?.getAttribute("value");
    const before = isTag(old, "select") && chosen();
    patchAttributes(old, fresh);
    patchChildren(old, fresh);
    if (isTag(old, "select") && before !== chosen()) resetField(old);
  }
  return old;
}

/** Makes an element's content match some HTML. */
export function patchHTML(element: Element, html: string): void {
  const fresh = Object.assign(element.ownerDocument.createElement("div"), { innerHTML: html });
  const restoreFocus = rememberFocus(element);
  patchChildren(element, fresh);
  restoreFocus();
}
