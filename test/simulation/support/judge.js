// What must hold at any table: every request and click ends, a stamp stays, and all tabs show the same.
import { escapeHTML } from "../../host/core/utils.js";
import { failUnlessLimit } from "./limits.js";
import { MODULE_ERROR } from "./module.js";
import { hadHeard, show, told, tookEffect } from "./record.js";

/** How long a request may stand still, besides one round trip, before the table must be told whom it waits for. */
const SILENCE_MS = 7000;

export const label = ({ act, id }) => `${act} ${id}`;

const isOpen = ({ stamp, deleted }) => !stamp && deleted === Infinity;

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

/** A reply is drawn inside the card that it answers. */
const outermost = (card) => (card.embedded && card.answered ? outermost(card.answered) : card);

/** Once a request has stood still for a while, the players who only look on must be shown whom it waits for. */
export function watchWait(request, record) {
  const { clock, writes } = record.table;
  const patience = SILENCE_MS + record.roundTrip;
  function look() {
    if (!isOpen(request)) return;
    const isProgress = ({ options, index, data }) => options.sidReferee || data[0].role || index === request.posted;
    // Someone who has just come or gone may be the next to settle it, and is given time too.
    const lastProgress = Math.max(writes.findLast(isProgress).time, record.table.presenceChangedAt);
    if (clock.now < lastProgress + patience) return void clock.at(lastProgress + patience, look);
    const isWell = (tab) => !tab.isStale && !record.faults.some((fault) => fault.tab === tab && fault.to > clock.now);
    const looksOn = (tab) => !tab.isMaster && tab.name !== request.tab.name && tab.readyAt <= lastProgress;
    for (const tab of record.table.openTabs.filter((each) => isWell(each) && looksOn(each))) {
      const card = outermost(tab.game.messages.get(request.id).system);
      if (tab.flows.awaitedOn(card.id)) record.count("waits that a player was shown");
      else record.fail(`silent: ${tab.name} is not told whom ${label(request)} waits for, at ${clock.now} ms`);
    }
  }
  look();
}

function outcomeOf({ stamp }) {
  if (!stamp) return "deleted before its stamp";
  return tookEffect(stamp) ? stamp.outcome : "refused";
}

/** Whether a request's only two stamps are refusals, from two tabs whose writes crossed. */
function wasRefusedByTwoTabs({ stampings }) {
  if (stampings.length !== 2 || stampings.some(({ stamp }) => tookEffect(stamp))) return false;
  const [first, second] = stampings.map(({ write }) => write);
  return first.tab !== second.tab && !hadHeard(second, first);
}

function checkRequest(request, record) {
  record.count("requests");
  record.count(`${request.act}: ${outcomeOf(request)}`);
  if (isOpen(request)) record.fail(`unsettled: ${label(request)}`);
  const stamps = request.stampings.map(({ stamp }) => told(stamp));
  if (new Set(stamps).size <= 1) return;
  const failure = `restamped: ${label(request)} bore ${stamps}`;
  if (wasRefusedByTwoTabs(request)) record.excuse("harmless refusal: two tabs gave it different reasons", failure);
  else failUnlessLimit(failure, [`ChatMessage.${request.id}`], record);
}

/** Whether a text is that of the module's error, of a write that the server rejected, or of one never answered. */
function hasKnownCause(text, { rejected, system }) {
  const causes = [MODULE_ERROR, system.translations.SID.Refusal.noAnswer, ...rejected.map(({ error }) => error)];
  // The writer logs this when a veto makes it try again.
  causes.push("A module prevented");
  // The server's settings are not in the log of writes.
  causes.push("lacks permission to update Setting");
  return causes.some((cause) => text.includes(cause) || text.includes(escapeHTML(cause)));
}

function checkCall({ name, tab, began, ended, error }, record) {
  const click = `"${name}" by ${tab.name} at ${began} ms`;
  if (ended === undefined && tab.isOpen) record.fail(`hanging: ${click} never ended`);
  if (error && !error.code && !hasKnownCause(error.message, record.table))
    record.fail(`threw: ${click}: ${error.stack}`);
}

/** The server may reject a write for what its tab had not heard yet. That changes nothing, and core shows a toast. */
function checkRejection(rejected, record) {
  const failure = `rejected: ${rejected.tab.name}, at write ${rejected.index}: ${rejected.error}`;
  const wasBehind = record.table.writes.slice(0, rejected.index).some((write) => !hadHeard(rejected, write));
  if (wasBehind) record.excuse("harmless refusal: the server rejected a write that came too late", failure);
  else record.fail(failure);
}

export function judgeAnyTable(record) {
  const { openTabs, problems, rejected } = record.table;
  for (const request of record.requests) checkRequest(request, record);
  for (const call of record.calls) checkCall(call, record);
  for (const write of rejected) if (!write.options.byHand) checkRejection(write, record);
  for (const problem of problems) if (!hasKnownCause(problem, record.table)) record.fail(`logged: ${problem}`);

  const [first, ...others] = openTabs;
  const cards = show(cardsOn(first));
  for (const tab of others)
    if (show(cardsOn(tab)) !== cards) record.fail(`cards: ${tab.name} and ${first.name} differ`);
  for (const tab of openTabs) if (tab.missed.size) record.fail(`stale: ${tab.name} is not asked to reload`);
}
