import { prompt } from "../../ui";
import type { AreaModel } from "../../data";
import { Refusal, t } from "../../foundry";
import { RANGES, signed } from "../../rules";
import { areaName } from "./areas";
import { changeAreas, withCondition } from "./upkeep";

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
      names: areas.slice(0, MOST_NAMES).map(areaName),
      more: Math.max(0, areas.length - MOST_NAMES),
      shifts: shifts.map((value) => ({ value, label: signed(value) })),
      button: t("SID.Rules.add"),
    }),
    submit: ({ name = "", shift = "" }) => changeAreas(actors, withCondition(name, shift)),
  });
}
