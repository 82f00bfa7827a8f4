// v14's detached windows. Evidence: foundryvtt issue 13128; dnd5e's `body.detached`; Crucible's `openDetachedWindow`.
import { Hooks } from "../../core/hooks.js";
import { h } from "../dom.js";

const windows = new Map();

const linkStyles = (page, { href }) =>
  new Promise((onload) => page.head.append(h("link", { rel: "stylesheet", href, onload })));

/**
 * Opens a browser window and gives its document, which has the main one's styles and theme. Unconfirmed, so the harsher
 * reading: it gets none of the body's other attributes, and follows no later change.
 */
export async function openDetached(id) {
  const popup = window.open("", id, "popup,width=900,height=800");
  const page = popup.document;
  page.documentElement.lang = document.documentElement.lang;
  page.body.classList.add(...document.body.classList, "detached");
  page.head.append(...[...document.querySelectorAll("style")].map((style) => style.cloneNode(true)));
  await Promise.all([...document.querySelectorAll("link[rel=stylesheet]")].map((link) => linkStyles(page, link)));
  // For tests only, which reach the table through every page.
  popup.practiceTable = globalThis.practiceTable;
  windows.set(id, popup);
  Hooks.callAll("openDetachedWindow", id, popup);
  return page;
}

export function closeDetached(id) {
  const popup = windows.get(id);
  windows.delete(id);
  popup.close();
  Hooks.callAll("closeDetachedWindow", id, popup);
}
