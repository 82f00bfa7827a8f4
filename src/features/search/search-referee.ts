import { awaitsStamp, type Card, creatureOf } from "../../chat";
import { type AreaModel, asItem, isBaseActorInUse } from "../../data";
import { loadDocument } from "../../foundry";
import { type Judge, refusal } from "../../referee";
import { type Find, findsSomething, type RefusalCode, type Stamp, thrownDie, tookEffect, whyClosed } from "../../rules";
import { findFrom, findNamed, multiplied } from "../gear/catalogue";
import { grant } from "../gear/find-referee";
import { AskCard } from "./ask-card";
import { enqueueOnArea, entered } from "./history";
import { proposeFind } from "./proposals";
import type { SearchCard } from "./search-card";
import { isTooFar, searcherOn } from "./whereabouts";

/** A card with which the Master calls for searches, even in a place that is hidden or asks for permission. */
export interface SearchCall {
  callsFor(search: SearchCard): boolean;
}

const isSearchCall = (card: Card | undefined): card is Card & SearchCall => !!card && "callsFor" in card;

const permissionOf = (search: SearchCard) =>
  search.answered instanceof AskCard ? search.answered.permission(search) : undefined;

/** Why the sender may not make this search, if they may not. */
function objectionTo(search: SearchCard, area: AreaModel, wasTooFar: boolean): RefusalCode | undefined {
  const { sender, answered } = search;
  if (isSearchCall(answered)) return answered.callsFor(search) ? undefined : "notAllowed";
  if (search.byMaster) return undefined;
  if (!sender || !area.isWithinReachOf(sender)) return "outOfReach";
  if (wasTooFar) return "notInside";
  return area.isFree || permissionOf(search) ? undefined : "notAllowed";
}

/** Whether the search gives its find by itself: on the Master's word, or because the area does. */
function givesItself(search: SearchCard, area: AreaModel | undefined): boolean {
  const finder = creatureOf(search.party)?.parent;
  if (!finder || isBaseActorInUse(finder)) return false;
  const areaGives = !!area?.isFree && area.givesFinds;
  return permissionOf(search)?.gives ?? areaGives;
}

/** What Allow and give showed the Master: a near item of the area, or else whatever the wanted name means. */
async function allowedFind(search: SearchCard, area: AreaModel): Promise<Find | undefined> {
  const permission = permissionOf(search);
  if (!search.wanted || !permission?.gives) return undefined;
  const near = asItem(permission.item && (await loadDocument(permission.item)));
  return near ? findFrom(near) : findNamed(search.wanted, area);
}

/** Whether a player has searched freely, in an area that says what it holds. */
function isLeftToArea(search: SearchCard, area: AreaModel): boolean {
  const hasMastersWord = search.byMaster || !!permissionOf(search) || isSearchCall(search.answered);
  return !hasMastersWord && (area.givesFinds || area.parent.items.size > 0 || !!area.table);
}

/** The find of a successful search, for its stamp. Only the Master's word gives what is not the area's own. */
async function findFor(search: SearchCard, area: AreaModel, looting: boolean): Promise<Partial<Stamp>> {
  const gives = givesItself(search, area);
  const { find: own, tableProblem } = await proposeFind(area, search.wanted, gives);
  if (tableProblem) return { tableProblem };
  const find = own ?? (gives ? await allowedFind(search, area) : undefined);
  if (find) return { find: await multiplied(find, looting ? area.lootYield : 1), ...(gives && { gives }) };
  return search.wanted && isLeftToArea(search, area) ? { isUnlisted: true } : {};
}

/** Gives the find, if the stamp says to. A find that cannot be given stays on the card, for the Master. */
async function deliver(search: SearchCard, stamp: Stamp): Promise<Stamp> {
  if (!stamp.gives || !stamp.find) return stamp;
  const granted = await grant(search.id, search, stamp.find);
  return granted.given ? { ...stamp, given: granted.given } : stamp;
}

export function enqueueSearch(search: SearchCard): void {
  if (!awaitsStamp(search.id)) return;
  // The searcher's place counts as it is when the roll arrives, so any tab that judges the roll finds the same.
  const wasTooFar = !!search.source && isTooFar(searcherOn(search), search.source);
  const judge: Judge<AreaModel> = async ({ values: before }, area) => {
    const { roll, party } = search;
    if (!roll?.isPossible) return refusal("forged", before.die);
    const isRepeat = search.siblings.some(({ stamp }) => tookEffect(stamp));
    const objection = objectionTo(search, area, wasTooFar);
    if (objection) return refusal(objection, before.die);
    if (isRepeat) return refusal("alreadySettled", before.die);
    const closed = whyClosed(before);
    if (closed || before.die === null) return refusal(closed ?? "noSupplies", before.die);
    if (roll.faces !== thrownDie(before.die, area.shift)) return refusal("dieChanged", before.die);

    const looting = area.canBeLooted && (permissionOf(search) ?? search).loot;
    const { outcome, ...after } = roll.resultOn({ die: before.die, looting });
    const find = findsSomething(outcome) ? await findFor(search, area, looting) : {};
    const by = party.name || (search.sender?.name ?? "");
    const judgement = entered(outcome, { kind: looting ? "loot" : "search", by, before, after, face: roll.face });
    return { ...judgement, key: `${search.thread} ${party.uuid}`, stamp: { ...judgement.stamp, ...find } };
  };
  const finder = givesItself(search, search.source) ? creatureOf(search.party)?.parent : undefined;
  enqueueOnArea(search, search.area.uuid, judge, {
    finder,
    follow: (stamp) => deliver(search, stamp),
  });
}
