// Holds a finished game against the guarantees. It reports to `record.fault`.
import { misplacedOn } from "./places.js";
import { escapeHTML } from "../../host/core/utils.js";
import { allowance, NO_ANSWER_MS, NO_STAMP_MS, spanOf } from "./delays.js";
import { checkFigures } from "./figures.js";
import {
  excuseForRefusal,
  excuseForRejection,
  excuseForRepeat,
  excuseForRestamp,
  excuseForToast,
  rivalOf,
} from "./limits.js";
import { hadHeard, show, told, tookEffect } from "./record.js";
import { checkStatuses } from "./statuses.js";
import { artOf } from "./world.js";

/** A request takes effect only if each of these was false at some moment. */
const BARS = {
  search: ["notOwner", "outOfReach", "notAllowed"],
  repair: ["notOwner", "outOfReach", "repairFailed"],
  accept: ["notOwner", "needsAgreement"],
  undo: ["notOwner"],
  spend: ["notOwner"],
  gift: ["notOwner"],
  revert: ["masterOnly"],
  grant: ["masterOnly"],
  revoke: ["masterOnly"],
};

const label = ({ act, id }) => `${act} ${id}`;

/** Of the requests that share a key, one at most takes effect. */
function keyOf({ act, id, card, row, party, move }) {
  if (act === "search") return `${card || id} ${party?.uuid}`;
  return move && act !== "spend" ? `${act} ${card} ${row} ${move.undoCount}` : id;
}

function wasTrue(reason, watch, [began, ended], record) {
  if (reason === "noAnswer") return ended - began >= NO_ANSWER_MS;
  if (reason === "failed") return record.vetoes.some((time) => time >= began && time <= ended);
  return watch.truths.has(reason);
}

function checkStampings(request, record) {
  const { stampings, stamp, deleted } = request;
  const all = stampings.map((each) => told(each.stamp));
  if (new Set(all).size < 2) return;
  const limit = (deleted < Infinity || all.at(-1) === told(stamp)) && excuseForRestamp(request);
  if (limit) record.count(`limit: ${limit}`);
  else record.fault(`restamped: ${label(request)} bore ${all}`);
}

function checkRequests(record) {
  const keys = new Map();
  for (const request of record.requests) {
    const { act, stamp, deleted, watch } = request;
    const span = spanOf(request, record);
    record.count("requests");
    record.count(`${act}: ${tookEffect(stamp) ? stamp.outcome : stamp ? "refused" : "deleted before its stamp"}`);
    checkStampings(request, record);
    if (!stamp && deleted === Infinity) record.fault(`unsettled: ${label(request)}`);
    else if (span[1] - span[0] > allowance(span, record))
      record.fault(`slow: ${label(request)} took ${span[1] - span[0]} ms`);
    if (!stamp) continue;
    if (!tookEffect(stamp)) {
      // A document's receipts remember a request whose message was deleted.
      const isRepeat =
        /^already/.test(stamp.reason) &&
        record.requests.some(
          (other) => other !== request && keyOf(other) === keyOf(request) && other.deleted < request.stamped,
        );
      if (isRepeat || wasTrue(stamp.reason, watch, span, record)) continue;
      const limit = excuseForRefusal(request, record);
      if (limit) record.count(`limit: ${limit}`);
      else record.fault(`wrong refusal: ${label(request)} as ${stamp.reason}`);
      continue;
    }
    // A Master who is demoted while a click is on its way had the right.
    const wasMaster = request.call?.watch.falsehoods.has("masterOnly");
    const bar = BARS[act].find(
      (reason) =>
        !watch.falsehoods.has(reason) && !(wasMaster && ["masterOnly", "notOwner", "needsAgreement"].includes(reason)),
    );
    if (bar) record.fault(`trespass: ${label(request)} took effect despite ${bar}`);
    const twin = keys.get(keyOf(request));
    const limit = twin && excuseForRepeat(request, twin);
    if (limit) record.count(`limit: ${limit}`);
    else if (twin) record.fault(`twice: ${label(request)} took effect, and so did ${twin.id}`);
    keys.set(keyOf(request), request);
  }
}

