import { type ClockModel, dieName } from "../../data";
import { t } from "../../foundry";
import { dieView } from "../search/request";

/** A clock's last turns, which look and sound urgent. Nobody knows which those are for a clock with a die. */
const URGENT_TURNS = 2;

export const isUrgent = (value: number, isDie: boolean): boolean => !isDie && value > 0 && value <= URGENT_TURNS;

/** A clock's number or die, in words. */
export function readingOf(value: number, isDie: boolean): string {
  if (!value) return t("SID.Time.over");
  if (isDie) return dieName(value);
  return t(value > 1 ? "SID.Time.turnsLeft" : "SID.Time.lastTurn", { turns: value });
}

/** The context of the `dial` partial. */
export function clockView({ parent: { id, name }, value, die, length, secret }: ClockModel) {
  return {
    id,
    name,
    secret,
    value,
    art: !!die && dieView(die).img,
    percent: Math.round(100 * Math.min(1, value / length)),
    isUrgent: isUrgent(value, die !== null),
    reading: readingOf(value, die !== null),
  };
}
