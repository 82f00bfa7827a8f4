import { watchThreads } from "../data/cards/thread";
import { followUpWithDamage } from "./damage";
import { throwOnScreen } from "./landing";
import { wakeWaiters } from "./timing";

/** What every tab does as messages come and go. It must hear of a message before the referee and the cards do. */
export function followMessages(): void {
  watchThreads();
  Hooks.on("createChatMessage", (message) => {
    throwOnScreen(message);
    followUpWithDamage(message);
  });
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage", "deleteItem"] as const) {
    Hooks.on(hook, wakeWaiters);
  }
}
