import { type ClockModel, dieName } from "../../data";
import { t } from "../../foundry";
import { dieView } from "../search/request";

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
    isLow: die === null && value <= 1,
    reading: readingOf(value, die !== null),
  };
}
