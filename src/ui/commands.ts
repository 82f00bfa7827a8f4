// How a click runs a command: in order, once, and with its refusal shown.

import { attempt, Refusal, serialize } from "../foundry";

/** Runs a control's action, shows at once that it is busy, ignores clicks meanwhile, and reports a refusal. */
export async function whileBusy(control: HTMLElement, action: () => unknown): Promise<void> {
  if (control.ariaBusy === "true") return;
  control.ariaBusy = "true";
  await attempt(action);
  control.ariaBusy = null;
}

export type ClickHandler<App> = (app: App, control: HTMLElement, event: MouseEvent) => unknown;

/** A window's action that runs under `whileBusy`, and ignores the second click of a double click. */
export function busyAction<App>(handler: ClickHandler<App>) {
  return function (this: App, event: MouseEvent, control: HTMLElement) {
    if (event.detail < 2) void whileBusy(control, () => handler(this, control, event));
  };
}

/** The queue of this tab's edits on sheets. A roll made just after unequipping something must not count it. */
export const afterEdits = <T>(action: () => Promise<T>): Promise<T> => serialize("edits", action);

/** Runs a command once the edits are saved, tells the user if it is refused, and resolves to whether it went ahead. */
export async function act(command: () => Promise<unknown>): Promise<boolean> {
  await afterEdits(() => Promise.resolve());
  const wentAhead = await attempt(async () => {
    await command();
    return true;
  });
  return !!wentAhead;
}

/** Reads text that may be wrong or half typed. A refusal is returned, not thrown. */
export function tryReading<T>(read: () => T): T | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
