import type { Card } from "../../chat";
import { type AreaModel, asItem } from "../../data";
import { loadDocument, valueAt } from "../../foundry";
import { refusal } from "../../referee";
import { clip, closestName, findsSomething, thrownDie, whyClosed } from "../../rules";
import { type Find, type RefusalCode, tookEffect } from "../../rules/stamp";
import { findFrom, heldItem, LONGEST_FIND } from "../gear/finds";
import { findActorish } from "../places/places";
import { AskCard } from "./ask-card";
import { enqueueOnArea, entered } from "./history";
import type { SearchCard } from "./search-card";
import { isTooFar } from "./whereabouts";

/** A card with which the Master calls for searches, even in a place that is hidden or asks for permission. */
export interface SearchCall {
  callsFor(search: SearchCard): boolean;
}

const isSearchCall = (card: Card | undefined): card is Card & SearchCall => !!card && "callsFor" in card;

const permissionOf = (search: SearchCard) =>
  search.answered instanceof AskCard ? search.answered.permission(search) : undefined;

/** Why the sender may not make this search, if they may not. */
function objectionTo(search: SearchCard, area: AreaModel): RefusalCode | undefined {
  const { sender, party, answered } = search;
  if (!sender || (party.uuid && !search.speaksFor(party))) return "notOwner";
  if (isSearchCall(answered)) return answered.callsFor(search) ? undefined : "notAllowed";
  if (search.byMaster) return undefined;
  if (!area.isWithinReachOf(sender)) return "outOfReach";
  if (isTooFar(findActorish(party.uuid), area)) return "notInside";
  return area.isFree || permissionOf(search) ? undefined : "notAllowed";
}

export function enqueueSearch(search: SearchCard): void {
  enqueueOnArea(search, search.area.uuid, async ({ values: before }, area) => {
    const { roll, party } = search;
    if (!roll?.isPossible) return refusal("forged", before.die);
    const isRepeat = search.siblings.some(({ stamp }) => tookEffect(stamp));
    const objection = objectionTo(search, area) ?? (isRepeat ? "alreadySettled" : whyClosed(before));
    if (objection) return refusal(objection, before.die);
    if (roll.faces !== thrownDie(before.die, area.shift)) return refusal("dieChanged", before.die);

    const looting = area.canBeLooted && (permissionOf(search) ?? search).loot;
    const { outcome, ...after } = roll.resultOn({ die: before.die, looting });
    const find = findsSomething(outcome) ? await suggestFind(area, search.wanted) : undefined;
    const by = party.name || (search.sender?.name ?? "");
    const judgement = entered(outcome, { kind: looting ? "loot" : "search", by, before, after, face: roll.face });
    return { ...judgement, key: `${search.thread} ${party.uuid}`, stamp: { ...judgement.stamp, find } };
  });
}

/** Looks a roll up in the area's table, without the writes and the message that drawing from it would make. */
export async function drawFind(area: AreaModel): Promise<Find | undefined> {
  const table = area.table && (await loadDocument(area.table));
  if (!(table instanceof RollTable) || !table.formula || !foundry.dice.Roll.validate(table.formula)) return undefined;
  const roll = await new foundry.dice.Roll(table.formula).evaluate({ allowInteractive: false });
  const [result] = table.getResultsForRoll(roll.total);
  if (!result) return undefined;
  const link = valueAt(result, "documentUuid");
  const name = result.name || result.description.replace(/<[^>]*>/g, "");
  const item = (typeof link === "string" ? asItem(await loadDocument(link)) : undefined) ?? heldItem(area, name);
  if (item) return findFrom(item);
  return name ? { name: clip(name, LONGEST_FIND), quantity: 1, uuid: "" } : undefined;
}

/** What a search proposes to the Master: the area's item that it seems to name or, when it names nothing, its table's. */
export async function suggestFind(area: AreaModel, wanted: string): Promise<Find | undefined> {
  if (!wanted) return drawFind(area).catch(() => undefined);
  const names = area.parent.items.map(({ name }) => name);
  const item = heldItem(area, closestName(wanted, names) ?? wanted);
  return item && findFrom(item);
}
