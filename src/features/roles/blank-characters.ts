// A blank character for each player who has none.

import { requireMaster } from "../../data";
import { answered, documentClass, notify, serialize, SYSTEM_ID, t, together, valueAt } from "../../foundry";

/** Everyone who can log in and is not a Master. */
export const players = (): User.Stored[] =>
  game.users.filter((user) => !user.isGM && user.role !== CONST.USER_ROLES.NONE);

function hasCharacter(player: User.Stored): boolean {
  if (player.character) return true;
  return game.actors.some((actor) => actor.type === "character" && actor.testUserPermission(player, "OWNER"));
}

export const playersWithoutCharacter = (): User.Stored[] => players().filter((player) => !hasCharacter(player));

export const namesOf = (users: User.Stored[]): string => users.map(({ name }) => name).join(", ");

/** Whether a character still bears the name that it was made with. */
export const isUnnamed = (actor: Actor.Implementation): boolean =>
  actor.name === valueAt(actor, `flags.${SYSTEM_ID}.provisionalName`);

async function seat(player: User.Stored): Promise<void> {
  const name = t("SID.Role.unnamed", { player: player.name });
  const ownership = { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  const data = { name, type: "character", ownership, flags: { [SYSTEM_ID]: { provisionalName: name } } };
  const actor = await answered(documentClass("Actor").create(data));
  if (actor) await answered(player.update({ character: actor.id }));
}

/** Makes a blank character for each of these players who still has none, so a second call makes nothing. */
export function giveBlankCharacters(chosen: User.Stored[]): Promise<void> {
  requireMaster();
  return serialize("blank characters", async () => {
    const waiting = playersWithoutCharacter().filter((player) => chosen.includes(player));
    await together(waiting.map(seat));
    const seated = waiting.filter(hasCharacter);
    if (seated.length) notify("info", t("SID.Role.created", { players: namesOf(seated) }));
  });
}
