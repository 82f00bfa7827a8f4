// What no client can avoid without compare-and-set. Each excuse is proved from the server's log of writes.
import { allowance, NO_ANSWER_MS } from "./delays.js";
import { hadHeard, targetsOf, told, tookEffect } from "./record.js";

const STALE = "a tab that missed a write worked from its stale copy";

const rankOf = (term) => term.padStart(20, "0");

/** The first claim of a higher term than that of a referee's write. */
export function rivalOf({ options }, claims) {
  const own = options.sidReferee?.term;
  return own && claims.find(({ term }) => rankOf(term) > rankOf(own))?.write;
}

/** Why nobody could put right a referee's write that replaced what it had not heard of. */
function limitOf({ write, figures, masters }, unheard, later, record) {
  const { tab, index, time } = write;
  if (unheard.some((other) => tab.missed.has(other.write.index))) return STALE;
  if (!figures) return "a stack was refilled as it was removed";

  const next = later.find((other) => !other.edit && hadHeard(other.write, write))?.write;
  const isSoon = (then) => then < Infinity && then - time <= allowance([time, then], record);
  const droppedOut = (witness) => witness.missed.has(index) || (witness !== next?.tab && isSoon(witness.closedAt));
  const rival = rivalOf(write, record.claims);
  const wasDeaf = (witness) => next && !(witness.heardAt.get(index) <= next.sent);
  const newcomerWrote = next?.tab.isMaster && !masters.includes(next.tab) && isSoon(next.time);
  if (rival?.index < index)
    return (
      (newcomerWrote || masters.every((witness) => droppedOut(witness) || wasDeaf(witness))) &&
      "a late write stood, since the next referee had not heard it"
    );
  const wasReplaced = rival && isSoon(rival.time) && (!next || rival.index < next.index);
  if (record.vetoes.some((then) => then >= time && isSoon(then)) && !droppedOut(tab) && !wasReplaced)
    return "a referee crossed a write, and a hook vetoed its correction";
  return (droppedOut(tab) || wasReplaced) && "a referee crossed a write, and dropped out before it could correct it";
}

/** Pairs of steps for the model: such a write may start from what its tab believed, and end in what it stored. */
export function excusesFor({ start, changes }, record) {
  return changes.flatMap((change, place) => {
    const { write } = change;
    const earlier = changes.slice(0, place);
    const unheard = earlier.filter((other) => !hadHeard(write, other.write));
    const limit = !change.edit && unheard.length && limitOf(change, unheard, changes.slice(place + 1), record);
    if (!limit) return [];
    const believed = earlier.findLast((other) => hadHeard(write, other.write))?.figures ?? start;
    const stepTo = (figures) => ({
      limit,
      next: (state) => [{ ...state, quantity: undefined, ...figures }],
      from: write.index,
      to: write.index,
    });
    return [[stepTo(believed), stepTo(change.figures)]];
  });
}

/** For a judge with no model: a replaced referee's write to a document replaced a later one, and had to stand. */
export function excuseForLateWrite(uuid, record) {
  const writes = record.table.writes.filter((write) => targetsOf(write).includes(uuid));
  const isLate = (write, place) =>
    rivalOf(write, record.claims)?.index < write.index &&
    writes.slice(0, place).some((other) => !hadHeard(write, other));
  const isSoon = (write, then) => then < Infinity && then - write.time <= allowance([write.time, then], record);
  function isUnheard(write) {
    const masters = record.masters.get(write);
    const next = writes.find((other) => other.index > write.index && hadHeard(other, write));
    const newcomerWrote = next?.tab.isMaster && !masters.includes(next.tab) && isSoon(write, next.time);
    return newcomerWrote || masters.every(({ closedAt }) => isSoon(write, closedAt));
  }
  if (writes.some(({ type, tab, index }) => type === "ActiveEffect" && tab.missed.has(index))) return STALE;
  const late = writes.filter(isLate);
  if (late.some(({ type }) => type === "ActiveEffect")) return "a late write to a status stood";
  return late.some(isUnheard) && "a late write stood, since the next referee had not heard it";
}

/** A replaced referee's creation of a stack landed after a hook had vetoed the next one's, which gave the items back. */
export function excuseForCreation({ changes: [{ write, edit } = {}] }, { claims, vetoes }) {
  const rival = write?.action === "create" && !edit && rivalOf(write, claims);
  const wasVetoed = rival && vetoes.some((time) => time > rival.time && time < write.time);
  return wasVetoed && "a late creation landed, after a hook had vetoed the next referee's";
}

