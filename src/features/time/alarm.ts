// What time announces on screen and aloud: a clock's start, last turns and end, and a carried die that runs out.

import { asClock, asItem, causeNames, type ClockModel, type ItemModel, receiptsOf } from "../../data";
import { onWrite, playSound, SYSTEM_ID, t, valueAt, type Write } from "../../foundry";
import { writerOf } from "../../referee";
import { EXHAUSTED, type Stamp } from "../../rules";
import { showAlarm } from "../../ui";
import { isUrgent, readingOf } from "./clock-view";

/** Clocks that move in the same turn make one sound. */
const REST_MS = 300;

/** A secret clock is silent even for the Master, whose speakers the players may hear. */
function sound({ secret }: ClockModel): void {
  if (!secret && game.settings.get(SYSTEM_ID, "dropSound")) playSound("countdown", REST_MS);
}

/** The stamp of this very write, if it is a turn that ran a clock or a die down. A turn's undo runs it up. */
function tickIn(model: ClockModel | ItemModel, { options }: Write): Stamp | undefined {
  const stamp = writerOf(options) ? receiptsOf(model).at(-1)?.stamp : undefined;
  return stamp?.outcome === "ticked" && stamp.after < stamp.before ? stamp : undefined;
}

/** Whether a write has put a clock on the players' screens: it was started, made running, or is a secret no more. */
function comesIntoView(clock: ClockModel, { action, changes }: Write): boolean {
  if (clock.secret || !clock.value) return false;
  if (action === "create") return true;
  return valueAt(changes, "system.running") === true || valueAt(changes, "system.secret") === false;
}

/** A running clock's start, and its end by whatever route, take the middle of every screen that may see it. */
function announceClock(clock: ClockModel, write: Write): void {
  if (!clock.running || !clock.isKnown) return;
  const title = clock.parent.name;
  const isDie = clock.die !== null;
  const written = write.action === "update" && valueAt(write.changes, isDie ? "system.die" : "system.remaining");
  if (written === 0) {
    showAlarm({ caption: t(clock.secret ? "SID.Time.secretOver" : "SID.Time.over"), title });
    sound(clock);
  } else if (comesIntoView(clock, write)) {
    showAlarm({ caption: t("SID.Time.started"), title, note: readingOf(clock.value, isDie) });
    sound(clock);
  } else if (written && tickIn(clock, write) && isUrgent(clock.value, isDie)) {
    sound(clock);
  }
}

/** What an item that has just run out no longer keeps away, in words. It is blank for an item that is no shelter. */
export const lostShelter = (shelters: readonly string[]): string =>
  shelters.length ? t("SID.Shelter.lost", { causes: causeNames(shelters) }) : "";

/** Tells the players of a creature that a turn has used up one of its dice. The Master reads it on the turn's card. */
function announceRunningOut(item: ItemModel, write: Write): void {
  const carrier = item.parent.actor;
  if (game.user.isGM || !carrier?.isOwner) return;
  if (valueAt(write.changes, "system.supply.die") !== EXHAUSTED || !tickIn(item, write)) return;
  const caption = t("SID.Shelter.ranOut", { name: carrier.token?.name ?? carrier.name });
  showAlarm({ caption, title: item.parent.name, note: lostShelter(item.shelters) });
}

export function raiseAlarms(): void {
  onWrite(["Actor", "Item"], (write) => {
    if (write.action === "delete") return;
    const clock = asClock(write.document);
    if (clock && !clock.parent.pack) announceClock(clock, write);
    const item = asItem(write.document);
    if (item) announceRunningOut(item, write);
  });
}
