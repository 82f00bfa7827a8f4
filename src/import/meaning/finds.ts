// "Trovi: bende ×2, kit medico"

import { type Listed, LONGEST_FIND } from "../../features/gear/catalogue";
import { clip, meansNothing, type NameIndex, readThing } from "../../rules";
import { readTerms, type Term, warningOf } from "./term";

/** A name that no item has makes plain gear, and has no `uuid`. The amount is a number or dice. */
export interface ListedFind {
  name: string;
  uuid: string;
  amount: string;
}

export const withAmount = (name: string, amount: string): string => (amount ? `${name} ×${amount}` : name);

/** "un coltello e una torcia" is two finds, even if neither is a known item. */
const AND_AMOUNT = / (?:ed?|and) (?=un[ao]? |un['’]|an? |due |tre |\d)/gi;

function readFind(typed: string, items: NameIndex<Listed>): Term<ListedFind> {
  if (meansNothing(typed)) return {};
  const { thing, name: written, amount } = readThing(typed, items);
  const name = clip(thing?.name ?? written, LONGEST_FIND);
  return {
    value: { name, uuid: thing?.uuid ?? "", amount: amount || "1" },
    shown: withAmount(name, amount),
    warning: thing ? undefined : warningOf("item", name),
  };
}

export function readFinds(list: string, items: NameIndex<Listed>): Term<ListedFind>[] {
  return readTerms(list.replace(AND_AMOUNT, ", "), (typed) => readFind(typed, items));
}
