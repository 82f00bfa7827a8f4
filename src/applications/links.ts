import { checkLabel, followLink } from "../features/clicks/link-targets";
import { SYSTEM_ID } from "../foundry";
import { LINK, linkView, shareKeyboard, whileBusy } from "../ui";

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
  return Promise.resolve(link);
}

function follow(link: HTMLElement, event: MouseEvent | KeyboardEvent): void {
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
  link.onclick = (event) => follow(link, event);
  link.onkeydown = (event) => follow(link, event);
}

export function registerLinks(): void {
  const links = {
    id: `${SYSTEM_ID}-link`,
    pattern: new RegExp(LINK),
    enricher: draw,
    onRender: activate,
  };
  CONFIG.TextEditor.enrichers.push(links);
}
