// The supply dice that a card's use threw, drawn under any card.

import { dieArt, dieName } from "../data";
import { t } from "../foundry";
import { dieAfter } from "../rules";
import { Card } from "./card";
import { diceAnimation } from "./dice-animation";
import { answersTo } from "./thread";

/** The context of the `thrown` partial. */
export function thrownView({ name, die, face }: { name: string; die: number; face: number }) {
  const after = dieAfter(die, face);
  const img = dieArt({ die: after, damaged: false });
  const thrown = t("SID.Carried.thrown", { face, die: dieName(die) });
  if (after === die) return { name, img, result: thrown, tone: false };
  if (!after) return { name: t("SID.Carried.ended", { name }), img, result: thrown, tone: "failure" };
  return { name, img, result: `${thrown} → ${dieName(after)}`, tone: "partial" };
}

/** The supply dice of a card, and of the cards drawn inside it: a volley's lines, and counter-blows. */
export function thrownOn(card: Card): object[] {
  const showsOwn = card.stamp?.outcome === "spent" && card.showsFigures && !diceAnimation(card.id);
  const own = showsOwn ? card.thrown : [];
  const inner = answersTo(card.id, Card).filter(({ embedded }) => embedded);
  return [...own.map(thrownView), ...inner.flatMap(thrownOn)];
}
