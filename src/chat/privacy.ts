// Who may read a message, and the mark that tells it to those who do.

import { t } from "../foundry";
import type { Card } from "./card";

const ICONS = { whisper: "user-secret", blind: "eye-slash" };

/** Whether this user may read a message. A whisper is for those whom it lists and, unless blind, for its author. */
export function isReadable({ whisper, blind, isAuthor }: ChatMessage.Implementation): boolean {
  return !whisper.length || whisper.includes(game.user.id) || (isAuthor && !blind);
}

/** Gives a private card core's classes, which tint it, and an icon that names its kind. */
export function markPrivacy(card: Card, element: HTMLElement): void {
  const { whisper, blind } = card.privacySource;
  if (!whisper.length) return;
  const kind = blind ? "blind" : "whisper";
  const label = t(`SID.Card.privacy.${kind}`);
  const mark = Object.assign(document.createElement("i"), {
    className: `sid-privacy fa-solid fa-${ICONS[kind]}`,
    role: "img",
    ariaLabel: label,
  });
  mark.dataset.tooltipText = label;
  element.classList.add("whisper", kind);
  element.querySelector(".message-metadata")?.prepend(mark);
}
