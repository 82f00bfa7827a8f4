import { asClock } from "../../data";
import { t, valueAt } from "../../foundry";
import { showAlarm } from "../../ui";

/** A running clock that comes to 0, by whatever route, takes the middle of every screen that may see it. */
export function raiseAlarm(actor: Actor.Implementation, changes: object): void {
  const clock = asClock(actor);
  const hasEnded = valueAt(changes, clock?.die === null ? "system.remaining" : "system.die") === 0;
  if (!clock?.running || !clock.isKnown || !hasEnded) return;
  showAlarm({ caption: t(clock.secret ? "SID.Time.secretOver" : "SID.Time.over"), title: actor.name });
}
