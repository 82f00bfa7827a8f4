import { redrawAll } from "../../ui";
import { registerSwitch } from "../../data";
import { answered, playSound, SYSTEM_ID } from "../../foundry";

/** A burst of tasks rings once. */
const REST_MS = 3000;

export const hasChime = (): boolean => game.settings.get(SYSTEM_ID, "traySound");

export const toggleChime = () => answered(game.settings.set(SYSTEM_ID, "traySound", !hasChime()));

export function chime(): void {
  if (hasChime()) playSound("chime", REST_MS);
}

export const registerChime = () => registerSwitch("traySound", { scope: "user", default: true, onChange: redrawAll });
