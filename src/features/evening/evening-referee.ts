// Every step here can be repeated, so the next writer can start an evening's end again from the top.

import { asCharacter, asItem, creatureAt, type CreatureModel } from "../../data";
import { findDocument, together } from "../../foundry";
import { apply, enqueueRequest } from "../../referee";
import { isRefused, POINTS_RANGE, refused, type Stamp } from "../../rules";
import { markDown } from "../fight/down";
import { endingOf, lastEnding } from "./endings";
import type { EveningCard, Member } from "./evening-card";
import { pageOf, storePage } from "./journal";
import { pageContent } from "./page";

/** The referee's queue, in which two Masters' cards are settled in turn. */
const EVENING = "evening";

/** An evening ends whole, so a write that a module has prevented makes the request start again. */
function requireStored(stamp: Stamp | undefined): void {
  if (isRefused(stamp)) throw new Error("A module prevented a part of the evening's end");
}

const creaturesOf = (members: Member[]): CreatureModel[] => members.flatMap(({ uuid }) => creatureAt(uuid) ?? []);

async function giveExperience({ id, experience }: EveningCard, { parent: actor }: CreatureModel): Promise<void> {
  const stamp = await apply(asCharacter(actor), `${id}.1`, ({ values }) => {
    const before = values.experience;
    const after = Math.min(before + experience, POINTS_RANGE.max);
    return { path: "experience", values: { experience: after }, stamp: { outcome: "grown", before, after } };
  });
  requireStored(stamp);
}

async function restoreHealth({ id }: EveningCard, creature: CreatureModel): Promise<void> {
  const stamp = await apply(creature, id, ({ values }, { health }) => {
    const before = values["health.value"];
    const after = Math.max(0, health.max);
    return { values: { "health.value": after }, stamp: { outcome: "rested", before, after } };
  });
  requireStored(stamp);
  await markDown(creature.parent);
}

async function refill({ id }: EveningCard, uuid: string): Promise<void> {
  const stamp = await apply(asItem(findDocument(uuid)), id, ({ values }, { supply }) => {
    const before = values["supply.die"] ?? 0;
    const after = Math.max(before, supply.fullDie);
    return { path: "supply.die", values: { "supply.die": after }, stamp: { outcome: "refilled", before, after } };
  });
  requireStored(stamp);
}

/** The page goes first: it tells what was left, and if it cannot be written nothing has been given yet. */
async function end(card: EveningCard): Promise<Stamp> {
  const { id, number } = card;
  if (!pageOf(id)) {
    if ((lastEnding()?.number ?? 0) >= number) return refused("eveningEnded");
    const failure = await storePage(endingOf(card), pageContent(card));
    if (failure) return refused(failure);
  }
  if (card.experience) await together(creaturesOf(card.present).map((member) => giveExperience(card, member)));
  if (card.restoresHealth) await together(creaturesOf(card.crew).map((member) => restoreHealth(card, member)));
  await together(card.refills.map((uuid) => refill(card, uuid)));
  return { outcome: "ended", before: number - 1, after: number };
}

export function enqueueEvening(card: EveningCard): void {
  enqueueRequest(card, {
    queue: EVENING,
    touches: creaturesOf(card.crew).map(({ parent }) => parent),
    mustOwn: "master",
    hasBegun: () => !!pageOf(card.id),
    settle: () => end(card),
  });
}
