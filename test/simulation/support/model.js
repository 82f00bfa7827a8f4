// The game with one person at the table, doing one thing at a time. It imports nothing from src.
// A step gives the states that can follow a state: none, if its request's stamp does not fit there.
import { show, tookEffect } from "./record.js";

const SIZES = [0, 4, 6, 8, 10, 12, 20];
/** A search that gets this far counts as failed. */
const MOST_ORDERS = 20_000;

const within = (value, low, high) => Math.max(low, Math.min(high, value));
const supplyOf = ({ die, damaged }) => ({ die, damaged });
const isSame = (a, b) => a.die === b.die && a.damaged === b.damaged;

/** A request whose message was deleted unstamped fits anywhere. */
const fits = ({ stamp }, expected) => !stamp || Object.keys(expected).every((key) => stamp[key] === expected[key]);

export const thrownDie = (die, shift) => SIZES[within(SIZES.indexOf(die) + shift, 1, SIZES.length - 1)];

/** An area's state also has a `past`: the changes that stand, as `{id, was, now}`. An edit has no id. */
function changed(state, supply, id) {
  const was = supplyOf(state);
  const now = supplyOf({ ...state, ...supply });
  return isSame(was, now) ? state : { ...state, ...now, past: [...(state.past ?? []), { id, was, now }] };
}

export const edit =
  ({ write, figures, edit: fields }) =>
  (state) => {
    if (!figures) return [{}];
    if (!("die" in state)) return [{ ...state, ...fields }];
    return [{ ...changed(state, fields), ...(write.options.recursive === false && { wasImported: true }) }];
  };

function outcomeOf(before, after, damaged) {
  if (after === before) return "found";
  if (after) return "stepped";
  return damaged ? "damaged" : "exhausted";
}

export const search = (request) => (state) => {
  const { roll, watch, id } = request;
  const [{ faces, results }] = roll.terms;
  if (state.damaged || !state.die || !watch.shifts.some((shift) => thrownDie(state.die, shift) === faces)) return [];
  const die = results[0].result > 1 ? state.die : SIZES[SIZES.indexOf(state.die) - 1];
  const damaged = !die && request.loot && watch.canBeLooted;
  const outcome = outcomeOf(state.die, die, damaged);
  return fits(request, { outcome, before: state.die, after: die }) ? [changed(state, { die, damaged }, id)] : [];
};

export const repair = (request) => (state) =>
  state.damaged && fits(request, { outcome: "repaired" }) ? [changed(state, { damaged: false }, request.id)] : [];

/** Takes back `target`, a request, or else some of the latest edits. An imported file brings its own history. */
export const revert = (request, target) => (state) => {
  const { past = [] } = state;
  const back = (place, was) => ({ ...state, ...was, past: past.slice(0, place) });
  const isLatest = ({ now }, place) => isSame(now, state) && past.slice(place + 1).every(({ id }) => !id);
  const states = past.flatMap((change, place) => {
    if (change.id !== target?.id || !isLatest(change, place)) return [];
    // Edits that came in a row can be one line of the history.
    const first = target ? place : past.findLastIndex(({ id }, earlier) => id && earlier < place) + 1;
    return past.slice(first, place + 1).map(({ was }, offset) => back(first + offset, was));
  });
  if (target?.act === "search" && target.roll.total > 1) states.push(state);
  if (state.wasImported)
    states.push(
      ...request.watch.entries.filter(({ after }) => isSame(after, state)).map(({ before }) => back(0, before)),
    );
  return states.filter(({ die }) => fits(request, { outcome: "undone", before: state.die, after: die }));
};

/** `warded` lists the figures that a module wrote to this creature, each one point above the writer's. */
export const shiftHealth = (request, amount, warded) => (state) =>
  request.watch.maxima.flatMap((max) => {
    const before = Math.min(state.health, max);
    const wanted = within(before + amount, 0, max);
    const outcomes = [{ after: wanted, health: wanted }];
    if (warded.includes(wanted + 1)) outcomes.push({ after: wanted + 1, health: wanted + 1 });
    if (wanted === before) outcomes.push({ after: before, health: state.health });
    return outcomes
      .filter(({ after }) => state.health !== undefined && fits(request, { before, after }))
      .map(({ health }) => ({ health }));
  });

/** `request` is given if its stamp reports this stack. A stack that is not there holds 0. */
export const shiftQuantity =
  (amount, request = {}) =>
  ({ quantity: before = 0 }) => {
    const after = before + amount;
    return after >= 0 && (!tookEffect(request.stamp) || fits(request, { before, after })) ? [{ quantity: after }] : [];
  };

const isEnd = (state, end = {}) =>
  (state.quantity ?? 0) === (end.quantity ?? 0) && state.health === end.health && isSame(state, end);

/**
 * Whether the steps, each `{from, to, next}`, can be put in an order that leads from `start` to `end`.
 * A step that was over before another began comes first.
 */
export function canBeOrdered(steps, start, end) {
  const tried = new Set();
  function goOn(left, state) {
    const key = `${left} ${show(state)}`;
    if (tried.has(key) || tried.size > MOST_ORDERS) return false;
    tried.add(key);
    if (!left.length) return isEnd(state, end);
    const deadline = Math.min(...left.map((place) => steps[place].to));
    return left.some((place) => {
      const { from, next } = steps[place];
      const rest = () => left.filter((other) => other !== place);
      return from <= deadline && next(state).some((following) => goOn(rest(), following));
    });
  }
  return goOn([...steps.keys()], start ?? {});
}
