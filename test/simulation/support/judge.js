// Holds a finished game against the model and the guarantees.
import { AreaModel, CreatureModel, HISTORY_BOUND, offerOf, StackModel } from "./model.js";
import { artOf, CREATURES, nameAt } from "./world.js";

const MODELS = { area: AreaModel, creature: CreatureModel, stack: StackModel };

const show = (value) => JSON.stringify(value);
const tookEffect = (stamp) => !!stamp && stamp.outcome !== "refused";
const label = ({ act, id }) => `${act} ${id}`;

/** A find's step whose card was deleted while it waited: it is drawn nowhere, and no referee can look it up. */
const isOrphan = ({ messages }, { act, card }) =>
  (act === "grant" || act === "revoke") && messages.get(card).deleted < Infinity;

function checkStamp(record, request, verdict) {
  const { stamp } = request;
  if (!stamp || (stamp.reason === "cardGone" && isOrphan(record, request))) return;
  const agrees = tookEffect(verdict)
    ? ["outcome", "before", "after"].every((key) => stamp[key] === verdict[key])
    : verdict.reasons.includes(stamp.reason);
  if (!agrees) record.fault(`wrong stamp: ${label(request)} bears ${show(stamp)}, the model gives ${show(verdict)}`);
}

/** Whatever was over before a step began comes before it. Edits of two fields commute, and so does a replaced one. */
function checkOrder(record, subject, steps) {
  const isReplaced = (step) => step.field && subject.edits.findLast(({ field }) => field === step.field) !== step;
  steps.forEach((step, place) => {
    const commutes = (other) => step.field && other.field && step.field !== other.field;
    const newer = steps.slice(0, place).find((other) => step.stamped < other.posted && !commutes(other));
    if (newer && !isReplaced(step) && !isOrphan(record, step)) {
      record.fault(`out of order: ${label(step)} was over before ${label(newer)} began`);
    }
  });
}

function checkBound(record, { copies, uuid }) {
  for (const { entries, seen } of copies.filter((copy) => copy.entries.length > HISTORY_BOUND)) {
    const [oldest] = entries;
    const { stamped = 0, deleted = 0 } = record.messages.get(oldest.id) ?? {};
    const isInTransit = oldest.transfer && !entries.some(({ refers }) => refers === oldest.id);
    if (Math.min(stamped, deleted) < seen && !isInTransit) record.fault(`over the bound: the ledger of ${uuid}`);
  }
}

function replay(record, subject, shared) {
  const model = new MODELS[subject.kind](subject, record, shared);
  const { history } = subject;
  const order = history.map(({ id }) => id);
  const steps = order.map((id) => {
    if (id.endsWith(" closed")) return { id, act: "close", gift: record.messages.get(id.split(" ")[0]) };
    return record.messages.get(id) ?? subject.edits.find((edit) => edit.id === id);
  });
  if (new Set(order).size < order.length) record.fault(`twice: the ledger of ${subject.uuid} repeats a step`);
  if (order.length > HISTORY_BOUND) record.count("ledgers past their bound");
  for (const step of new Set(steps)) {
    const { stamp } = history[order.indexOf(step.id)];
    const verdict = model.take(step, stamp?.reason);
    if (!verdict || !step.type) continue;
    checkStamp(record, step, verdict);
    shared.judged.add(step);
  }
  checkOrder(record, subject, steps);
  checkBound(record, subject);
  return model.state;
}

/** Refusals that have no ledger to be written in. */
function mayStandAlone(record, request, { moves }) {
  const { act, stamp, item, stamped } = request;
  if (tookEffect(stamp)) return false;
  if (act === "gift")
    return (
      stamp.reason === "itemGone" && record.subjects.some((s) => s.uuid === item.uuid && s.removal?.index < stamped)
    );
  const done = (kind) => moves.find((move) => move.kind === kind && offerOf(move.request) === offerOf(request));
  if (isOrphan(record, request)) return true;
  if (act === "grant") return done("granted");
  return act === "revoke" && (done("revoked") ?? done("granted")?.subject.removal);
}

function checkRequests(record, shared) {
  for (const request of record.requests) {
    const { act, stamp, restamp, deleted, forged } = request;
    record.count(`${act}: ${tookEffect(stamp) ? stamp.outcome : stamp ? "refused" : "cleared before its stamp"}`);
    record.count("requests");
    if (forged) record.count("forged requests");
    if (restamp && isOrphan(record, request)) record.count("limit: a find's card deleted during a takeover");
    else if (restamp) record.fault(`restamped: ${label(request)} went from ${show(stamp)} to ${show(restamp)}`);
    if (!stamp && deleted === Infinity) record.fault(`unsettled: ${label(request)}`);
    if (forged && tookEffect(stamp)) record.fault(`forged: ${label(request)} took effect`);
    if (stamp && !shared.judged.has(request) && !mayStandAlone(record, request, shared)) {
      record.fault(`lost: ${label(request)} bears ${show(stamp)} and is in no ledger`);
    }
  }
}

