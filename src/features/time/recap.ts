import { carriedDieRecap, type RecapLine } from "../../chat";
import { asClock } from "../../data";
import { findDocument, t } from "../../foundry";
import { readingOf } from "./clock-view";
import type { Tick } from "./plan";

/** What a turn's tick tells the evening's page: that a clock ended, or what is left of it or of a carried die. */
export function tickRecap({ uuid, name, path, after, secret, carrier = "" }: Tick, turn: number): RecapLine[] {
  const clock = asClock(findDocument(uuid));
  if (secret || clock?.secret) return [];
  if (path === "supply.die") return [carriedDieRecap({ uuid, name, die: after }, carrier)];
  const isRunning = after > 0 && !!clock?.running && clock.value === after;
  const reading = readingOf(after, path === "die").toLocaleLowerCase(game.i18n.lang);
  const left: RecapLine = { topic: "left", subject: name, detail: reading, key: uuid, isSilent: !isRunning };
  if (after > 0) return [left];
  return [left, { topic: "clocks", subject: name, detail: t("SID.Recap.atTurn", { turn }) }];
}
