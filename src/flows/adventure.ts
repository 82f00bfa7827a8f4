import { asArea } from "../data/area";
import { adventureIn, ensureBackground, type Story, updateActors } from "../foundry/canvas";
import { update } from "../foundry/documents";
import { Refusal } from "../foundry/refusal";
import { assetPath, SYSTEM_ID } from "../foundry/system";
import { requireMaster } from "./guards";

export const BALTIMORA = `${SYSTEM_ID}.baltimora`;

export async function importBaltimora(): Promise<void> {
  requireMaster();
  const adventure = await adventureIn(BALTIMORA);
  if (!adventure) throw new Refusal("noAdventure");
  await adventure.import({ dialog: false });
}

/** An import can reset ownership, and players cannot search an area that they may not see. */
export async function reopenAreas(adventure: Story): Promise<void> {
  const areas = adventure.toObject().actors.flatMap(({ _id }) => asArea(game.actors.get(_id))?.parent ?? []);
  const closed = areas.filter((actor) => !actor.ownership.default);
  await updateActors(
    closed.map(({ id }) => ({ _id: id, "ownership.default": CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED })),
  );
}

/** Makes the Baltimora's deck the active scene, unless the table is playing on another. */
export async function setStage(adventure: Story): Promise<void> {
  const scene = game.scenes.get(adventure.toObject().scenes[0]?._id ?? "");
  if (!scene) return;
  await ensureBackground(scene, assetPath("maps/baltimora"));
  if (!game.scenes.active) await scene.activate();
}

export const playerOf = (actor: Actor.Implementation) =>
  game.users.find((user) => !user.isGM && user.character === actor);

/** Gives each character to its player, or to nobody, and takes it from whoever had it. */
export async function handOut(seats: { actor: Actor.Implementation; player?: User.Implementation }[]): Promise<void> {
  requireMaster();
  const players = seats.flatMap(({ player }) => player ?? []);
  const twice = players.find((player, index) => players.indexOf(player) < index);
  if (twice) throw new Refusal("playerTwice", { name: twice.name });

  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const moves = seats.map((seat) => ({ ...seat, former: playerOf(seat.actor) }));
  const ownership = ({ player, former }: (typeof moves)[number]) => ({
    ...(former?.id && { [former.id]: NONE }),
    ...(player?.id && { [player.id]: OWNER }),
  });
  await updateActors(moves.map((move) => ({ _id: move.actor.id, ownership: ownership(move) })));
  for (const { former } of moves) if (former && !players.includes(former)) await update(former, { character: null });
  for (const { actor, player } of moves) if (player) await update(player, { character: actor.id });
}
