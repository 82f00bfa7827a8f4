import { redrawAll } from "../../applications/shared";
import { answered, SYSTEM_ID } from "../../foundry";

const CHIME = `systems/${SYSTEM_ID}/assets/sounds/chime.wav`;

/** A burst of tasks rings once. */
const REST_MS = 3000;

let rangAt = -Infinity;

export const hasChime = (): boolean => game.settings.get(SYSTEM_ID, "traySound");

export const toggleChime = () => answered(game.settings.set(SYSTEM_ID, "traySound", !hasChime()));

/** Before the page's first gesture a sound would wait, and play when it means nothing. */
export function chime(): void {
  if (!hasChime() || game.audio.locked || performance.now() - rangAt < REST_MS) return;
  rangAt = performance.now();
  void foundry.audio.AudioHelper.play({ src: CHIME, volume: 0.6 }, false);
}

export function registerChime(): void {
  game.settings.register(SYSTEM_ID, "traySound", {
    name: "SID.Setting.traySound.name",
    hint: "SID.Setting.traySound.hint",
    scope: "user",
    config: true,
    type: Boolean,
    default: true,
    onChange: redrawAll,
  });
}
