import { allActors, type AreaModel, asArea, dieArt, dieName, standsForTokens } from "../../data";
import { valueAt } from "../../foundry";

/** Every area in the world, unlinked copies included. */
export const worldAreas = (): AreaModel[] => allActors().flatMap((actor) => asArea(actor) ?? []);

/** The areas that can be searched. A base actor only says what its unlinked copies start from. */
export const areasInPlay = (): AreaModel[] => worldAreas().filter(({ parent }) => !standsForTokens(parent));

/** The areas on the scene in view, each once however many tokens show it. */
export const sceneAreas = (): AreaModel[] => [
  ...new Set(game.scenes.viewed?.tokens.contents.flatMap((token) => asArea(token) ?? [])),
];

const DAY_MS = 86_400_000;

/** Whether an area was created within the last day, and is not yet on any scene. */
export function awaitsPlacing({ parent }: AreaModel): boolean {
  const isNew = Date.now() - Number(valueAt(parent, "_stats.createdTime")) < DAY_MS;
  return isNew && !parent.isToken && !parent.getDependentTokens().length;
}

/** An unlinked copy goes by its token's name. */
export const areaName = ({ parent }: AreaModel): string => parent.token?.name ?? parent.name;

export const diceChoices = (dice: readonly (number | null)[], chosen?: number | null) =>
  dice.map((die) => ({ die, label: dieName(die), img: dieArt({ die, damaged: false }), chosen: die === chosen }));
