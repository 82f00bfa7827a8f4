import type strings from "../../lang/en.json";
import type { Quality } from "./quality";
import type { EffectData } from "./statuses";

/** Why something was refused. A code with no message in the language file does not compile. */
export type RefusalCode = keyof typeof strings.SID.Refusal;

export type Find = {
  name: string;
  quantity: number;
  /** The item to copy, or blank for a find that is only a name. */
  uuid: string;
  quality?: Quality;
  /** The quality's bonus changes nothing in this item, so its card announces none. */
  ignoresBonus?: boolean;
};

/** What a request put into a stack, so that exactly that can be taken back. */
export type Given = {
  /** The stack's UUID. */
  stack: string;
  quantity: number;
  /** The key of the receipt that takes it back. */
  key?: string;
  /** The stack was there already, with nothing in it, so taking the gift back does not delete it. */
  wasEmpty?: boolean;
};

/** Where a hunter's token really was after its move: its UUID, and its top left corner. */
export type Landing = { token: string; x: number; y: number };

/** What everyone reads when a hunter is near the character with this name. */
export type Omen = { name: string; text: string };

/** The referee's answer to a request. `before` and `after` are the die, the health or the quantity. */
export type Stamp = {
  outcome: string;
  reason?: RefusalCode;
  before: number;
  after: number;
  /** What a search proposes to give. */
  find?: Find;
  /** Why the area's table could propose nothing. */
  tableProblem?: RefusalCode;
  /** The area does not list what the search named, and the Master has not allowed it: nothing is promised. */
  isUnlisted?: boolean;
  /** The search gives `find` at once, without waiting for the Master. */
  gives?: boolean;
  given?: Given;
  /** The stack that received something was there already, with nothing in it. */
  wasEmpty?: boolean;
  /** The UUID of the actor whose health changed. */
  actor?: string;
  /** The part of a healing that went past the maximum or, as a negative number, of a wound that went past 0. */
  excess?: number;
  /** The id of the request whose wound or healing this undo takes back. */
  undoes?: string;
  /** For each later wound or healing, how much of its excess this undo made room for. */
  passedOn?: { id: string; amount: number }[];
  /** The effects that a cure removed, for its undo. */
  cured?: EffectData[];
  /** The indexes of the stacks that stayed behind, in a gift of several. */
  missed?: number[];
  landings?: Landing[];
  omens?: Omen[];
};

export function refused(reason: RefusalCode, value = 0): Stamp {
  return { outcome: "refused", reason, before: value, after: value };
}

export const isRefused = (stamp: Stamp | null | undefined): boolean => stamp?.outcome === "refused";

export const tookEffect = (stamp: Stamp | null | undefined): boolean => !!stamp && !isRefused(stamp);
