// Toasts and tooltips. Both render HTML, so a user's text must be escaped or go in `data-tooltip-text`.
import { game, strict } from "../../core/state.js";
import { h, parseHTML } from "../dom.js";

const TOAST_TIME = 5000;
const TOOLTIP_DELAY = 400;

/** Every notification so far, as the user read it. */
export const notified = [];

/** Returns a function that removes the toast. */
export function notify({ type, text }, { permanent } = {}) {
  const list = document.querySelector("#notifications") ?? document.body.appendChild(h("ol", { id: "notifications" }));
  const toast = list.appendChild(h("li", { class: `notification ${type}` }, parseHTML(text)));
  notified.push({ type, text: toast.textContent });
  const remove = () => toast.remove();
  if (!permanent) setTimeout(remove, TOAST_TIME);
  return remove;
}

/** Evidence: dnd5e's and Draw Steel's templates. An empty `data-tooltip` shows the `aria-label`. */
function tooltipOf({ dataset: { tooltip, tooltipText, tooltipHtml }, ariaLabel }) {
  if (tooltipHtml) return parseHTML(tooltipHtml);
  return tooltipText || (tooltip ? parseHTML(game.i18n.localize(tooltip)) : ariaLabel);
}

export function activateTooltips() {
  const tooltip = document.body.appendChild(
    h("aside", { id: "tooltip", role: "tooltip", class: "themed theme-dark", hidden: true }),
  );
  let timer;
  const deactivate = () => {
    clearTimeout(timer);
    tooltip.hidden = true;
  };
  const show = (element) => {
    const content = element.isConnected && tooltipOf(element);
    if (!content) return;
    tooltip.replaceChildren(content);
    tooltip.className = `themed theme-dark active ${element.closest("[data-tooltip-class]")?.dataset.tooltipClass ?? ""}`;
    Object.assign(tooltip, { hidden: false }).style.left = 0;
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = tooltip;
    // Evidence: dnd5e's templates.
    if (element.dataset.tooltipDirection === "LEFT" && left > offsetWidth + 10) {
      Object.assign(tooltip.style, { left: `${left - offsetWidth - 6}px`, top: `${top}px` });
      return;
    }
    tooltip.style.left = `${Math.max(4, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth - 4))}px`;
    tooltip.style.top = `${bottom + offsetHeight + 6 < innerHeight ? bottom + 6 : top - offsetHeight - 6}px`;
  };
  document.addEventListener("pointerdown", deactivate);
  document.addEventListener("pointerover", (event) => {
    deactivate();
    const element = event.target.closest?.("[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (element) timer = setTimeout(() => show(element), TOOLTIP_DELAY);
  });
  game.tooltip = strict("game.tooltip", { deactivate });
}
