import { answered, notify, SYSTEM_ID, t } from "../../foundry";
import { FORMAT, isMigrated, storedFormat } from "../settings";
import { announceUpgrade } from "./notice";
import { stepsFrom } from "./steps";

async function takeSteps(): Promise<void> {
  for (const step of stepsFrom(storedFormat())) {
    // Another tab may have finished meanwhile, and what the table has written since is not to be migrated.
    if (!isMigrated()) await step.run();
  }
}

/**
 * Brings the world to today's format. Each step skips what is done, and the format is stored last, so an interrupted
 * run finishes at the next load. With no Master connected, a player's tab migrates the actors that they own.
 */
export async function migrate(): Promise<void> {
  if (isMigrated()) return;
  // A world that no Master has opened yet stores no format, and has nothing to bring up to date.
  const isOldWorld = storedFormat() > 0;
  const withdrawNotice = isOldWorld ? announceUpgrade() : undefined;
  if (!game.user.isGM && game.users.activeGM) return;
  try {
    if (isOldWorld) await takeSteps();
    if (game.user.isGM) await answered(game.settings.set(SYSTEM_ID, "format", FORMAT));
  } catch (error) {
    // Another tab has finished meanwhile, and may have removed what this one was writing.
    if (isMigrated()) return;
    console.error(error);
    withdrawNotice?.();
    notify("error", t("SID.Notice.migrationStopped"), { permanent: true });
  }
}
