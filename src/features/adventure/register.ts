// Follows every adventure's import, by whatever route, and keeps Start in sight until it is pressed.

import { attempt, listen, SYSTEM_ID, t, valueAt } from "../../foundry";
import { startAdventure } from "./adventure";
import { refuseWrongCharacter } from "./own-character";
import { openStart } from "./start-window";
import {
  addWaiting,
  holdBack,
  type ImportData,
  readAdventure,
  WAITING,
  type WaitingAdventure,
  waitingAdventures,
} from "./waiting";

const offerStart = (adventure: WaitingAdventure) => attempt(() => openStart(adventure));

function beforeImport(adventure: Adventure.Implementation, _options: object, created: ImportData, updated: ImportData) {
  if (!readAdventure(adventure)) return;
  holdBack(created);
  holdBack(updated);
}

async function afterImport(imported: Adventure.Implementation, options: object): Promise<void> {
  const adventure = readAdventure(imported);
  if (!adventure) return;
  await addWaiting(adventure);
  if (valueAt(options, "sidStarts")) await startAdventure(adventure);
  else await offerStart(adventure);
}

/** A Master who activates a waiting adventure's scene by hand probably means to play it. */
function offerOnActivation(scene: Scene.Implementation, changes: object, _options: object, userId: string): void {
  if (!valueAt(changes, "active") || userId !== game.user.id) return;
  const adventure = waitingAdventures().find((each) => each.scene === scene.id);
  if (adventure) void offerStart(adventure);
}

function startButton(adventure: WaitingAdventure): HTMLButtonElement {
  const button = document.createElement("button");
  button.type = "button";
  button.innerHTML = '<i class="fa-solid fa-play" inert></i> ';
  button.append(t("SID.Adventure.startNamed", { name: adventure.name }));
  button.onclick = () => void offerStart(adventure);
  return button;
}

function addStartButtons(_directory: unknown, element: HTMLElement): void {
  element.querySelector(".sid-start-buttons")?.remove();
  const adventures = game.user.isGM ? waitingAdventures() : [];
  if (!adventures.length) return;
  const row = document.createElement("div");
  row.className = "sid-start-buttons";
  row.append(...adventures.map(startButton));
  element.append(row);
}

function redrawDirectories(): void {
  if (!game.user.isGM) return;
  for (const directory of [ui.actors, ui.scenes, ui.journal]) void directory.render();
}

export function registerAdventures(): void {
  game.settings.register(SYSTEM_ID, WAITING, {
    scope: "world",
    config: false,
    type: Array<WaitingAdventure>,
    default: [],
    onChange: redrawDirectories,
  });
  listen({
    preImportAdventure: beforeImport,
    importAdventure: (adventure: Adventure.Implementation, options: object) =>
      void attempt(() => afterImport(adventure, options)),
    updateScene: offerOnActivation,
    preUpdateUser: refuseWrongCharacter,
    renderActorDirectory: addStartButtons,
    renderSceneDirectory: addStartButtons,
    renderJournalDirectory: addStartButtons,
  });
}
