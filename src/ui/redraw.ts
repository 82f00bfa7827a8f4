// The one way in which cards and windows follow what is not their own document.

import { onWrite } from "../foundry";

/** Watched by whatever shows the selected tokens. */
export const SELECTION = "selection";

/** Watched by whatever lists the tokens that were made from an actor. */
export const tokensMadeFrom = (actorId: string | null): string => `tokens of ${String(actorId)}`;

/** After a drawing that takes longer than a frame, the next one waits twice as long, so a burst of changes is drawn once. */
const FRAME_MS = 16;

const drawings = new Map<string, { draw: () => Promise<unknown>; isDue?: boolean; restsUntil?: number }>();
const watches = new Map<string, unknown[]>();
const listeners: ((id: string) => void)[] = [];

export function follow(id: string, draw: () => Promise<unknown>): void {
  drawings.set(id, Object.assign(drawings.get(id) ?? {}, { draw }));
}

/** `subjects` are actors' UUIDs, and names such as `SELECTION`. */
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

/** After a change of the rules or of a setting. */
export function redrawAll(): void {
  for (const id of drawings.keys()) redraw(id);
}

export function redrawWatchers(subject: string | undefined): void {
  if (subject) for (const [id, watched] of watches) if (watched.includes(subject)) redraw(id);
}

function actorOf(document: unknown): string | undefined {
  if (document instanceof Actor) return document.uuid;
  if (document instanceof TokenDocument) return document.actor?.uuid;
  return document instanceof Item || document instanceof ActiveEffect ? actorOf(document.parent) : undefined;
}

export function registerRedraws(): void {
  onWrite(["Actor", "Item", "ActiveEffect"], ({ document }) => redrawWatchers(actorOf(document)));
  Hooks.on("deleteToken", (token) => redrawWatchers(actorOf(token)));
  onWrite(["Token"], ({ action, document, changes }) => {
    const altersList = action !== "update" || ["name", "actorLink", "hidden"].some((key) => key in changes);
    if (altersList && document instanceof TokenDocument) redrawWatchers(tokensMadeFrom(document.actorId));
  });
  Hooks.on("controlToken", () => redrawWatchers(SELECTION));
}
