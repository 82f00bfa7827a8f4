import { follow, patchHTML, unfollow, watch } from "../applications/shared";
import { templatePath } from "../foundry";
import { cardWithId } from "./card";

const NEAR_THE_END_PX = 50;

/** Every element that shows a message: in the log, in pop-outs and in notifications. */
const copies = new Map<string, WeakRef<HTMLElement>[]>();
const drawn = new WeakMap<HTMLElement, string>();
let templates: Promise<unknown> | undefined;

/** The parts of cards whose action is on its way, as `<message id> <row>`. */
export const busy = new Set<string>();

export function loadCardTemplates(names: string[]): void {
  const all = ["chat/card", "chat/roll", "chat/status", "chat/who", ...names];
  const partials = all.map((name) => [`sid.${name.replace(/.*\//, "")}`, templatePath(name)] as const);
  templates = foundry.applications.handlebars.loadTemplates(Object.fromEntries(partials));
}

export const cardTemplates = () => templates;

/** The message and the row that a control belongs to. A card can be drawn inside another. */
export function placeOf(control: Element) {
  const scope = control.closest<HTMLElement>("[data-row], [data-card]");
  const id = control.closest<HTMLElement>("[data-card]")?.dataset.card ?? "";
  return { id, scope, row: scope?.dataset.row, key: `${id} ${scope?.dataset.row ?? ""}` };
}

const copiesOf = (id: string) => copies.get(id)?.flatMap((copy) => copy.deref() ?? []) ?? [];

export function markBusy(id: string, elements = copiesOf(id)): void {
  for (const control of elements.flatMap((element) => [...element.querySelectorAll("[data-do]")]))
    control.ariaBusy = busy.has(placeOf(control).key) ? "true" : null;
}

function fill(element: HTMLElement, html: string): void {
  const content = element.querySelector(".message-content");
  if (!content || drawn.get(element) === html) return;
  // Core scrolls the log for a new message, but not when a card grows its next button.
  const log = content.closest(".chat-scroll");
  const isAtEnd = log && log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END_PX;
  patchHTML(content, html);
  drawn.set(element, html);
  if (isAtEnd) log.scrollTop = log.scrollHeight;
}

async function draw(id: string, elements: HTMLElement[]): Promise<void> {
  await templates;
  const card = cardWithId(id);
  if (!card?.isShown) return;
  const { context } = card;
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
  copies.set(
    id,
    [...copiesOf(id), element].map((copy) => new WeakRef(copy)),
  );
  follow(id, () => draw(id, copiesOf(id)));
  return draw(id, [element]).catch(console.error);
}

export function forgetCopies(id: string): void {
  copies.delete(id);
  unfollow(id);
}
