// A player's character who falls takes the middle of the screen, with or without a token in view.

import { participantOf, participantView } from "../../chat";
import { asCreature } from "../../data";
import { onWrite, t } from "../../foundry";
import { showAlarm } from "../../ui";
import { isPlayersCharacter } from "../places/in-play";
import { type Change, HealthWatch, toldOf } from "./health-watch";

const watch = new HealthWatch();

/** Owners always learn of a fall. The others do not if the character is hidden, or the wound's card is a secret. */
async function announce(actor: Actor.Implementation, fall: Change): Promise<void> {
  const participant = participantOf(actor);
  const told = await toldOf(fall);
  const isPublic = !!told && !participant.masked;
  if (!isPublic && !actor.isOwner) return;
  const { name, img } = participantView(participant);
  showAlarm({ caption: t("SID.Card.down"), title: name, portrait: img });
}

/** The creature that a document is or belongs to. An effect on an item can change its carrier's maximum health. */
function actorReachedBy(document: unknown): Actor.Implementation | undefined {
  if (document instanceof Item || document instanceof ActiveEffect) return actorReachedBy(document.parent);
  return asCreature(document)?.parent;
}

export function announceFalls(): void {
  Hooks.once("ready", () => {
    for (const actor of game.actors) watch.read(actor);
  });
  onWrite(["Actor", "Item", "ActiveEffect"], ({ document, options }) => {
    const actor = actorReachedBy(document);
    if (actor?.type !== "character" || actor.isToken || actor.pack) return;
    const fall = watch.changesOf(actor, options).find(({ isFall }) => isFall);
    if (fall && isPlayersCharacter(actor)) void announce(actor, fall);
  });
}
