import { asClock } from "../../data";
import { mainPage, t, valueAt } from "../../foundry";

const SHOWN_MS = 5000;

const textIn = (tag: string, textContent: string) => Object.assign(document.createElement(tag), { textContent });

/** A running clock that comes to 0, by whatever route, takes the middle of every screen that may see it. */
export function raiseAlarm(actor: Actor.Implementation, changes: object): void {
  const clock = asClock(actor);
  const hasEnded = valueAt(changes, clock?.die === null ? "system.remaining" : "system.die") === 0;
  if (!clock?.running || !clock.isKnown || !hasEnded) return;
  const { body } = mainPage();
  const alarm = body.querySelector(".sid-alarm") ?? body.appendChild(document.createElement("div"));
  const banner = Object.assign(document.createElement("p"), { role: "alert" });
  banner.append(
    textIn("span", t(clock.secret ? "SID.Time.secretOver" : "SID.Time.over")),
    textIn("strong", actor.name),
  );
  alarm.className = "sid sid-alarm";
  alarm.append(banner);
  setTimeout(() => {
    if (alarm.childElementCount > 1) banner.remove();
    else alarm.remove();
  }, SHOWN_MS);
}
