import type strings from "../../lang/en.json";
import type { EffectData } from "./statuses";

/** Why something was refused. A code with no message in the language file does not compile. */
export type RefusalCode = keyof typeof strings.SID.Refusal;

export type Find = {
  name: string;
  quantity: number;
  /** The item to copy, or blank for a find that is only a name. */
  uuid: string;
};

/** The referee's answer to a request. `before` and `after` are the die, the health or the quantity. */
export type Stamp = {
  outcome: string;
  reason?: RefusalCode;
  before: number;
  after: number;
  /** What a search proposes to give. */
  find?: Find;
  /** The UUID of the actor whose health changed. */
  actor?: string;
  /** The effects that a cure removed, for its undo. */
  cured?: EffectData[];
  /** Of a gift of several stacks, the places in its list of those that stayed behind. */
  missed?: number[];
};

export function refused(reason: RefusalCode, value = 0): Stamp {
  return { outcome: "refused", reason, before: value, after: value };
}

export const isRefused = (stamp: Stamp | null | undefined): boolean => stamp?.outcome === "refused";

export const tookEffect = (stamp: Stamp | null | undefined): boolean => !!stamp && !isRefused(stamp);
