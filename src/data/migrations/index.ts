import { answered, notify, SYSTEM_ID, t } from "../../foundry";
import { FORMAT, isMigrated, storedFormat } from "../settings";

/**
 * Brings the world to today's format. Each step skips what is done, and the format is stored last, so an interrupted
 * run finishes at the next load. With no Master connected, a player's tab migrates the actors that they own.
 */
export async function migrate(): Promise<void> {
  if (isMigrated() || (!game.user.isGM && game.users.activeGM)) return;
  try {
    // A world that no Master has opened yet stores no format, and has nothing to bring up to date.
    if (storedFormat()) await (await import("./steps")).runSteps();
    if (!game.user.isGM) return;
    await answered(game.settings.set(SYSTEM_ID, "format", FORMAT));
  } catch (error) {
    // Another tab has finished meanwhile, and may have removed what this one was writing.
    if (isMigrated()) return;
    console.error(error);
    notify("error", t("SID.Notice.migrationStopped"), { permanent: true });
  }
}