function checkCall(call, record) {
  const { name, tab, began, ended, error, result, watch } = call;
  const posted = [...record.messages.values()].filter((message) => message.call === call);
  const requests = posted.filter(({ act }) => act);
  const { stamp } = requests.at(-1) ?? {};
  const fault = (kind, text) => record.fault(`${kind}: "${name}" by ${tab.name} at ${began} ms ${text}`);
  // Foundry itself waits for ever for the answer to a write that is not the system's.
  if (ended === undefined && (!tab.isOpen || (call.isByHand && tab.missed.size))) return;
  if (ended === undefined) return fault("hanging", "never ended");
  const isAsk = posted.some(({ type }) => type === "ask");
  // A tab's clicks on one row, or on one actor's items, wait for each other.
  const ahead = record.calls.filter(
    (other) => other.tab === tab && other !== call && other.began <= began && !(other.ended <= began),
  );
  const longest =
    (Math.max(1, posted.length) + ahead.length) *
    Math.min(allowance([began, ended], record) + record.roundTrip, NO_STAMP_MS + 2 * NO_ANSWER_MS);
  if (!isAsk && !call.isByHand && ended - began > longest) fault("slow", `took ${ended - began} ms`);
  if (!error) {
    // A call ends on the first stamp that it sees. Whether there may be a second is judged with the request.
    const isGiven = (each) => each.stamp.before === result.before && each.stamp.after === result.after;
    if (result?.after !== undefined && !requests.at(-1)?.stampings.some(isGiven))
      fault("wrong result", `gave ${result.before}→${result.after}`);
    return;
  }
  const isRejected = record.table.rejected.some((write) => write.call === call);
  if (!error.code)
    return isRejected || excuseForToast(error.message, call.tab, record.table) || fault("threw", error.stack);
  record.count(`calls refused as ${error.code}`);
  if (requests.some((request) => request.stampings.some((each) => each.stamp.reason === error.code))) return;
  // A double click joins the first, and ends as it does.
  if (ahead.some((other) => other.error === error)) return;
  const isDeleted = posted.some(({ deleted }) => deleted < Infinity);
  const answers = [...record.messages.values()].filter(({ card }) => card && card === posted[0]?.id);
  const isTrue = {
    cardGone: isDeleted,
    cancelled: isAsk && isDeleted,
    denied: answers.some(({ move }) => move?.act === "deny"),
    alreadyAsked: ahead.some((other) => other.name === name),
  };
  if (!isTrue[error.code] && !wasTrue(error.code, watch, [began, ended], record))
    fault("wrong refusal", `as ${error.code}`);
  else if (requests.length === 1 && tookEffect(stamp) && !["noAnswer", "cardGone"].includes(error.code))
    fault("wrong refusal", `as ${error.code}, and took effect`);
}

/** A raw error is a fault unless no client could avoid it. Any other toast must be one of the system's refusals. */
function checkErrors(record) {
  const { rejected, problems, tabs, system } = record.table;
  for (const write of rejected.filter(({ options }) => !options.byHand)) {
    const limit = excuseForRejection(write, record);
    if (limit) record.count(`limit: ${limit}`);
    else record.fault(`raw error: ${write.tab.name}, at write ${write.index}: ${write.error}`);
  }
  const isRejection = (text) => rejected.some(({ error }) => text.includes(error) || text.includes(escapeHTML(error)));
  const { noAnswer } = system.translations.SID.Refusal;
  const refusals = Object.values(system.translations.SID.Refusal).map((text) => text.split(/\{\w+\}/));
  const isRefusal = (text) => refusals.some((parts) => parts.every((part) => text.includes(escapeHTML(part))));
  for (const problem of problems)
    if (!isRejection(problem) && !problem.includes(noAnswer)) record.fault(`logged: ${problem}`);
  for (const tab of tabs) {
    const isTroubled = record.troubles.some((trouble) => trouble.tab === tab);
    for (const { text } of tab.toasts) {
      // A roll that is left for the Master says so.
      if (text === escapeHTML(system.translations.SID.Notice.rollLeft) && !tab.game.user.isGM) continue;
      // So does the restock of an area that is still damaged.
      if (text.startsWith(system.translations.SID.Notice.stillDamaged.split("{")[0]) && tab.game.user.isGM) continue;
      // And so does an attack at 0 health, after the attacker's name.
      if (text.endsWith(system.translations.SID.Notice.attacksWhileDown.split("}")[1])) continue;
      const isFair = text === escapeHTML(noAnswer) ? isTroubled : isRejection(text) || isRefusal(text);
      const limit = !isFair && excuseForToast(text, tab, record.table);
      if (limit) record.count(`limit: ${limit}`);
      else if (!isFair) record.fault(`toast: ${tab.name}: ${text}`);
    }
  }
}

