import { prompt } from "../../ui";
import { requireMaster } from "../../data";
import { t } from "../../foundry";

/** The player to whom the actor is assigned, or else a player who owns it as a second character. */
function playerOf(actor: Actor.Implementation) {
  const players = game.users.filter((user) => !user.isGM);
  const owns = ({ id }: { id: string }) => actor.ownership[id] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  return players.find((user) => user.character === actor) ?? players.find(owns);
}

/** Gives each character to its player, or to nobody, and takes it from whoever had it. A player can have several. */
async function handOut(seats: { actor: Actor.Implementation; player?: User.Implementation }[]): Promise<void> {
  requireMaster();
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownershipFor = (user: User.Implementation | undefined, level: CONST.DOCUMENT_OWNERSHIP_LEVELS) =>
    user?.id ? { [user.id]: level } : {};
  const changes = seats.map(({ actor, player }) => ({
    _id: actor.id,
    ownership: { ...ownershipFor(playerOf(actor), NONE), ...ownershipFor(player, OWNER) },
  }));
  await Actor.implementation.updateDocuments(changes);
  for (const user of game.users.filter((each) => !each.isGM)) {
    const assigned = seats.find(({ actor }) => actor === user.character);
    const first = seats.find(({ player }) => player === user);
    const losesAssigned = !!assigned && assigned.player !== user;
    const gainsFirst = !assigned && !!first;
    if (losesAssigned || gainsFirst) await user.update({ character: first?.actor.id ?? null });
  }
}

/** Hands out the characters, or `only` some. Players with none of them are proposed in order, the connected first. */
export function openHandOut(only?: string[]): Promise<void> {
  const isWanted = (id: string) => !only || only.includes(id);
  const characters = game.actors.filter(({ id, type }) => type === "character" && isWanted(id));
  const players = game.users.filter((user) => !user.isGM);
  const isSeated = (user: User.Implementation) => characters.some((actor) => playerOf(actor) === user);
  const waiting = players.filter((user) => !isSeated(user)).sort((a, b) => Number(b.active) - Number(a.active));
  return prompt({
    id: `crew ${characters.map(({ id }) => id).join()}`,
    title: t("SID.Tool.crew"),
    icon: "fa-solid fa-users",
    template: "adventure/hand-out",
    initial: Object.fromEntries(characters.map((actor) => [actor.id, (playerOf(actor) ?? waiting.shift())?.id])),
    context: () => ({
      characters,
      players,
      button: characters.length > 0 && players.length > 0 && t("SID.Crew.assign"),
    }),
    submit: (fields) => handOut(characters.map((actor) => ({ actor, player: game.users.get(fields[actor.id] ?? "") }))),
  });
}
