import { migrateLedgers } from "./2-ledgers";
import { migrateMessages } from "./2-messages";

/** Only a world that needs them fetches these. */
export async function runSteps(): Promise<void> {
  await migrateLedgers();
  if (game.user.isGM) await migrateMessages();
}
