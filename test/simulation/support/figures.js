// Holds each die, health and quantity against the model: the edits and the stamped requests must explain it.
import { limitOn } from "./limits.js";
import * as model from "./model.js";
import { stacksIn } from "./reasons.js";
import { hadHeard, show, tookEffect } from "./record.js";

const MOST_READINGS = 500;

/** Each way of taking one list from every choice, joined. */
const combinations = (choices) =>
  choices.reduce(
    (all, choice) => all.flatMap((taken) => choice.map((more) => [...taken, ...more])).slice(0, MOST_READINGS),
    [[]],
  );

/** The documents to which the writer wrote a receipt of this request. */
export const documentsWrittenFor = ({ id }, { subjects }) =>
  [...subjects.values()]
    .filter(({ changes }) => changes.some(({ text }) => text?.includes(id)))
    .map(({ uuid }) => uuid);

const totalOf = (shares) => shares.reduce((sum, { amount }) => sum + amount, 0);

/** What an undo adds to the health: what the accept took, then and through earlier undos, less what later ones take up. */
function givenBack({ id, stamp }, undo, record) {
  const shares = record.requests.flatMap((request) => request.stamp?.passedOn ?? []);
  const inherited = totalOf(shares.filter((share) => share.id === id));
  return stamp.before - stamp.after - inherited + totalOf(undo.stamp?.passedOn ?? []);
}

/** What a request may have done, as lists of steps. One that was deleted unstamped did all or nothing. */
function readingsOf(request, record) {
  const { act, card, move, stamp, watch } = request;
  const firstChange = (uuid, { id } = request) =>
    record.subjects.get(uuid)?.changes.find(({ text }) => text?.includes(id));
  const firstWrite = (uuid, by) => firstChange(uuid, by)?.write;
  const step = (uuid, next, to = request.stamped) => ({
    uuid,
    next,
    request,
    to,
    from: Math.min(to, firstWrite(uuid)?.index ?? request.posted),
  });
  const written = (actors, by = request) =>
    [...record.subjects.keys()].filter(
      (uuid) => actors.includes(uuid.split(".Item.")[0]) && uuid.includes(".Item.") && firstWrite(uuid, by),
    );
  const onCard = (wanted) =>
    record.requests.filter(
      (other) => other.act === wanted && other.card === card && other.stamp?.outcome !== "refused",
    );
  const takeBack = (grant) =>
    written(grant.watch.finders, grant).map((uuid) => [step(uuid, model.shiftQuantity(-grant.move.find.quantity))]);
  function shiftHealth(uuid, amount) {
    const warded = record.wards.filter((ward) => ward.uuid === uuid).map(({ health }) => health);
    return step(uuid, model.shiftHealth(request, amount, warded));
  }
  const stacks = act === "gift" ? stacksIn(request) : [];
  const debit = ({ uuid, quantity }) =>
    step(uuid, model.shiftQuantity(-quantity, stacks.length === 1 ? request : undefined));
  const giveBack = (stack) => [[], [debit(stack), step(stack.uuid, model.shiftQuantity(stack.quantity), Infinity)]];

  const effects = {
    search: () => [[step(watch.place, model.search(request))]],
    repair: () => [[step(watch.place, model.repair(request))]],
    revert() {
      const grants = onCard("grant");
      const revokes = onCard("revoke");
      const isSure = [...grants, ...revokes].every((other) => other.stamp);
      const standing = grants.filter(
        (grant) => !revokes.some((revoke) => revoke.stamp && revoke.move.undoCount === grant.move.undoCount),
      );
      const finds = [...standing.flatMap(takeBack), ...(standing.length && isSure ? [] : [[]])];
      return combinations([[[step(watch.place, model.revert(request, record.messages.get(card)))]], finds]);
    },
    accept() {
      const sign = record.messages.get(card).kind === "healing" ? 1 : -1;
      const actor = watch.actors.find((uuid) => uuid === stamp?.actor) ?? watch.actor;
      return [[shiftHealth(actor, sign * move.amount)]];
    },
    undo: () =>
      onCard("accept")
        .filter((accept) => accept.stamp && accept.row === request.row && accept.move.undoCount === move.undoCount)
        .map((accept) => [shiftHealth(accept.watch.actor, givenBack(accept, request, record))]),
    // A card that others have answered stands, even if nothing is left to pay for it.
    spend: () => [
      stamp?.before === 0 && watch.truths.has("usedUp")
        ? []
        : [step(request.spends[0], model.shiftQuantity(-1, request))],
    ],
    gift() {
      const homes = ({ name }) =>
        written(watch.takers).filter((uuid) =>
          record.subjects.get(uuid).changes.some(({ figures }) => figures?.name === name),
        );
      const arrivals = (stack) =>
        homes(stack).map((uuid) => [debit(stack), step(uuid, model.shiftQuantity(stack.quantity))]);
      const isMissed = (place) => stamp?.missed?.includes(place);
      const mayBeMissed = (place) => isMissed(place) || (!stamp && stacks.length > 1);
      return combinations(
        stacks.map((stack, place) => [
          ...(isMissed(place) ? [] : arrivals(stack)),
          ...(mayBeMissed(place) ? giveBack(stack) : []),
        ]),
      );
    },
    grant: () => written(watch.finders).map((uuid) => [step(uuid, model.shiftQuantity(move.find.quantity))]),
    revoke: () =>
      onCard("grant")
        .filter((grant) => grant.move.undoCount === move.undoCount)
        .flatMap(takeBack),
  };
  if (tookEffect(stamp)) return effects[act]();
  const nothing = combinations(stacks.filter(({ uuid }) => firstWrite(uuid)).map(giveBack));
  const hasBegun = !stamp && documentsWrittenFor(request, record).length > 0;
  return hasBegun ? [...effects[act](), ...nothing] : nothing;
}

