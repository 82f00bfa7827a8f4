import type { Account } from "../../data/account";
import { type AreaModel, asArea, dieArt, followsDie } from "../../data/area";
import type { Card } from "../../data/cards/card";
import type { CheckCard } from "../../data/cards/check";
import type { ReplyCard } from "../../data/cards/reply";
import { RequestCard } from "../../data/cards/request";
import { AskCard, type SearchCard } from "../../data/cards/search";
import { SupplyRoll } from "../../dice/supply-roll";
import { findDocument, update } from "../../foundry/documents";
import { refused, reversal, tookEffect, whyNoUndo } from "../../rules/ledger";
import { findsSomething, resolveSearch, type Supply, whyClosed } from "../../rules/supply";
import { suggestFind } from "../suggest-find";
import { entrust } from "./jobs";
import { commit, decide, type Decision, entrustRequest, refusal, requestOf } from "./settle";

type Judge = (area: AreaModel, account: Account<Supply>) => Decision<Supply> | Promise<Decision<Supply>>;

const areaAt = (uuid: string) => asArea(findDocument(uuid));

function entrustOnArea(card: Card, uuid: string, by: string | undefined, judge: Judge): void {
  entrustRequest(card, { queue: areaAt(uuid)?.parent.uuid ?? uuid }, async (reign) => {
    const area = areaAt(uuid);
    const open = () => areaAt(uuid)?.account;
    const stamp = area && (await decide(requestOf(card, by), open, reign, (account) => judge(area, account)));
    return stamp ?? refused("areaGone");
  });
}

/** Why the sender may not make this search, if they may not. */
function objectionTo(search: SearchCard, area: AreaModel): string | undefined {
  const { sender, party, answered } = search;
  if (!sender || (party.uuid && !search.speaksFor(party))) return "notOwner";
  if (answered instanceof RequestCard) {
    const asked = answered.area.uuid === search.area.uuid && answered.rows.some((row) => row.uuid === party.uuid);
    return answered.byMaster && asked ? undefined : "notAllowed";
  }
  if (!area.isWithinReachOf(sender)) return "outOfReach";
  if (sender.isGM || area.isFree) return undefined;
  if (!(answered instanceof AskCard) || answered.answer?.move.act !== "allow") return "notAllowed";
  const same =
    answered.sender === sender && answered.area.uuid === search.area.uuid && answered.party.uuid === party.uuid;
  return same ? undefined : "notAllowed";
}

export function entrustSearch(search: SearchCard): void {
  entrustOnArea(search, search.area.uuid, search.party.name || undefined, async (area, { state }) => {
    const roll = search.parent.rolls[0];
    if (!(roll instanceof SupplyRoll) || !roll.isPossible) return refusal("forged", state.die);
    const spent = search.siblings.some(({ verdict }) => tookEffect(verdict)) ? "alreadySettled" : undefined;
    const objection = objectionTo(search, area) ?? spent ?? whyClosed(state);
    if (objection) return refusal(objection, state.die);
    if (roll.faces !== area.thrownDie) return refusal("dieChanged", state.die);

    const permission = search.answered instanceof AskCard ? search.answered.answer?.move : undefined;
    const looting = area.canBeLooted && (permission?.act === "allow" ? permission.loot : search.loot);
    const { outcome, ...change } = resolveSearch(state.die, roll.face, looting);
    const find = findsSomething(outcome) ? await suggestFind(area, search.wanted) : undefined;
    return {
      kind: looting ? "loot" : "search",
      key: `${search.thread} ${search.party.uuid}`,
      face: roll.face,
      change: outcome === "found" ? {} : change,
      stamp: { outcome, before: state.die, after: change.die, ...(find && { find }) },
    };
  });
}

export function entrustRepair(check: CheckCard, uuid: string): void {
  entrustOnArea(check, uuid, check.party.name, (area, { state }) => {
    const { sender, roll } = check;
    if (!sender || !check.speaksFor(check.party)) return refusal("notOwner", state.die);
    if (!area.isWithinReachOf(sender)) return refusal("outOfReach", state.die);
    if (!state.damaged) return refusal("notDamaged", state.die);
    const enough = check.skill === area.repair.skill && (roll?.total ?? -Infinity) >= area.repair.difficulty;
    if (!enough) return refusal("repairFailed", state.die);
    const stamp = { outcome: "repaired", before: state.die, after: state.die };
    return { kind: "repair", change: { damaged: false }, stamp };
  });
}

/** The reply's `card` is the ledger entry to take back, whose message may be long gone. */
export function entrustRevert(reply: ReplyCard): void {
  entrustOnArea(reply, reply.party.uuid, undefined, (_area, { ledger, state }) => {
    const objection = reply.byMaster ? whyNoUndo(ledger, reply.card) : "masterOnly";
    if (objection) return refusal(objection, state.die);
    const change = reversal(ledger, reply.card);
    return {
      kind: "undo",
      refers: reply.card,
      change,
      stamp: { outcome: "undone", before: state.die, after: change.die ?? state.die },
    };
  });
}

const isBehind = (src: string | null | undefined, area: AreaModel) => followsDie(src) && src !== dieArt(area);

function tokensBehind(area: AreaModel | undefined) {
  return area?.tokens.filter(({ texture }) => isBehind(texture.src, area)) ?? [];
}

/** Brings an area's tokens and plain fields in line with its ledger. */
export function tendArea(uuid: string): void {
  entrust({
    id: `mirror ${uuid}`,
    queue: uuid,
    isDone() {
      const area = areaAt(uuid);
      return !area || !(area.account.isMirrorStale || isBehind(area.parent.img, area));
    },
    async run(reign) {
      const account = areaAt(uuid)?.account;
      if (account) await commit(account, account.ledger, reign);
    },
  });
  // In a queue of its own, so that the tokens change while the card is stamped and not after.
  entrust({
    id: `tokens ${uuid}`,
    queue: `tokens ${uuid}`,
    isDone: () => !tokensBehind(areaAt(uuid)).length,
    async run() {
      const area = areaAt(uuid);
      if (area) await Promise.all(tokensBehind(area).map((token) => update(token, { "texture.src": dieArt(area) })));
    },
  });
}
