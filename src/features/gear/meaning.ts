// What a typed name means, as a sheet or a card shows it under the field.

import type { NameIndex } from "../../rules";
import type { Listed } from "./catalogue";

/** How many similar names to suggest. More would be a list to read, and not a hint. */
const MOST_NEAR = 3;

const shown = ({ name, uuid }: Listed) => ({ name: name ?? "", uuid });

/** The item that a name means. With none, the items that a person might have meant, to choose from. */
export function meaningOf(name: string, known: NameIndex<Listed>, item = known.first(name)) {
  if (!name.trim()) return undefined;
  const near = item ? [] : known.near(name).slice(0, MOST_NEAR);
  return { typed: name, item: item && shown(item), near: near.map(shown) };
}