/** Each gift leaves, arrives and is closed once, or not at all. Gems, which nobody edits, keep their total. */
function checkItems(record, { moves }, states, tab) {
  for (const gift of record.requests.filter(({ act }) => act === "gift")) {
    const own = moves.filter(({ request }) => request === gift);
    const kinds = own
      .map(({ kind }) => kind)
      .sort()
      .join();
    const arrival = own.find(({ kind }) => kind === "arrived")?.subject;
    const isRight = kinds === "arrived,closed,left" && arrival.name === nameAt(gift.recipient.uuid);
    if (kinds && !isRight) record.fault(`doubled or lost: ${label(gift)} was ${kinds}`);
    if (arrival && !arrival.uuid.endsWith(gift.id)) record.count("gifts merged into a stack");
    if (arrival && !gift.byMaster && gift.item.uuid.includes("Drone")) record.count("items taken from opened gear");
  }
  for (const [subject, { quantity }] of states) {
    if (!subject.removal || !quantity) continue;
    const crossed = subject.edits.some(({ posted }) => posted >= subject.removal.seen);
    if (crossed) record.count("limit: a stack refilled by hand as it was removed");
    else record.fault(`doubled or lost: ${subject.uuid} was removed with ${quantity} left`);
  }
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  const atFirst = sum(record.subjects.map(({ item, start }) => (item === "Gems" ? start : 0)));
  const found = sum(moves.map(({ request, amount }) => (request.act === "gift" ? 0 : amount)));
  const gems = CREATURES.flatMap((name) => tab.actor(name).items.filter((item) => item.name === "Gems"));
  const held = sum(gems.map(({ system }) => system.quantity));
  if (held !== atFirst + found) record.fault(`doubled or lost: ${held} Gems instead of ${atFirst + found}`);
}

/** What a tab shows of a subject, what it stores and what its ledger gives, each beside what it should be. */
function* readings(tab, { kind, uuid, name }, state) {
  const document = tab.fromUuidSync(uuid);
  const read = ({ die, damaged, health, quantity }) =>
    ({ area: { die, damaged }, creature: { health: health?.value }, stack: { quantity } })[kind];
  const { base, entries } = document.system.account.ledger;
  yield ["state", read(document.system), state];
  yield ["stored fields", read(document._source.system), state];
  yield ["ledger", Object.assign({}, base, ...entries.map(({ change }) => change)), state];
  if (kind === "creature") yield ["down mark", document.statuses.has("dead"), state.health === 0];
  if (kind !== "area") return;
  const art = artOf(state.damaged ? "damaged" : state.die ? `d${state.die}` : "exhausted");
  yield ["token art", tab.token(name).texture.src, art];
  yield ["portrait", document.img, art];
}

function cardsOn(tab) {
  const fights = tab.game.messages.filter(({ type }) => type === "opposed").sort((a, b) => (a.id < b.id ? -1 : 1));
  return fights.flatMap(({ id, system }) =>
    system.fight.rows.map(({ party, round, defence, blows, settlement }) => ({
      offer: `${id} ${party.uuid} ${round}`,
      throws: [defence?.id, blows.defender?.id, blows.attacker?.id],
      applied: settlement?.move.act === "accept" ? settlement.id : undefined,
    })),
  );
}

/** A card shows as applied exactly the wounds that stand, so that each can be undone. */
function checkCards(record, { offers }, [first, ...others]) {
  const rows = cardsOn(first);
  const standing = [...offers].filter(
    ([, { request, isUndone }]) => !isUndone && first.game.messages.has(request.card),
  );
  const expected = standing.map(([offer, { request }]) => `${offer} ${request.id}`).sort();
  const shown = rows.flatMap(({ offer, applied }) => (applied ? `${offer} ${applied}` : [])).sort();
  if (show(shown) !== show(expected)) record.fault(`cards: they show ${shown} as applied, instead of ${expected}`);
  for (const tab of others) if (show(cardsOn(tab)) !== show(rows)) record.fault(`cards: ${tab.name} sees others`);
}

/** Reports to `record.fault` each way in which the game broke a guarantee. */
export function judge(record, tabs) {
  const shared = { offers: new Map(), moves: [], judged: new Set(), count: record.count };
  const states = new Map(record.subjects.map((subject) => [subject, replay(record, subject, shared)]));
  checkRequests(record, shared);
  checkItems(record, shared, states, tabs[0]);
  checkCards(record, shared, tabs);
  for (const [subject, state] of states) {
    if (subject.removal) continue;
    const last = shared.moves.findLast((move) => move.subject === subject);
    const isSpent = !state.quantity && !subject.edits.length && ["closed", "revoked"].includes(last?.kind);
    if (isSpent) record.fault(`litter: the emptied ${subject.uuid} was not removed`);
    for (const tab of tabs) {
      for (const [what, seen, wanted] of readings(tab, subject, state)) {
        if (show(seen) === show(wanted)) continue;
        record.fault(`${what}: ${subject.uuid} is ${show(seen)} for ${tab.name}, the model gives ${show(wanted)}`);
      }
    }
  }
}
