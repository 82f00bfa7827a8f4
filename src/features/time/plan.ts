// What a turn does, rolled in advance. The turn's card holds it, so any referee can finish it.

import { type CardData, cardName, participantOf } from "../../chat";
import { asArea, asCreature, type ClockModel, type CreatureModel, isModelInUse, runningClocks } from "../../data";
import { SupplyRoll } from "../../dice/supply-roll";
import { Refusal } from "../../foundry";
import { dieAfter, type Participant } from "../../rules";
import { everyoneIn, prepareHazard } from "../fight/hazard";
import { type TimedStatus, timedStatuses } from "../statuses/statuses";

/** What the turn does to a clock or to a carried die. */
export type Tick = {
  uuid: string;
  name: string;
  path: "remaining" | "die" | "supply.die";
  before: number;
  after: number;
  face?: number;
  /** For the Master alone. */
  secret: boolean;
  /** A clock's texts that are now due. */
  texts?: string[];
  carrier?: string;
};

export type Plan = {
  ticks: Tick[];
  /** Each becomes a line of the card, with this id and this roll, once the turn has passed. */
  hazards: { id: string; system: CardData<"opposed">; roll: string }[];
  statuses: { actor: string; name: string; secret: boolean; listed: TimedStatus[] }[];
};

const activeTokens = () => game.scenes.active?.tokens.contents ?? [];

/** Every character, and whoever is on the active scene. */
function creaturesInPlay(): CreatureModel[] {
  const characters = game.actors.filter((actor) => actor.type === "character" && !isModelInUse(actor));
  return [...new Set([...characters, ...activeTokens()].flatMap((each) => asCreature(each) ?? []))];
}

/** What an NPC or someone hidden carries or suffers is the Master's to tell. */
const isSecret = ({ masked, npc }: Participant) => masked || npc;

export async function planTurn(): Promise<{ plan: Plan; rolls: Roll[] }> {
  const plan: Plan = { ticks: [], hazards: [], statuses: [] };
  const rolls: Roll[] = [];

  /** A secret die stays out of the message's rolls. */
  async function thrown(die: number, secret: boolean) {
    const roll = await SupplyRoll.throw(die);
    if (!secret) rolls.push(roll);
    return { before: die, after: dieAfter(die, roll.face), face: roll.face };
  }

  async function tickOf({ parent: { uuid, name }, die, remaining, secret, events }: ClockModel): Promise<Tick> {
    const move = die ? await thrown(die, secret) : { before: remaining, after: remaining - 1 };
    const due = events.filter(({ at, text }) => text && at === move.after && at !== move.before);
    const texts = due.map(({ text }) => text);
    return { uuid, name: cardName(name), path: die ? "die" : "remaining", ...move, secret, texts };
  }

  for (const clock of runningClocks()) if (clock.value) plan.ticks.push(await tickOf(clock));

  for (const { parent: actor, items } of creaturesInPlay()) {
    const carried = items.filter((item) => item.inUse && item.hasDie && item.supply.each === "turn");
    const listed = timedStatuses(actor);
    if (!carried.length && !listed.length) continue;
    const party = participantOf(actor);
    const [carrier, secret] = [party.name, isSecret(party)];
    for (const { parent, supply } of carried) {
      const move = await thrown(supply.die ?? 0, secret);
      plan.ticks.push({ uuid: parent.uuid, name: cardName(parent.name), path: "supply.die", ...move, secret, carrier });
    }
    if (listed.length) plan.statuses.push({ actor: actor.uuid, name: carrier, secret, listed });
  }

  for (const { parent, hazard } of new Set(activeTokens().flatMap((token) => asArea(token) ?? []))) {
    const inside = hazard.formula ? everyoneIn(parent) : [];
    const victims = inside.filter((token) => asCreature(token)?.health.value);
    if (!victims.length) continue;
    const label = participantOf(parent).name;
    const { system, roll } = await prepareHazard(victims, { ...hazard, label }, "blind").catch((error: unknown) => {
      if (error instanceof Refusal) error.message = `${label} · ${error.message}`;
      throw error;
    });
    plan.hazards.push({ id: foundry.utils.randomID(), system, roll: JSON.stringify(roll) });
  }
  return { plan, rolls };
}
