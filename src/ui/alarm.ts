import { mainPage } from "../foundry";
import { placeAlarm } from "./panel-layout";

const SHOWN_MS = 5000;

interface Alarm {
  caption: string;
  title: string;
  /** A sentence under the title. */
  note?: string;
  portrait?: string;
  /** Whether the title is a hunter's omen, which is drawn as a dark sentence. */
  isOmen?: boolean;
}

const textIn = (tag: string, textContent: string) => Object.assign(document.createElement(tag), { textContent });

/** The holder of the banners. It is placed before it is on the page, or it would slide there. */
function addHolder(body: HTMLElement): HTMLElement {
  const alarm = Object.assign(document.createElement("div"), { className: "sid sid-alarm" });
  placeAlarm(alarm);
  return body.appendChild(alarm);
}

/** Shows a banner across the middle of this screen for a few seconds. Banners stack, and stay below the tray. */
export function showAlarm({ caption, title, note, portrait, isOmen }: Alarm): void {
  const { body } = mainPage();
  const alarm = body.querySelector(".sid-alarm") ?? addHolder(body);
  const banner = Object.assign(document.createElement("p"), { role: "alert" });
  if (portrait) banner.append(Object.assign(document.createElement("img"), { src: portrait, alt: "" }));
  banner.toggleAttribute("data-omen", !!isOmen);
  banner.append(textIn("span", caption), textIn("strong", title));
  if (note) banner.append(textIn("small", note));
  alarm.append(banner);
  setTimeout(() => {
    banner.remove();
    if (!alarm.childElementCount) alarm.remove();
  }, SHOWN_MS);
}
