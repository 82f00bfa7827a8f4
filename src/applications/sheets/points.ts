import { type CharacterModel, ruleset, visibleSkills } from "../../data";
import { t } from "../../foundry";
import { POINT_COSTS, type Points, sum } from "../../rules";

/** What a character's sheet says of its points and its experience. */
export function pointsContext({ points, experience, _source }: CharacterModel) {
  const budgets = ruleset().points;
  const count = (kind: keyof Points) => ({
    text: t(`SID.Points.${kind}`, { used: points[kind], budget: budgets[kind] }),
    isUnpaid: points[kind] > budgets[kind] && points.left < 0,
  });
  const shownGrades = sum(visibleSkills().map(({ id }) => _source.skills[id]?.grade ?? 0));
  return {
    characteristics: count("characteristics"),
    grades: count("grades"),
    hiddenGrades: points.grades - shownGrades,
    experience,
    toSpend: Math.max(0, points.left),
    overspent: Math.max(0, -points.left),
    costs: t("SID.Points.costs", { ...POINT_COSTS }),
  };
}
