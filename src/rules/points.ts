import { type Range, sum } from "./numbers";

/** Points of characteristics and of grades: those that a character has, or the budgets of a new one. */
export interface Points {
  characteristics: number;
  grades: number;
}

/** The range of experience, and of each budget. */
export const POINTS_RANGE: Range = { min: 0, max: 9999 };

/** What one point beyond its budget costs in experience. */
export const POINT_COSTS: Points = { characteristics: 3, grades: 1 };

interface Numbers {
  characteristics: Record<string, number>;
  skills: Record<string, { grade: number }>;
}

/** The points that a character's numbers add up to. A negative characteristic gives its points back. */
export function pointsIn({ characteristics, skills }: Numbers): Points {
  return {
    characteristics: sum(Object.values(characteristics)),
    grades: sum(Object.values(skills).map(({ grade }) => grade)),
  };
}

/** The experience not yet spent, which can be negative. Unused points of one budget do not pay for the other. */
export function experienceLeft(used: Points, budgets: Points, experience: number): number {
  const costOf = (kind: keyof Points) => Math.max(0, used[kind] - budgets[kind]) * POINT_COSTS[kind];
  return experience - costOf("characteristics") - costOf("grades");
}