/** What a tab's cards show, in the order of their ids. */
export function cardsOn({ game }) {
  const rowOf = ({ party, undoCount, defence, damage, settlement, ruling }) => ({
    row: party.uuid,
    undoCount,
    ruling,
    rolls: [defence?.id, damage.defender?.id, damage.attacker?.id],
    settlement: settlement?.id,
  });
  const read = ({ id, type, system }) => ({
    id,
    rows: type === "opposed" ? system.fight.rows.map(rowOf) : [],
    grant: system.delivery?.grant?.id,
    answer: type === "ask" ? system.answer?.id : undefined,
  });
  return game.messages
    .filter(({ type }) => type !== "reply")
    .map(read)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Every tab shows the same cards, and a card shows as applied each wound that stands, so that it can be undone. */
function checkCards(record, [first, ...others]) {
  const cards = cardsOn(first);
  for (const tab of others)
    if (show(cardsOn(tab)) !== show(cards)) record.fault(`cards: ${tab.name} sees others than ${first.name}`);
  const messages = [...record.messages.values()];
  const applied = record.requests.filter(({ stamp }) => tookEffect(stamp));
  for (const accept of applied.filter(({ act }) => act === "accept")) {
    const isWhole = messages.every(
      ({ id, card, deleted }) => (id !== accept.card && card !== accept.card) || deleted === Infinity,
    );
    const isUndone = applied.some((other) => keyOf(other) === keyOf({ ...accept, act: "undo" }));
    const isShown = cards.some(({ rows }) => rows.some(({ settlement }) => settlement === accept.id));
    const isRepeat = applied.some((other) => other !== accept && keyOf(other) === keyOf(accept));
    if (isWhole && !isRepeat && isShown === isUndone)
      record.fault(`cards: ${label(accept)} is ${isShown ? "still" : "not"} shown as applied`);
  }
  for (const { id, type, card, move, deleted } of messages) {
    const isOrphan = type === "reply" && deleted === Infinity && record.messages.get(card)?.deleted < Infinity;
    if (isOrphan && move.act !== "revert") record.fault(`litter: the reply ${id} outlived its card`);
  }
}

/** What a tab shows follows from the stored figures. */
function checkScreen(record, tab) {
  for (const { name } of misplacedOn(tab)) record.fault(`place: ${tab.name} has ${name} in the wrong room`);
  for (const [uuid, stored] of record.figures) {
    const actor = tab.fromUuidSync(uuid);
    const { die, damaged, health, quantity } = actor.system;
    const differs = (what, shown, wanted) =>
      show(shown) !== show(wanted) &&
      record.fault(`${what}: ${uuid} shows ${show(shown)} to ${tab.name}, instead of ${show(wanted)}`);
    differs(
      "screen",
      [die, damaged, health?.value, quantity],
      [stored.die, stored.damaged, health && Math.min(stored.health, health.max), stored.quantity],
    );
    if (health && tab.game.user.isGM) differs("down mark", actor.statuses.has("dead"), health.value === 0);
    if (die === undefined) continue;
    const art = artOf(damaged ? "damaged" : die ? `d${die}` : "exhausted");
    for (const token of actor.getDependentTokens({ linked: true })) differs("token art", token.texture.src, art);
    // A hook that vetoes the portrait's update has the last word.
    const changed = record.subjects.get(uuid).changes.at(-1)?.write.time;
    if (!record.vetoes.some((time) => time >= changed)) differs("portrait", actor.img, art);
  }
}

/** Counts how often the faults really struck. */
function countFaults({ table, claims, subjects, vetoes, count }) {
  const changes = [...subjects.values()].flatMap((subject) =>
    subject.changes.map((change, place) => ({ ...change, before: subject.changes[place - 1] })),
  );
  const counts = {
    "terms claimed": claims,
    "vetoed writes": vetoes,
    "lost messages": table.tabs.flatMap(({ missed }) => [...missed]),
    "late writes": table.writes.filter((write) => rivalOf(write, claims)?.index < write.index),
    "referees' writes that crossed another": changes.filter(
      ({ write, edit, before }) => !edit && before && !hadHeard(write, before.write),
    ),
  };
  for (const [name, list] of Object.entries(counts)) list.forEach(() => count(name));
}

/** `tabs` are those that missed nothing. */
export function judge(record, tabs) {
  countFaults(record);
  checkRequests(record);
  checkFigures(record);
  for (const call of record.calls) checkCall(call, record);
  checkErrors(record);
  checkCards(record, tabs);
  checkStatuses(record, tabs);
  for (const tab of tabs) checkScreen(record, tab);
}
