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
  const result = [t("SID.Carried.thrown", { face, die: dieName(die) }), ...(after === die ? [] : [dieName(after)])];
  const tone = after !== die && (after ? "partial" : "failure");
  return { name, img: dieArt({ die: after, damaged: false }), result: result.join(" → "), tone };
}

/** With those of the cards drawn inside it: a volley's lines, and counter-blows. */
export function thrownOn(card: Card): object[] {
  const own = card.stamp?.outcome === "spent" && card.showsFigures && !diceAnimation(card.id) ? card.thrown : [];
  const inner = answersTo(card.id, Card).filter(({ embedded }) => embedded);
  return [...own.map(thrownView), ...inner.flatMap(thrownOn)];
}
