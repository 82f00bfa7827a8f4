// Who seems to have played this evening. It only sets the dialog's first ticks.

import { creatureOf } from "../../chat";
import type { CreatureModel } from "../../data";
import { cardsInLog, comesAfter, lastEnding } from "./endings";

const hasConnectedPlayer = ({ parent }: CreatureModel): boolean =>
  game.users.some((user) => user.active && !user.isGM && parent.testUserPermission(user, "OWNER"));

/** Those whose player is connected, or who have a card of their own this evening. If that is nobody, it is everyone. */
export function presentAmong(crew: CreatureModel[]): CreatureModel[] {
  const start = lastEnding();
  const tonight = cardsInLog().filter((card) => comesAfter(card, start));
  const actors = new Set(tonight.map(({ party }) => creatureOf(party)?.parent));
  const present = crew.filter((member) => hasConnectedPlayer(member) || actors.has(member.parent));
  return present.length ? present : crew;
}