/** Why the server's rejection of a write, and core's raw toast for it, could not be avoided. */
export function excuseForRejection(rejected, { table, roundTrip }) {
  const { error, tab, sent } = rejected;
  const isBlindTo = (write) =>
    write.index < rejected.index &&
    !hadHeard(rejected, write) &&
    (write.tab !== tab || write.options.byHand || sent - write.sent >= NO_ANSWER_MS || tab.missed.has(write.index));
  const unheard = table.writes.filter(isBlindTo);
  const wasTold = (other) =>
    other.tab === tab &&
    other.error === error &&
    !other.options.byHand &&
    other.time + roundTrip < sent &&
    !tab.missed.has(undefined);
  if (table.rejected.some(wasTold) && /does not exist/.test(error)) return undefined;
  const touches = (write) =>
    targetsOf(write).some((uuid) => targetsOf(rejected).some((target) => target.startsWith(uuid)));
  const did = (...actions) => unheard.some((write) => actions.includes(write.action) && touches(write));
  const changedRights = ({ data: [{ role, ownership }] }) => role || ownership;
  const replacedItems = (write) => touches(write) && (write.options.recursive === false || write.data[0].actorLink);
  if (/does not exist/.test(error) && (did("delete") || unheard.some(replacedItems)))
    return "a raw error, for a document that had just been deleted";
  if (/already exists/.test(error) && did("create")) return "a raw error, for a document that had just been created";
  if (/lacks permission/.test(error) && unheard.some(changedRights))
    return "a raw error, for a right that had just been lost";
  return undefined;
}

/** Settings are not in the log of writes. The referee's only one is the list of Masters. */
export function excuseForToast(text, { userId }, { writes }) {
  const demotes = ({ data }) => data.some(({ _id, role }) => _id === userId && role < 3);
  const isLate = /lacks permission to update Setting/.test(text) && writes.some(demotes);
  return isLate && "a raw error, for a right that had just been lost";
}

/** The referee that refused to take a find back had missed its creation. */
function missedFind({ id, card }, { writes }) {
  const judging = writes.find(({ options, data }) => options.sidReferee && JSON.stringify(data).includes(id));
  const isFind = ({ type, action, data }) => type === "Item" && action === "create" && data[0]._id === card;
  return writes.some((write) => isFind(write) && judging.tab.missed.has(write.index));
}

/** A referee that missed a deletion learns from the server only that its write has failed. */
export function excuseForRefusal(request, { table }) {
  const { stamp, stampings, watch } = request;
  const [{ write }] = stampings;
  if (stamp.reason === "findUsed") return missedFind(request, table) && STALE;
  const documents = [watch.actor, watch.place, ...watch.takers, ...watch.finders, ...(watch.about.stacks ?? [])];
  const isOwn = (rejected) => targetsOf(rejected).some((target) => documents.some((uuid) => target.startsWith(uuid)));
  const wasTold = (rejected) =>
    rejected.tab === write.tab &&
    rejected.index <= write.index &&
    /does not exist/.test(rejected.error) &&
    isOwn(rejected);
  return stamp.reason === "failed" && write.tab.missed.size > 0 && table.rejected.some(wasTold) && STALE;
}

/** A hook changed what a referee wrote, and the tab that stamped the request was loaded too late to have heard it. */
export function excuseForFigure({ stamp, stampings }, { write, figures, masters } = {}) {
  const isAltered =
    write &&
    stamp &&
    stamp.before !== stamp.after &&
    figures?.health > stamp.after &&
    write.data.some(({ system }) => system.health);
  const { tab } = stampings[0]?.write ?? {};
  return (
    isAltered &&
    tab !== write.tab &&
    (!masters.includes(tab) || tab.missed.has(write.index)) &&
    "a stamp lacks a hook's change, since the referee dropped out"
  );
}

/** One of two requests for the same thing was settled by a tab that had missed the other's stamp. */
export function excuseForRepeat(...twins) {
  const missedOther = ({ stampings }, place) =>
    stampings.some(({ write }) => write.tab.missed.has(twins[1 - place].stamped));
  return twins.some(missedOther) && STALE;
}

/** Only its card says whose a find is, so without it the next referee cannot see what the last one did. */
export function excuseForOrphan({ act, card, stamp, stamped, stampings }, begun, { messages }) {
  const isOrphan =
    ["grant", "revoke"].includes(act) && stamp.reason === "cardGone" && messages.get(card).deleted < stamped;
  const wasCutShort = stampings[0].write.tab !== begun.tab || stampings[0].write.sent - begun.sent >= NO_ANSWER_MS;
  return isOrphan && wasCutShort && "a find's card was deleted while its referee dropped out";
}

/** Two referees stamped one request, neither knowing of the other's stamp, or the second had really applied it. */
export function excuseForRestamp({ stampings: [first, ...later], stamp: standing }) {
  const isBlind = ({ stamp, write }) => !hadHeard(write, first.write) || told(stamp) === told(standing);
  if (!later.every(isBlind)) return undefined;
  return tookEffect(standing) && !tookEffect(first.stamp)
    ? "a replaced referee refused what the next was applying"
    : "a replaced referee's stamp showed until it was put right";
}
