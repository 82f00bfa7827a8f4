// "Pericolo: 1d4 Radiazioni", or only a cause of the menu, which fills in the rest: "Pericolo: Buio".

import { t } from "../../foundry";
import {
  findFormula,
  formulaProblem,
  meansNothing,
  type Modifier,
  parseCause,
  readyCause,
  tidyFormula,
} from "../../rules";
import { modifierText } from "../../ui";
import { readTerms, type Term, warningOf } from "./term";

export interface Hazard {
  formula: string;
  protection: string;
  cause: string;
  modifiers: Modifier[];
}

const HARM =
  /(?<!\p{L})(?:(?:PF |di )*dann[oi](?: d[ai])?|damage|(?:al|a|per|ogni) giro|(?:each|per|a) turn)(?!\p{L})/giu;
const PROTECTION = /\b(?:(fisic[aoi]|physical)|magic[aoi]?)\b/i;
const MOST_WORDS_IN_CAUSE = 3;

function protectionIn(words: string): string | undefined {
  const match = PROTECTION.exec(words);
  if (!match) return undefined;
  return match[1] ? "physical" : "magic";
}

/** A sentence is no hazard: "chi cade si ferma dopo 3 metri" must not wound anyone each turn. */
function hazardIn(typed: string): Hazard | undefined {
  const text = typed.replace(/[():]/g, " ");
  const written = findFormula(text)?.[0] ?? "";
  const words = text.replace(written, " ");
  const cause = parseCause(words.replace(HARM, " ").replace(PROTECTION, " "));
  if (cause === undefined || cause.split(" ").length > MOST_WORDS_IN_CAUSE) return undefined;

  const ready = readyCause(cause);
  const isBareHarm = !!written && (!cause || words.search(HARM) >= 0);
  if (!ready && !isBareHarm && !/d/i.test(written)) return undefined;
  if (written && formulaProblem(written)) return undefined;
  return {
    formula: written ? tidyFormula(written) : (ready?.hazard.formula ?? ""),
    protection: protectionIn(words) ?? ready?.hazard.protection ?? "none",
    cause,
    modifiers: ready?.modifiers ?? [],
  };
}

function readHazard(typed: string): Term<Hazard> {
  if (meansNothing(typed)) return {};
  const hazard = hazardIn(typed);
  if (!hazard) return { warning: warningOf("hazard", typed) };
  const { formula, cause, modifiers } = hazard;
  const parts = [cause, formula && t("SID.Import.eachTurn", { formula }), ...modifiers.map(modifierText)];
  return { value: hazard, shown: parts.filter(Boolean).join(" · ") };
}

/** An area has one hazard, so any after the first is only a warning. */
export function readHazards(list: string): Term<Hazard>[] {
  const terms = readTerms(list.replace(/(?<=^[\dd+ -]+), /i, " "), readHazard);
  const first = terms.find(({ value }) => value);
  return terms.map((term) =>
    term.value && term !== first ? { warning: warningOf("secondHazard", term.shown ?? "") } : term,
  );
}
