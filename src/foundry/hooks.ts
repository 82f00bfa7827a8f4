import { Refusal } from "./refusal";
import { SYSTEM_ID } from "./system";

// The types list core's hooks only, and follow no name that is computed.
type Method = (name: string, ...args: unknown[]) => unknown;
const hooks = Hooks as unknown as Record<"call" | "callAll" | "on" | "off", Method>;

/** Listens to hooks by name, and returns a function that stops listening. */
export function listen(listeners: Record<string, (...args: never[]) => unknown>): () => void {
  const registered = Object.entries(listeners).map(([name, listener]) => ({ name, id: hooks.on(name, listener) }));
  return () => {
    for (const { name, id } of registered) hooks.off(name, id);
  };
}

type PreHook = "preCheck" | "preSearch" | "preOppose" | "preDefend" | "preUse" | "preCraft";

/** Lets modules change a call's options, or cancel it. */
export function offerToModules(hook: PreHook, options: object): void {
  if (!hooks.call(`${SYSTEM_ID}.${hook}`, options)) throw new Refusal("cancelled");
}

/** Calls core's hook for a drop on a sheet. Returns false if a module has taken the drop. */
export function offerDrop(sheet: { document: { documentName: string } }, data: object): boolean {
  return !!hooks.call(`drop${sheet.document.documentName}SheetData`, sheet.document, sheet, data);
}

export function announce(hook: "check" | "search" | "opposed" | "damage" | "craft", result: object): void {
  hooks.callAll(`${SYSTEM_ID}.${hook}`, result);
}
