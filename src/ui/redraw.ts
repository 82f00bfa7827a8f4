// The one way in which cards and windows follow what is not their own document.

import { onWrite } from "../foundry";

/** Watched by whatever shows the selected tokens. */
export const SELECTION = "selection";

/** Watched by whatever lists the tokens that were made from an actor. */
export const tokensMadeFrom = (actorId: string | null): string => `tokens of ${String(actorId)}`;

/** A drawing that takes longer than this rests for twice its own time, so that a burst of changes is drawn once. */
const FRAME_MS = 16;

/** A card, a window or anything else that can be redrawn. */
interface Drawing {
  draw: () => Promise<unknown>;
  isDue?: boolean;
  restsUntil?: number;
}

const drawings = new Map<string, Drawing>();
const watches = new Map<string, unknown[]>();
const listeners: ((id: string) => void)[] = [];

/** Says how `redraw(id)` draws something, from now on. */
export function follow(id: string, draw: () => Promise<unknown>): void {
  const drawing = drawings.get(id);
  if (drawing) drawing.draw = draw;
  else drawings.set(id, { draw });
}

/** Has `id` redrawn when one of its subjects changes. They are actors' UUIDs, and names such as `SELECTION`. */
export function watch(id: string, subjects: unknown): void {
  if (Array.isArray(subjects) && subjects.some(Boolean)) watches.set(id, subjects);
  else watches.delete(id);
}

export function unfollow(id: string): void {
  drawings.delete(id);
  watches.delete(id);
}

/** Tells of each redraw that is asked for, also of what is not on screen. */
export function onRedraw(listener: (id: string) => void): void {
  listeners.push(listener);
}

/** Draws at once what waits to be redrawn. */
export async function drawIfDue(id: string): Promise<void> {
  const drawing = drawings.get(id);
  if (!drawing?.isDue) return;
  drawing.isDue = false;
  const began = performance.now();
  await drawing.draw().catch(console.error);
  const took = performance.now() - began;
  drawing.restsUntil = took > FRAME_MS ? began + 3 * took : 0;
}

export function redraw(id = ""): void {
  for (const listener of listeners) listener(id);
  const drawing = drawings.get(id);
  if (!drawing || drawing.isDue) return;
  drawing.isDue = true;
  const rest = (drawing.restsUntil ?? 0) - performance.now();
  if (rest > 0) setTimeout(() => void drawIfDue(id), rest);
  else queueMicrotask(() => void drawIfDue(id));
}

/** Redraws everything, after a change of the rules or of a setting. */
export function redrawAll(): void {
  for (const id of drawings.keys()) redraw(id);
}

export function redrawWatchers(subject: string | undefined): void {
  if (!subject) return;
  for (const [id, watched] of watches) {
    if (watched.includes(subject)) redraw(id);
  }
}

function actorUuidOf(document: unknown): string | undefined {
  if (document instanceof Actor) return document.uuid;
  if (document instanceof TokenDocument) return document.actor?.uuid;
  if (document instanceof Item || document instanceof ActiveEffect) return actorUuidOf(document.parent);
  return undefined;
}

export function registerRedraws(): void {
  onWrite(["Actor", "Item", "ActiveEffect"], ({ document }) => redrawWatchers(actorUuidOf(document)));
  Hooks.on("deleteToken", (token) => redrawWatchers(actorUuidOf(token)));
  onWrite(["Token"], ({ action, document, changes }) => {
    const altersList = action !== "update" || ["name", "actorLink", "hidden"].some((key) => key in changes);
    if (altersList && document instanceof TokenDocument) redrawWatchers(tokensMadeFrom(document.actorId));
  });
  Hooks.on("controlToken", () => redrawWatchers(SELECTION));
}