/** A token that is written to along with its base actor has its own figure, and inherits nothing from that write. */
const isOvertaken = ({ write }, next) =>
  write.options.sidReferee && !!next?.text && next.write.tab === write.tab && !hadHeard(next.write, write);

/** How a subject fares under some steps: `{}`, or a `failure` and the `limit` that excuses it, if any. */
function verdictOn(subject, steps, record) {
  const { uuid, start, changes } = subject;
  const edits = changes
    .filter((change, place) => change.edit && !isOvertaken(change, changes[place + 1]))
    .map((change) => ({ from: change.write.index, to: change.write.index, next: model.edit(change) }));
  const end = record.figures.get(uuid);
  if (model.canBeOrdered([...edits, ...steps], start, end)) return {};
  const told = steps.map(({ request: { act, id, stamp } }) => `${act} ${id} ${stamp?.before}→${stamp?.after}`);
  const failure = `state: ${uuid} went from ${show(start)} to ${show(end)}, which its edits and [${told}] do not explain`;
  return { failure, limit: limitOn(uuid, record) };
}

/** A reading of the requests that needs no excuse is the best, and one with an excuse is better than a failure. */
function costOf({ failure, limit }) {
  if (!failure) return 0;
  return limit ? 1 : 100;
}

export function checkFigures(record) {
  const choices = record.requests.map((request) => {
    const readings = readingsOf(request, record);
    if (!readings.length)
      record.fail(`lost: ${request.act} ${request.id} is stamped ${request.stamp.outcome}, and left no trace`);
    return readings.length ? readings : [[]];
  });
  const cost = (verdicts) => verdicts.reduce((sum, each) => sum + costOf(each), 0);
  const known = new Map();
  const all = choices.flat(2);
  function verdict(subject, steps) {
    const own = steps.filter(({ uuid }) => uuid === subject.uuid);
    const key = [subject.uuid, ...own.map((step) => all.indexOf(step))].join();
    if (!known.has(key)) known.set(key, verdictOn(subject, own, record));
    return known.get(key);
  }
  let best;
  for (const steps of combinations(choices)) {
    const verdicts = [...record.subjects.values()].map((subject) => verdict(subject, steps));
    if (!best || cost(verdicts) < cost(best)) best = verdicts;
    if (!cost(best)) break;
  }
  for (const { failure, limit } of best) {
    if (limit) record.excuse(`limit: ${limit}`, failure);
    else if (failure) record.fail(failure);
  }
}
