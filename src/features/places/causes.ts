// The menu of causes, which an area's sheet, an item's sheet and the supply board share.

import { t } from "../../foundry";
import { READY_CAUSES, readyCause } from "../../rules";

const ICONS: Record<string, string> = {
  airless: "lungs",
  cold: "snowflake",
  darkness: "moon",
  fire: "fire",
  radiation: "radiation",
};

/** The name of a cause's icon in Font Awesome. */
export const causeIcon = (cause: string): string => ICONS[readyCause(cause)?.id ?? ""] ?? "triangle-exclamation";

/** The buttons of the `causes` partial, with those of the `chosen` names pressed. */
export function causeChoices(chosen: readonly string[]) {
  const pressed = chosen.map(readyCause);
  return READY_CAUSES.map((ready) => ({
    name: t(`SID.Cause.Name.${ready.id}`),
    icon: ICONS[ready.id],
    isChosen: pressed.includes(ready),
  }));
}

/** Whether a cause is darkness, of which the Master is told that it leaves the map's lighting alone. */
export const isDarkness = (cause: string): boolean => readyCause(cause)?.id === "darkness";
