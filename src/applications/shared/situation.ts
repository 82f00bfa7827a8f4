import { asCreature, readModifier } from "../../data";
import { type Actorish, sheetOf } from "../../foundry";

/** The bonus or malus typed on an actor's open sheet. It goes with the next roll, from wherever that is made. */
export class Situation {
  readonly #field: HTMLInputElement | null | undefined;

  /** A token can have two sheets open, its own and its model's. The first with something typed counts. */
  constructor(...actors: (Actorish | null | undefined)[]) {
    const fields = actors.map((actor) => {
      const sheet = actor && sheetOf(asCreature(actor)?.parent ?? actor);
      return sheet?.rendered ? sheet.element.querySelector<HTMLInputElement>("input[name=situation]") : null;
    });
    this.#field = fields.find((field) => field?.value) ?? fields[0];
  }

  get modifier(): number {
    return readModifier(this.#field?.value);
  }

  /** Takes it for one roll, and puts it back if that roll is refused. */
  async spendOn<T>(roll: (modifier: number) => Promise<T>): Promise<T> {
    const [field, typed, { modifier }] = [this.#field, this.#field?.value ?? "", this];
    if (field) field.value = "";
    try {
      return await roll(modifier);
    } catch (error) {
      if (field) field.value ||= typed;
      throw error;
    }
  }
}
