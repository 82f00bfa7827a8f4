// The board's offer of a scene, for areas that exist already.

import { type AreaModel, asArea, requireMaster } from "../../data";
import { notify, Refusal, t } from "../../foundry";
import { prompt } from "../../ui";
import { planOfAreas } from "./from-areas";
import { deckRefusal } from "./plan";
import { previewDeck } from "./preview";
import { createDeckScene } from "./scene";

/** How many unknown exits the dialog explains before it only counts the rest. */
const MOST_WARNINGS = 3;

/** A new token comes from a sidebar actor, so an unlinked die stands for its base actor. */
function sidebarAreas(areas: AreaModel[]): AreaModel[] {
  const ids = new Set(areas.map(({ parent }) => parent.id));
  return [...ids].flatMap((id) => asArea(game.actors.get(id ?? "")) ?? []);
}

/** The name of the folder that holds all of these areas, if one does. */
function folderOf(areas: AreaModel[]): string | undefined {
  const [first, ...others] = areas.map(({ parent }) => parent.folder);
  return others.every((folder) => folder === first) ? first?.name : undefined;
}

export function openDeckDialog(chosen: AreaModel[]): Promise<void> {
  requireMaster();
  const areas = sidebarAreas(chosen);
  const refusal = deckRefusal(areas.length);
  if (refusal) throw refusal;
  const actors = areas.map(({ parent }) => parent);
  const { plan, npcs, warnings } = planOfAreas(areas);
  const folder = folderOf(areas);
  const defaultName = folder ?? t("SID.Deck.untitled");
  // The dialog is drawn again at each key in the name, which changes nothing in the picture.
  let shown: { seed: number; html: Promise<string> } | undefined;

  return prompt({
    id: `deck ${actors.map(({ uuid }) => uuid).join()}`,
    title: t("SID.Import.createScene"),
    icon: "fa-solid fa-map",
    width: 720,
    template: "import/deck-dialog",
    initial: { seed: "1" },
    async context(fields) {
      const seed = Number(fields.seed);
      if (shown?.seed !== seed) shown = { seed, html: previewDeck({ ...plan, seed }) };
      return {
        preview: await shown.html,
        nextSeed: seed + 1,
        defaultName,
        count: areas.length,
        warnings: warnings.slice(0, MOST_WARNINGS),
        more: Math.max(0, warnings.length - MOST_WARNINGS),
        button: t("SID.Import.createScene"),
      };
    },
    async submit({ name: typed = "", seed }) {
      if (actors.some(({ id }) => !game.actors.has(id ?? ""))) throw new Refusal("areaGone");
      if (npcs.some(({ id }) => !game.actors.has(id ?? ""))) throw new Refusal("actorGone");
      const name = typed.trim() || defaultName;
      const { scene } = await createDeckScene({ ...plan, seed: Number(seed) }, { name, folder, areas: actors, npcs });
      notify("info", t("SID.Deck.done", { name }));
      await scene.view();
    },
  });
}
