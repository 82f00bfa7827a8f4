import { type Card, creatureOf } from "../../chat";
import { type AreaModel, isModelInUse } from "../../data";
import { type Judge, type Referee, refusal } from "../../referee";
import { findsSomething, type Stamp, thrownDie, whyClosed } from "../../rules";
import { type RefusalCode, tookEffect } from "../../rules/stamp";
import { findNamed, multiplied } from "../gear/catalogue";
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
function objectionTo(search: SearchCard, area: AreaModel): RefusalCode | undefined {
  const { sender, party, answered } = search;
  if (!sender || (party.uuid && !search.speaksFor(party))) return "notOwner";
  if (isSearchCall(answered)) return answered.callsFor(search) ? undefined : "notAllowed";
  if (search.byMaster) return undefined;
  if (!area.isWithinReachOf(sender)) return "outOfReach";
  if (isTooFar(searcherOn(search), area)) return "notInside";
  return area.isFree || permissionOf(search) ? undefined : "notAllowed";
}

/** Whether the search gives its find by itself: on the Master's word, or because the area does. */
function givesItself(search: SearchCard, area: AreaModel | undefined): boolean {
  const finder = creatureOf(search.party)?.parent;
  return !!finder && !isModelInUse(finder) && !!(permissionOf(search)?.gives ?? (area?.isFree && area.givesFinds));
}

/** Only the Master's word gives what is not the area's own. */
async function findFor(search: SearchCard, area: AreaModel, looting: boolean): Promise<Pick<Stamp, "find" | "gives">> {
  const [{ wanted }, gives] = [search, givesItself(search, area)];
  const own = await proposeFind(area, wanted, gives);
  const find = own ?? (gives && wanted && permissionOf(search)?.gives ? await findNamed(wanted, area) : undefined);
  return find ? { find: await multiplied(find, looting ? area.lootYield : 1), ...(gives && { gives }) } : {};
}

/** A find that cannot be given stays on the card, for the Master. */
async function deliver(referee: Referee, search: SearchCard, stamp: Stamp): Promise<Stamp> {
  const granted = stamp.gives && stamp.find && (await grant(referee, search.id, search, stamp.find));
  return granted && granted.given ? { ...stamp, given: granted.given } : stamp;
}

export function enqueueSearch(search: SearchCard): void {
  const judge: Judge<AreaModel> = async ({ values: before }, area) => {
    const { roll, party } = search;
    if (!roll?.isPossible) return refusal("forged", before.die);
    const isRepeat = search.siblings.some(({ stamp }) => tookEffect(stamp));
    const objection = objectionTo(search, area) ?? (isRepeat ? "alreadySettled" : whyClosed(before));
    if (objection) return refusal(objection, before.die);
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
    follow: (referee, stamp) => deliver(referee, search, stamp),
  });
}
