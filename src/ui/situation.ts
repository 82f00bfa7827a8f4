// The ±0 box of a creature's open sheet. Its figure goes with that creature's next check, wherever that is clicked.

import { asCreature, readModifier } from "../data";
import type { Actorish } from "../foundry";

type Roller = Actorish | null | undefined;

function boxesOn(actor: Actor.Implementation | null | undefined): HTMLInputElement[] {
  return Object.values(actor?.apps ?? {}).flatMap((app) => {
    const isOpen = app instanceof foundry.applications.api.ApplicationV2 && app.rendered;
    return isOpen ? [...app.element.querySelectorAll<HTMLInputElement>("input[name=situation]")] : [];
  });
}

/** The boxes on the rollers' open sheets. An unlinked token can have two: its own, and its base actor's. */
function boxesOf(rollers: Roller[]): HTMLInputElement[] {
  const actors = rollers.map((roller) => asCreature(roller)?.parent);
  const withBases = actors.flatMap((actor) => [actor, actor?.token?.baseActor]);
  return [...new Set(withBases.flatMap(boxesOn))];
}

const sumOf = (boxes: HTMLInputElement[]): number => boxes.reduce((sum, box) => sum + readModifier(box.value), 0);

/** Clears the boxes for one roll, and fills them again if that roll is refused. */
async function spend<T>(boxes: HTMLInputElement[], roll: () => Promise<T>): Promise<T> {
  const typed = new Map(boxes.map((box) => [box, box.value]));
  for (const box of boxes) box.value = "";
  try {
    return await roll();
  } catch (error) {
    for (const [box, value] of typed) box.value ||= value;
    throw error;
  }
}

/** The bonus or malus that is typed for one roller, who may be named in several ways. */
export class Situation {
  readonly #boxes: HTMLInputElement[];

  constructor(...names: Roller[]) {
    this.#boxes = boxesOf(names);
  }

  get modifier(): number {
    return sumOf(this.#boxes);
  }

  async spendOn<T>(roll: (modifier: number) => Promise<T>): Promise<T> {
    const { modifier } = this;
    return spend(this.#boxes, () => roll(modifier));
  }
}

/** Spends the boxes of several rollers on one click. Each roller gets the figure of their own sheet. */
export async function spendSituations<One extends Roller, T>(
  rollers: One[],
  roll: (bonusOf: (roller: One) => number) => Promise<T>,
): Promise<T> {
  const bonuses = new Map(rollers.map((roller) => [roller, sumOf(boxesOf([roller]))]));
  return spend(boxesOf(rollers), () => roll((roller) => bonuses.get(roller) ?? 0));
}
