// Narrate adds a line to a roll that is already made, since most rolls open no dialog and the result is what gets told.

import {
  Card,
  isMine,
  LONGEST_NARRATION,
  narrationsOn,
  narratorsOn,
  NOBODY,
  postReply,
  readNarration,
  requireCard,
} from "../chat";
import { attempt, Refusal, t } from "../foundry";
import type { Participant } from "../rules";
import { prompt } from "../ui";

/** Whom this user tells of on a card. The Master leaves a player's line alone, and has one beside it. */
function narratorOn(card: Card): Participant | undefined {
  if (card.sender === game.user) return card.party;
  return game.user.isGM ? NOBODY : narratorsOn(card).find((side) => side.uuid && isMine(side));
}

export async function narrate(message: ChatMessage.Implementation, typed = ""): Promise<void> {
  const card = requireCard(message, Card);
  const party = narratorOn(card);
  if (!party) throw new Refusal("notOwner");
  await postReply(card.id, { act: "narrate" }, { party, narration: readNarration(typed) });
}

function askNarration(message: ChatMessage.Implementation): Promise<void> {
  const card = requireCard(message, Card);
  return prompt({
    id: `narrate ${card.id}`,
    title: t("SID.Action.narrate"),
    icon: "fa-solid fa-feather-pointed",
    template: "chat/narrate",
    initial: { narration: narrationsOn(card).get(narratorOn(card)?.uuid ?? "")?.narration },
    context: () => ({ longest: LONGEST_NARRATION, button: t("SID.Action.narrate") }),
    submit: ({ narration }) => narrate(message, narration),
  });
}

/** Puts Narrate in the message's header, where it makes the log no longer. */
export function addNarrateButton(card: Card, element: HTMLElement): void {
  if (!card.isShown || !narratorOn(card)) return;
  const label = t("SID.Action.narrate");
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "sid-narrate",
    ariaLabel: label,
    innerHTML: '<i class="fa-solid fa-feather-pointed" inert></i>',
    onclick: () => attempt(() => askNarration(card.parent)),
  });
  button.dataset.tooltipText = label;
  element.querySelector(".message-metadata")?.prepend(button);
}
