import { checkLabel, followLink, noiseOfLink } from "../features/clicks/link-targets";
import { findOnPages, SYSTEM_ID, t } from "../foundry";
import { follow, LINK, linkView, shareKeyboard, whileBusy } from "../ui";
import { noiseMark } from "./hud-noise";

/** The name under which the links' marks are redrawn. Core does not draw a journal again when a hunter comes. */
const LINKS = "links";

/** Has a link say how much noise it makes, or no longer say so. */
function showNoise(link: HTMLElement): void {
  const { command = "", words = "" } = link.dataset;
  const noise = noiseOfLink(command, words);
  link.querySelector(".sid-noise")?.remove();
  if (!noise) return;
  const label = t("SID.Hunt.makesNoise", { noise });
  const mark = Object.assign(noiseMark(noise), { role: "img", ariaLabel: label });
  mark.dataset.tooltipText = label;
  link.append(mark);
}

function draw(match: RegExpMatchArray): Promise<HTMLElement> {
  const { command, words, icon = "", tooltip, label } = linkView(match);
  const link = Object.assign(document.createElement("a"), {
    className: "sid-link",
    role: "button",
    tabIndex: 0,
    innerHTML: `<i class="fa-solid fa-${icon}" inert></i>`,
  });
  Object.assign(link.dataset, { command, words, tooltipText: tooltip });
  const hasOwnLabel = !!match[3];
  link.append(command === "prova" && !hasOwnLabel ? checkLabel(words) : label);
  showNoise(link);
  return Promise.resolve(link);
}

function press(link: HTMLElement, event: MouseEvent | KeyboardEvent): void {
  if ("key" in event && event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  event.stopPropagation();
  const { command = "", words = "" } = link.dataset;
  void whileBusy(link, () => followLink(command, words, { event }));
}

function activate(element: HTMLElement): void {
  const link = element.querySelector("a");
  if (!link) return;
  shareKeyboard(link);
  link.onclick = (event) => press(link, event);
  link.onkeydown = (event) => press(link, event);
}

export function registerLinks(): void {
  const links = {
    id: `${SYSTEM_ID}-link`,
    pattern: new RegExp(LINK),
    enricher: draw,
    onRender: activate,
  };
  CONFIG.TextEditor.enrichers.push(links);
  follow(LINKS, () => {
    findOnPages("a.sid-link").forEach(showNoise);
    return Promise.resolve();
  });
}
