import { modifierText, prompt } from "../../ui";
import { areaAt, type AreaModel } from "../../data";
import { Refusal, t } from "../../foundry";
import { isSameCause, RANGES, readyCause, signed } from "../../rules";
import { causeChoices, isDarkness } from "../places/causes";
import { areaName } from "./areas";
import { changeAreas, withCause, withCondition } from "./upkeep";

/** How many areas the dialog names before it only counts the rest. */
const MOST_NAMES = 6;

/** Brings the area's token into view, on another scene if it has none on this one. */
export async function jumpTo({ tokens }: AreaModel): Promise<void> {
  const token = tokens.find(({ parent }) => parent === canvas.scene) ?? tokens[0];
  if (!token) throw new Refusal("noToken");
  if (token.parent !== canvas.scene) await token.parent?.view();
  if (!token.object) return;
  token.object.control({ releaseOthers: true });
  await canvas.animatePan(token.object.center);
}

const namesView = (areas: AreaModel[]) => ({
  names: areas.slice(0, MOST_NAMES).map(areaName),
  more: Math.max(0, areas.length - MOST_NAMES),
});

export function askCondition(areas: AreaModel[]): Promise<void> {
  const actors = areas.map(({ parent }) => parent);
  const { min, max } = RANGES.shift;
  const shifts = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  return prompt({
    id: `condition ${actors.map(({ uuid }) => uuid).join()}`,
    title: t("SID.Board.addCondition"),
    icon: "fa-solid fa-tag",
    width: 360,
    template: "search/condition",
    initial: { shift: "-1" },
    context: () => ({
      ...namesView(areas),
      shifts: shifts.map((value) => ({ value, label: signed(value) })),
      button: t("SID.Rules.add"),
    }),
    submit: ({ name = "", shift = "" }) => changeAreas(actors, withCondition(name, shift)),
  });
}

/** What a cause of the menu fills in, in words. A formula that the Master has typed takes the place of its own. */
function fillsOf(cause: string, typedFormula: string): string {
  const ready = readyCause(cause);
  if (!ready) return "";
  const { formula } = ready.hazard;
  const damage = formula && !typedFormula.trim() ? [t("SID.Cause.eachTurn", { formula })] : [];
  const maluses = ready.modifiers.map(modifierText);
  return [...damage, ...maluses].join(", ");
}

/** The cause that all the areas have, or blank. */
function sharedCause(areas: AreaModel[]): string {
  const cause = areas[0]?.hazard.cause ?? "";
  return areas.every(({ hazard }) => isSameCause(hazard.cause, cause)) ? cause : "";
}

export function askCause(areas: AreaModel[]): Promise<void> {
  const actors = areas.map(({ parent }) => parent);
  return prompt({
    id: `cause ${actors.map(({ uuid }) => uuid).join()}`,
    title: t("SID.Cause.set"),
    icon: "fa-solid fa-triangle-exclamation",
    width: 480,
    template: "search/cause",
    initial: { cause: sharedCause(areas) },
    context({ cause = "", formula = "" }) {
      const removes = !cause.trim() && !formula.trim() && areas.some(({ hazard }) => hazard.cause);
      return {
        ...namesView(areas),
        causes: causeChoices([cause]),
        fills: fillsOf(cause, formula),
        isDarkness: isDarkness(cause),
        button: t(removes ? "SID.Cause.clear" : "SID.Cause.set"),
      };
    },
    submit: ({ cause = "", formula }) => changeAreas(actors, withCause(cause, formula)),
  });
}

/**
 * Offers to draw a scene: for the ticked areas, else for the listed ones that are on no scene, else for all of those.
 */
export async function offerDeck(uuids: { ticked: string[]; listed: string[] }): Promise<void> {
  const areasAt = (some: string[]) => some.flatMap((uuid) => areaAt(uuid) ?? []);
  const listed = areasAt(uuids.listed);
  const unplaced = listed.filter(({ parent }) => !parent.isToken && !parent.getDependentTokens().length);
  const areas = [areasAt(uuids.ticked), unplaced].find(({ length }) => length) ?? listed;
  const { openDeckDialog } = await import("../../import/deck/dialog");
  await openDeckDialog(areas);
}
