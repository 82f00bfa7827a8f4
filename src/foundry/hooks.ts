import { Refusal } from "./refusal";
import { SYSTEM_ID } from "./system";

// The types list core's hooks only.
const hooks = Hooks as unknown as Record<"call" | "callAll", (name: string, argument: object) => boolean>;

/** Lets modules change a call's options, or cancel it. */
export function offerToModules(hook: "preCheck" | "preSearch", options: object): void {
  if (!hooks.call(`${SYSTEM_ID}.${hook}`, options)) throw new Refusal("cancelled");
}

export function announce(hook: "check" | "search" | "opposed" | "damage", result: object): void {
  hooks.callAll(`${SYSTEM_ID}.${hook}`, result);
}
