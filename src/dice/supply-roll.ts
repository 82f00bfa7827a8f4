import { dieName } from "../data";
import { t } from "../foundry";
import { resolveSearch, type SearchOutcome } from "../rules";
import { SidRoll } from "./base-roll";

interface SupplyOptions extends Roll.Options {
  /** The area's stored die, if a condition makes it differ from the one rolled. */
  die?: number;
  looting?: boolean;
}

/** The Tiro Scorte: one die, with nothing added. */
export class SupplyRoll extends SidRoll {
  declare options: SupplyOptions;

  static of(faces: number, options: SupplyOptions = {}): SupplyRoll {
    return new SupplyRoll(`1d${faces}`, {}, { ...options });
  }

  /** Throws an item's or a clock's die. The throw is part of another action, so nobody is asked to type it. */
  static async throw(faces: number): Promise<SupplyRoll> {
    const roll = SupplyRoll.of(faces);
    await roll.evaluate({ allowInteractive: false });
    return roll;
  }

  get faces(): number {
    return this.dice[0]?.faces ?? 0;
  }

  get face(): number {
    return this.dice[0]?.results[0]?.result ?? 0;
  }

  /** False for a result that no roll of one die could give. */
  get isPossible(): boolean {
    const { terms, dice, face, faces, total } = this;
    const isSingle = terms.length === 1 && dice[0]?.results.length === 1;
    return isSingle && Number.isInteger(face) && face >= 1 && face <= faces && total === face;
  }

  /** What this face does to an area. The referee passes the area as it is, and not as the roller saw it. */
  resultOn({ die = this.faces, looting = false }: SupplyOptions) {
    return resolveSearch(die, this.face, looting);
  }

  get outcome(): SearchOutcome {
    return this.resultOn(this.options).outcome;
  }

  /** The area's die after this roll: 0 when it is exhausted. */
  get nextDie(): number {
    return this.resultOn(this.options).die;
  }

  get summary() {
    const { die = this.faces } = this.options;
    const step = this.nextDie === die ? undefined : `${dieName(die)} → ${dieName(this.nextDie)}`;
    return [t("TYPES.ChatMessage.search"), t(`SID.Search.${this.outcome}`), step];
  }
}
