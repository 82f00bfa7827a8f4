import { attempt, SYSTEM_ID, t } from "../foundry";
import { onDemand, shareKeyboard } from "./shared";

/** A link keeps the words that were typed, and looks them up when it is clicked. */
async function draw([, command = "", words = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  const isCheck = command.toLowerCase() === "prova";
  const link = Object.assign(document.createElement("a"), {
    className: "sid-link",
    role: "button",
    tabIndex: 0,
    innerHTML: `<i class="fa-solid fa-${isCheck ? "dice-d20" : "magnifying-glass"}" inert></i>`,
  });
  const tooltipText = t(isCheck ? "TYPES.ChatMessage.check" : "TYPES.ChatMessage.search");
  Object.assign(link.dataset, { [isCheck ? "check" : "supply"]: words, tooltipText });
  link.append(label ?? (isCheck ? await onDemand(({ checkLabel }) => checkLabel(words)) : words.trim()));
  return link;
}

function activate(element: HTMLElement): void {
  const link = element.querySelector("a");
  if (!link) return;
  shareKeyboard(link);
  link.onclick = link.onkeydown = (event: MouseEvent | KeyboardEvent) => {
    if ("key" in event && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    void attempt(() => onDemand(({ followLink }) => followLink(link, event)));
  };
}

/** `[[/prova medicina 15]]` and `[[/scorte Infermeria]]`, each with an optional `{label}`. */
export function registerLinks(): void {
  const links = {
    id: `${SYSTEM_ID}-link`,
    pattern: /\[\[\s*\/(prova|scorte)\s(.{1,200}?)\]\](?!\])(?:\{([^}]+)\})?/gi,
    enricher: draw,
    onRender: activate,
  };
  CONFIG.TextEditor.enrichers.push(links);
}
