/** The Tiro Scorte: one die, with nothing added. */
export class SupplyRoll extends foundry.dice.Roll {
  static of(die: number): SupplyRoll {
    return new SupplyRoll(`1d${die}`);
  }

  get faces(): number {
    return this.dice[0]?.faces ?? 0;
  }

  get face(): number {
    return this.dice[0]?.results[0]?.result ?? 0;
  }

  /** False for a claim that no throw of one die could have made. */
  get isPossible(): boolean {
    const single = this.terms.length === 1 && this.dice[0]?.results.length === 1;
    return (
      single && Number.isInteger(this.face) && this.face >= 1 && this.face <= this.faces && this.total === this.face
    );
  }
}
