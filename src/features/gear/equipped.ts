import { answered } from "../../foundry";
import type { Given } from "../../rules";
import { stackAt } from "./stacks";

/**
 * Calls `replace`, which takes back what was given and may give another item in its place. That item is equipped if the
 * first one was, unless some of the first stack is left: the two would count together.
 */
export async function keepingEquipped(given: Given | undefined, replace: () => Promise<Given | undefined>) {
  const wasEquipped = stackAt(given?.stack)?.equipped;
  const replacement = stackAt((await replace())?.stack);
  if (!wasEquipped || !replacement || stackAt(given?.stack)?.quantity) return;
  await answered(replacement.parent.update({ system: { equipped: true } }));
}
