// Holds each die, health and quantity against the model: the edits and the stamped requests must explain it.
import { excuseForCreation, excuseForFigure, excuseForOrphan, excusesFor } from "./limits.js";
import * as model from "./model.js";
import { stacksIn } from "./reasons.js";
import { show, tookEffect } from "./record.js";

const MOST_READINGS = 500;

/** Each way of taking one list from every choice, joined. */
const combinations = (choices) =>
  choices.reduce(
    (all, choice) => all.flatMap((taken) => choice.map((more) => [...taken, ...more])).slice(0, MOST_READINGS),
    [[]],
  );

/** What a request may have done, as lists of steps. One that was deleted unstamped did all or nothing. */
const totalOf = (shares) => shares.reduce((sum, { amount }) => sum + amount, 0);

/** What an undo adds to the health: what the accept took, then and through earlier undos, less what later ones take up. */
function givenBack({ id, stamp }, undo, record) {
  const shares = record.requests.flatMap((request) => request.stamp?.passedOn ?? []);
  const inherited = totalOf(shares.filter((share) => share.id === id));
  return stamp.before - stamp.after - inherited + totalOf(undo.stamp?.passedOn ?? []);
}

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
  const stacks = act === "gift" ? stacksIn(request) : [];
  const debit = ({ uuid, quantity }) =>
    step(uuid, model.shiftQuantity(-quantity, stacks.length === 1 ? request : undefined));
  const giveBack = (stack) => [[], [debit(stack), step(stack.uuid, model.shiftQuantity(stack.quantity), Infinity)]];

  const effects = {
    search: () => [[step(watch.place, model.search(request))]],
    repair: () => [[step(watch.place, model.repair(request))]],
    revert() {
      const [grants, revokes] = [onCard("grant"), onCard("revoke")];
      const isSure = [...grants, ...revokes].every((other) => other.stamp);
      const standing = grants.filter(
        (grant) => !revokes.some((revoke) => revoke.stamp && revoke.move.undoCount === grant.move.undoCount),
      );
      const finds = [...standing.flatMap(takeBack), ...(standing.length && isSure ? [] : [[]])];
      return combinations([[[step(watch.place, model.revert(request, record.messages.get(card)))]], finds]);
    },
    accept() {
      const sign = record.messages.get(card).kind === "healing" ? 1 : -1;
      const limit = stamp?.after < record.floor && excuseForFigure(request, firstChange(watch.actor));
      if (limit) record.count(`limit: ${limit}`);
      const really = limit ? { watch, stamp: { ...stamp, after: record.floor } } : request;
      const actor = watch.actors.find((uuid) => uuid === stamp?.actor) ?? watch.actor;
      return [[step(actor, model.shiftHealth(really, sign * move.amount, record.floor))]];
    },
    undo: () =>
      onCard("accept")
        .filter((accept) => accept.stamp && accept.row === request.row && accept.move.undoCount === move.undoCount)
        .map((accept) => [
          step(accept.watch.actor, model.shiftHealth(request, givenBack(accept, request, record), record.floor)),
        ]),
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
  const begun = [...record.subjects.keys()].map((uuid) => firstWrite(uuid)).find(Boolean);
  const limit = begun && stamp && excuseForOrphan(request, begun, record);
  if (limit) record.count(`limit: ${limit}`);
  const hasBegun = begun && (!stamp || limit);
  return hasBegun ? [...effects[act](), ...nothing] : nothing;
}

/** How a subject fares under some steps: `{}`, `{limit}` or `{fault}`. */
function verdictOn(subject, steps, record) {
  const { uuid, start, changes } = subject;
  const edits = changes.flatMap((change) =>
    change.edit ? { from: change.write.index, to: change.write.index, next: model.edit(change) } : [],
  );
  const end = record.figures.get(uuid);
  const holds = (excuses) => model.canBeOrdered([...edits, ...steps, ...excuses], start, end);
  if (holds([])) return {};
  const excuses = excusesFor(subject, record);
  const excuse = excuses.find(holds) ?? (holds(excuses.flat()) && excuses[0]);
  if (excuse) return { limit: excuse[0].limit };
  const limit = excuseForCreation(subject, record);
  if (limit) return { limit };
  const told = steps.map(({ request: { act, id, stamp } }) => `${act} ${id} ${stamp?.before}→${stamp?.after}`);
  return {
    fault: `state: ${uuid} went from ${show(start)} to ${show(end)}, which its edits and [${told}] do not explain`,
  };
}

export function checkFigures(record) {
  const choices = record.requests.map((request) => {
    const readings = readingsOf(request, record);
    if (!readings.length)
      record.fault(`lost: ${request.act} ${request.id} is stamped ${request.stamp.outcome}, and left no trace`);
    return readings.length ? readings : [[]];
  });
  const cost = (verdicts) => verdicts.reduce((sum, { fault, limit }) => sum + (fault ? 100 : limit ? 1 : 0), 0);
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
  for (const { fault, limit } of best) {
    if (fault) record.fault(fault);
    if (limit) record.count(`limit: ${limit}`);
  }
}
