// What a turn does, rolled in advance. The turn's card holds it, so the next writer can finish it.

import { cardName, participantOf } from "../../chat";
import { asCreature, type ClockModel, runningClocks } from "../../data";
import { SupplyRoll } from "../../dice/supply-roll";
import { dieAfter } from "../../rules";
import { isSecretInTurn } from "../fight/shown";
import { reachedByTurn } from "../places/in-play";
import { type TimedStatus, timedStatuses } from "../statuses/statuses";

/** What the turn does to a clock or to a carried die. */
export type Tick = {
  uuid: string;
  name: string;
  path: "remaining" | "die" | "supply.die";
  before: number;
  after: number;
  face?: number;
  /** Whether only the Master is shown this tick. */
  secret: boolean;
  /** A clock's texts for the Master that are now due. */
  texts?: string[];
  /** The due texts that everyone reads, even if the clock is a secret. */
  publicTexts?: string[];
  carrier?: string;
  /** The causes from which a carried item shelters. */
  shelters?: string[];
};

export type Plan = {
  ticks: Tick[];
  statuses: { actor: string; name: string; secret: boolean; listed: TimedStatus[] }[];
};

export async function planTurn(): Promise<{ plan: Plan; rolls: Roll[] }> {
  const plan: Plan = { ticks: [], statuses: [] };
  const rolls: Roll[] = [];

  /** Rolls a supply die. A secret die stays out of the message's rolls. */
  async function rollDie(die: number, secret: boolean) {
    const roll = await SupplyRoll.throw(die);
    if (!secret) rolls.push(roll);
    return { before: die, after: dieAfter(die, roll.face), face: roll.face };
  }

  async function tickOf({ parent: { uuid, name }, die, remaining, secret, events }: ClockModel): Promise<Tick> {
    const move = die ? await rollDie(die, secret) : { before: remaining, after: remaining - 1 };
    const due = events.filter(({ at, text }) => text && at === move.after && at !== move.before);
    const texts = due.filter((event) => !event.public).map(({ text }) => text);
    const publicTexts = due.filter((event) => event.public).map(({ text }) => text);
    return { uuid, name: cardName(name), path: die ? "die" : "remaining", ...move, secret, texts, publicTexts };
  }

  for (const clock of runningClocks()) {
    if (clock.value) plan.ticks.push(await tickOf(clock));
  }

  for (const who of reachedByTurn()) {
    const creature = asCreature(who);
    if (!creature) continue;
    const { parent: actor, items } = creature;
    const carried = items.filter((item) => item.inUse && item.hasDie && item.supply.each === "turn");
    const listed = timedStatuses(actor);
    if (!carried.length && !listed.length) continue;
    const party = participantOf(who);
    const carrier = party.name;
    const secret = isSecretInTurn(party);
    for (const { parent, supply, shelters } of carried) {
      const move = await rollDie(supply.die ?? 0, secret);
      const name = cardName(parent.name);
      plan.ticks.push({ uuid: parent.uuid, name, path: "supply.die", ...move, secret, carrier, shelters });
    }
    if (listed.length) plan.statuses.push({ actor: actor.uuid, name: carrier, secret, listed });
  }
  return { plan, rolls };
}
