// Replacing a window's or a card's HTML drops half-typed text, the caret, an open list and a click that has begun.
// We change only what differs, so all of those stay where the user left them.

import { isElement, isTag } from "../foundry";
import { rememberFocus } from "./keyboard";

/** Names a node, so that its old and its fresh version can be paired. */
function keyOf(node: Node): string {
  if (!isElement(node)) return node.nodeName;
  const { key, row, action, do: act } = node.dataset;
  const name = isTag(node, "option") ? node.value : node.getAttribute("name");
  return `${node.nodeName} ${key ?? row ?? name ?? action ?? act ?? node.classList[0] ?? ""}`;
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

function childrenByKey(parent: Element): Map<string, ChildNode[]> {
  const children = new Map<string, ChildNode[]>();
  for (const node of parent.childNodes) {
    const key = keyOf(node);
    const alike = children.get(key);
    if (alike) alike.push(node);
    else children.set(key, [node]);
  }
  return children;
}

/** Children are matched by `data-key`, row, name, action or first class, and then by their order. */
function patchChildren(old: Element, fresh: Element): void {
  const spare = childrenByKey(old);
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

const selectedValueOf = (select: Element) => select.querySelector("option[selected]")?.getAttribute("value");

/** The user's choice stays, unless the option that is drawn as selected has changed. */
function patchSelect(old: HTMLSelectElement, fresh: Element): void {
  const before = selectedValueOf(old);
  patchAttributes(old, fresh);
  patchChildren(old, fresh);
  if (selectedValueOf(old) !== before) resetField(old);
}

/** Rich text manages its own insides. It is replaced whole, and never while its editor is open. */
function patchProse(old: Element, fresh: Element): Element {
  const isSame = old.getAttribute("data-prose") === fresh.getAttribute("data-prose");
  if (isSame || openEditorsIn(old).length) return old;
  old.replaceWith(fresh);
  return fresh;
}

/** Makes `old` look like `fresh`, and returns whichever of the two is now in the page. */
export function patch(old: ChildNode, fresh: ChildNode): ChildNode {
  if (old.isEqualNode(fresh)) return old;
  if (!(isElement(old) && isElement(fresh))) {
    old.nodeValue = fresh.nodeValue;
    return old;
  }
  if (old.hasAttribute("data-prose")) return patchProse(old, fresh);
  if (isTag(old, "input") && isTag(fresh, "input")) {
    patchInput(old, fresh);
  } else if (isTag(old, "select")) {
    patchSelect(old, fresh);
  } else {
    patchAttributes(old, fresh);
    patchChildren(old, fresh);
  }
  return old;
}

/** Makes an element's content match some HTML. */
export function patchHTML(element: Element, html: string): void {
  const fresh = element.ownerDocument.createElement("div");
  fresh.innerHTML = html;
  const restoreFocus = rememberFocus(element);
  patchChildren(element, fresh);
  restoreFocus();
}
