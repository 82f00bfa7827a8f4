import { listen, notify, notifyMeanwhile, t } from "../../foundry";
import { isMigrated } from "../settings";

/**
 * Tells this user that the world is being upgraded, for as long as a Master is there to do it, and then that it is
 * done. Returns a function that takes the notice down, for a tab whose own upgrade has failed.
 */
export function announceUpgrade(): () => void {
  let removeNotice: (() => void) | undefined;

  function hide(): void {
    removeNotice?.();
    removeNotice = undefined;
  }

  function stop(): void {
    hide();
    stopListening();
  }

  function review(): void {
    if (isMigrated()) {
      stop();
      notify("info", t("SID.Notice.migrated"));
    } else if (game.user.isGM || game.users.activeGM) {
      removeNotice ??= notifyMeanwhile(t("SID.Notice.migrating"));
    } else {
      hide();
    }
  }

  const stopListening = listen({ userConnected: review, updateSetting: review });
  review();
  return stop;
}
