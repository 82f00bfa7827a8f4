import { templatePath } from "../foundry";
import { follow, patchHTML, unfollow, watch } from "../ui";
import { cardWithId, type View } from "./card";
import { thrownOn } from "./thrown";

const NEAR_THE_END_PX = 50;

/** Every element that shows a message: in the log, in pop-outs and in notifications. */
const copies = new Map<string, Set<WeakRef<HTMLElement>>>();
/** The HTML that each copy was last drawn with. */
const drawn = new WeakMap<HTMLElement, string>();
let templates: Promise<unknown> | undefined;

/** The parts of cards whose action is on its way, as `<message id> <row>`. */
export const busy = new Set<string>();

export function loadCardTemplates(names: string[]): void {
  const all = ["chat/card", "chat/roll", "chat/status", "chat/thrown", "chat/who", ...names];
  const partials = all.map((name) => [`sid.${name.replace(/.*\//, "")}`, templatePath(name)] as const);
  templates = foundry.applications.handlebars.loadTemplates(Object.fromEntries(partials));
}

export const cardTemplates = () => templates;

/** The message and the row that a control belongs to. A card can be drawn inside another. */
export function locateControl(control: Element) {
  const scope = control.closest<HTMLElement>("[data-row], [data-card]");
  const id = control.closest<HTMLElement>("[data-card]")?.dataset.card ?? "";
  return { id, scope, row: scope?.dataset.row, key: `${id} ${scope?.dataset.row ?? ""}` };
}

/** The elements that show a message. `deref()` delays garbage collection, so call this only when redrawing. */
function copiesOf(id: string): HTMLElement[] {
  const all = copies.get(id) ?? new Set();
  for (const copy of all) {
    if (!copy.deref()) all.delete(copy);
  }
  return [...all].flatMap((copy) => copy.deref() ?? []);
}

export function markBusy(id: string, elements = copiesOf(id)): void {
  const controls = elements.flatMap((element) => [...element.querySelectorAll("[data-do]")]);
  for (const control of controls) control.ariaBusy = busy.has(locateControl(control).key) ? "true" : null;
}

const measuredLogs = new Set<Element>();

/**
 * Keeps the log scrolled to its end when a card grows, which core does only for a new message. Measuring forces a
 * layout, so each log is measured once a frame.
 */
function keepAtEnd(log: Element | null): void {
  if (!log || measuredLogs.has(log)) return;
  measuredLogs.add(log);
  const { scrollHeight, scrollTop, clientHeight } = log;
  // A detached log goes on drawing frames while the main window is out of sight.
  log.ownerDocument.defaultView?.requestAnimationFrame(() => {
    measuredLogs.delete(log);
    const wasAtEnd = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
    if (wasAtEnd && log.scrollTop >= scrollTop) log.scrollTop = log.scrollHeight;
  });
}

function fill(element: HTMLElement, html: string): void {
  const content = element.querySelector(".message-content");
  if (!content || drawn.get(element) === html) return;
  keepAtEnd(content.closest(".chat-scroll"));
  if (drawn.has(element)) patchHTML(content, html);
  else content.innerHTML = html;
  drawn.set(element, html);
}

async function draw(id: string, elements: HTMLElement[]): Promise<void> {
  await templates;
  const card = cardWithId(id);
  if (!card?.isShown) return;
  const context: View = { ...card.context, thrown: thrownOn(card) };
  watch(id, context.watches);
  const html = await foundry.applications.handlebars.renderTemplate(templatePath("chat/card"), context);
  for (const element of elements) {
    fill(element, html);
    element.style.display = context.retired ? "none" : "";
  }
  if (busy.size) markBusy(id, elements);
}

/** Draws a card in a new element, and keeps it up to date. One malformed card does not stop the log. */
export function addCopy(id: string, element: HTMLElement): Promise<void> {
  const known = copies.get(id) ?? new Set();
  known.add(new WeakRef(element));
  copies.set(id, known);
  follow(id, () => draw(id, copiesOf(id)));
  return draw(id, [element]).catch(console.error);
}

export function forgetCopies(id: string): void {
  copies.delete(id);
  unfollow(id);
}
