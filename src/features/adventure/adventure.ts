import { asClock, requireMaster } from "../../data";
import { adventureIn, answered, dedupe, openSheet, Refusal, SYSTEM_ID } from "../../foundry";
import type { Genre } from "../roles/roles";
import { resetTurn } from "../time/turn";
import { setGenre } from "./campaign";
import { openHandOut } from "./hand-out";
import { isWaiting, readAdventure, removeWaiting, type WaitingAdventure } from "./waiting";

interface OwnAdventure {
  /** The name of its compendium. */
  name: string;
  genre: Genre;
}

const OWN_ADVENTURES: OwnAdventure[] = [
  { name: "baltimora", genre: "ship" },
  { name: "valsalice", genre: "fantasy" },
];

const packOf = (name: string) => `${SYSTEM_ID}.${name}`;

const asOwn = ({ pack }: WaitingAdventure) => OWN_ADVENTURES.find(({ name }) => packOf(name) === pack);

/** Writes one change to each of these actors that is still in the world. */
async function updateActors(ids: string[], changes: Actor.UpdateData): Promise<void> {
  const updates = ids.filter((id) => game.actors.has(id)).map((_id) => ({ ...foundry.utils.deepClone(changes), _id }));
  await answered(Actor.implementation.updateDocuments(updates));
}

/** Stops the clocks of our other adventures, which take each other's place. The Master's own clocks go on. */
async function stopOtherAdventures(own: OwnAdventure): Promise<void> {
  for (const { name } of OWN_ADVENTURES.filter((other) => other !== own)) {
    const other = await adventureIn(packOf(name));
    const clocks = (other && readAdventure(other)?.clocks) ?? [];
    const running = clocks.filter((id) => asClock(game.actors.get(id))?.running);
    await updateActors(running, { system: { running: false } });
  }
}

async function setUpTable(own: OwnAdventure): Promise<void> {
  await stopOtherAdventures(own);
  await setGenre(own.genre);
}

/** Puts an adventure in play. It stays waiting until its actors are set, so Start can be repeated after a failure. */
async function putInPlay(adventure: WaitingAdventure): Promise<void> {
  const { LIMITED, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const own = asOwn(adventure);
  if (own) await setUpTable(own);
  // A new id for the first turn, so that nobody has acted in it.
  await resetTurn();
  await updateActors(adventure.areas, { ownership: { default: LIMITED } });
  await updateActors(adventure.stashes, { ownership: { default: OWNER } });
  await updateActors(adventure.clocks, { system: { running: true } });
  await removeWaiting(adventure);
  game.togglePause(false, { broadcast: true });
  await game.scenes.get(adventure.scene)?.activate();
}

/** What the Start button does. An adventure that has already started is left alone. */
export function startAdventure(adventure: WaitingAdventure): Promise<void> {
  requireMaster();
  return dedupe(`start ${adventure.id}`, async () => {
    if (!isWaiting(adventure)) return;
    await putInPlay(adventure);
    await openSheet(game.journal.get(adventure.journal));
    if (adventure.characters.length) await openHandOut(adventure.characters);
  });
}

/** Imports one of our adventures. The option tells the `importAdventure` hook to start it too. */
export async function playAdventure(name: string): Promise<void> {
  requireMaster();
  const adventure = await adventureIn(packOf(name));
  if (!adventure) throw new Refusal("noAdventure");
  const options = { dialog: false, sidStarts: true };
  await adventure.import(options);
}
