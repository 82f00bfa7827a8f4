import { game } from "../core/state.js";

/** Builds an element. `onclick` and the like are listeners; a child string is text. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined && value !== null)
      element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const icon = (classes) =>
  h("i", { class: classes.includes("fa-") ? classes : `fa-solid fa-${classes}`, inert: true });

export function iconButton(name, label, attributes) {
  return h("button", { type: "button", "aria-label": label, "data-tooltip-text": label, ...attributes }, icon(name));
}

export function parseHTML(html) {
  const template = h("template");
  template.innerHTML = html;
  return template.content;
}

/** The table's own words, which are not core's and so are not in game.i18n. */
export const say = (italian, english) => (game.i18n.lang === "it" ? italian : english);

/** Follows a pressed pointer until it is released. Both callbacks get the distance from the start. */
export function followPointer(start, onMove, onEnd = () => {}) {
  const gesture = new AbortController();
  const distance = (event) => [event.clientX - start.clientX, event.clientY - start.clientY];
  window.addEventListener("pointermove", (event) => onMove(...distance(event)), gesture);
  const release = (event) => {
    gesture.abort();
    onEnd(...distance(event));
  };
  window.addEventListener("pointerup", release, gesture);
}

export const dragData = (data) => (event) => event.dataTransfer.setData("text/plain", JSON.stringify(data));

/** Entries are `{label, action}`. */
export function contextMenu(event, entries) {
  event.preventDefault();
  document.querySelector("#context-menu")?.remove();
  if (!entries.length) return;
  const item = ({ label, action }) => h("button", { type: "button", onclick: action }, label);
  const menu = h("nav", { id: "context-menu" }, entries.map(item));
  document.body.append(menu);
  menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
  document.addEventListener("click", () => menu.remove(), { once: true });
}

export function saveDataToFile(data, type, filename) {
  const href = URL.createObjectURL(new Blob([data], { type }));
  h("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

export const readTextFromFile = (file) => file.text();
