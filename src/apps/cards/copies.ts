import { asCard, Card } from "../../data/cards/card";
import { templatePath } from "../../foundry/system";
import { viewOf } from "./views";

const PARTIALS = "ask blow check defence find item loot opposed request row ruling search status throw who".split(" ");

const NEAR_THE_END_PX = 50;

/** Every element that shows a message: in the log, in pop-outs and in notifications. */
const copies = new Map<string, WeakRef<HTMLElement>[]>();
const painted = new WeakMap<HTMLElement, string>();
const watches = new Map<string, unknown[]>();
const due = new Set<string>();
let templates: Promise<unknown> | undefined;

/** The parts of cards whose action is on its way, as `<message id> <row>`. */
export const busy = new Set<string>();

export function loadCardTemplates(): Promise<unknown> {
  const paths = Object.fromEntries(PARTIALS.map((name) => [`sid.${name}`, templatePath(`cards/${name}`)]));
  return (templates ??= foundry.applications.handlebars.loadTemplates({
    ...paths,
    "sid.card": templatePath("cards/card"),
  }));
}

/** The message and the row that a control belongs to. A card can be drawn inside another. */
export function placeOf(control: Element) {
  const scope = control.closest<HTMLElement>("[data-row], [data-card]");
  const id = control.closest<HTMLElement>("[data-card]")?.dataset.card ?? "";
  return { id, scope, row: scope?.dataset.row, key: `${id} ${scope?.dataset.row ?? ""}` };
}

const liveCopies = (id: string) => copies.get(id)?.flatMap((copy) => copy.deref() ?? []) ?? [];

function markBusyIn(element: HTMLElement): void {
  for (const control of element.querySelectorAll("[data-do]"))
    control.ariaBusy = busy.has(placeOf(control).key) ? "true" : null;
}

export function markBusy(id: string): void {
  liveCopies(id).forEach(markBusyIn);
}

/** Swaps a card's HTML, keeping what its viewer has opened, typed and focused. */
function swap(content: Element, html: string): void {
  const keyOf = (control: Element) =>
    `${placeOf(control).key} ${["name", "data-do", "class", control.tagName === "BUTTON" ? "value" : "id"].map((name) => control.getAttribute(name)).join()}`;
  const controls = () => [...content.querySelectorAll<HTMLElement>("details, summary, input, select, button")];
  const before = new Map(controls().map((control) => [keyOf(control), control]));
  const focused = content.ownerDocument.activeElement;
  // Core scrolls the log for a new message, but not when a card grows its next button.
  const log = content.closest(".chat-scroll");
  const follows = log && log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END_PX;
  content.innerHTML = html;
  for (const control of controls()) {
    const old = before.get(keyOf(control));
    if (!old) continue;
    if (old.hasAttribute("open")) control.setAttribute("open", "");
    // A field that acts by itself shows what is stored. Any other is the viewer's own, unless its proposal changed.
    if (!control.dataset.do && "value" in old && "value" in control && old.outerHTML === control.outerHTML)
      control.value = old.value;
    if (old === focused) control.focus({ preventScroll: true });
  }
  if (follows) log.scrollTop = log.scrollHeight;
}

async function paint(id: string, elements: HTMLElement[]): Promise<void> {
  await loadCardTemplates();
  const card = asCard(game.messages.get(id), Card);
  if (!card?.isShown) return;
  const view = viewOf(card);
  if (view.watches?.some(Boolean)) watches.set(id, view.watches);
  else watches.delete(id);
  const html = await foundry.applications.handlebars.renderTemplate(templatePath("cards/card"), { ...view, id });
  for (const element of elements) {
    const content = element.querySelector(".message-content");
    if (content && painted.get(element) !== html) swap(content, html);
    painted.set(element, html);
    element.style.display = view.retired ? "none" : "";
    if (busy.size) markBusyIn(element);
  }
}

/** One malformed card must not take the log with it. */
const paintSafely = (id: string, elements: HTMLElement[]) => paint(id, elements).catch(console.error);

export function addCopy(id: string, element: HTMLElement): Promise<void> {
  copies.set(
    id,
    [...liveCopies(id), element].map((copy) => new WeakRef(copy)),
  );
  return paintSafely(id, [element]);
}

export function forgetCopies(id: string): void {
  copies.delete(id);
  watches.delete(id);
}

export function repaint(id: string): void {
  if (!copies.has(id) || due.has(id)) return;
  due.add(id);
  queueMicrotask(() => {
    due.delete(id);
    void paintSafely(id, liveCopies(id));
  });
}

/** Repaints only the cards that show something of an actor, or of the selection. */
export function repaintWatchers(subject: string | undefined): void {
  if (subject) for (const [id, watched] of watches) if (watched.includes(subject)) repaint(id);
}

export function repaintAll(): void {
  for (const id of copies.keys()) repaint(id);
}
