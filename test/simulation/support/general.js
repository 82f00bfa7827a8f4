// The general table: searches, places, finds, fights and items, among edits by hand, and what must hold after.
import { userIdOf } from "../../host/store/loading.js";
import { actionsAt, THEMES } from "./actions.js";
import { checkFigures, documentsWrittenFor } from "./figures.js";
import { cardsOn, label } from "./judge.js";
import { failUnlessLimit } from "./limits.js";
import { deletionsAt, meddlingAt } from "./meddling.js";
import { misplacedOn, placeActions } from "./places.js";
import { Watches } from "./reasons.js";
import { show, tookEffect } from "./record.js";
import { checkStatuses } from "./statuses.js";
import { AREAS, artOf, worldOf } from "./world.js";

const world = structuredClone(worldOf(["player1", "player2", "player3"]));
// With no Master connected, two players then settle requests on one actor.
world.actors.find(({ name }) => name === "Hero1").ownership[userIdOf("player3")] = 3;

/** The few things that a seed fights over, and how many of its clicks go past the system. */
function focus({ pick, chance }, isLong) {
  const theme = pick(Object.values(THEMES));
  if (isLong) return { themes: [theme], areas: ["Sickbay"], creatures: ["Hero1", "Hero2"], meddling: 0.03 };
  return {
    themes: chance(0.8) ? [theme] : Object.values(THEMES),
    areas: [pick(Object.keys(AREAS)), pick(["Sickbay", "Bridge", "CrateA"])],
    creatures: ["Hero1", pick(["Hero2", "Hero3"]), pick(["DroneA", "Hero2"])],
    meddling: pick([0, 0.03, 0.1]),
  };
}

function deck(random, choices, { themes, meddling, players }) {
  const actions = { ...actionsAt(random, choices), ...placeActions(random, choices) };
  const plays = themes.flatMap(Object.entries).flatMap(([name, weight]) => Array(weight).fill(actions[name]));
  const meddlings = Object.values(meddlingAt(random, choices, players));
  return [...plays, ...Array(Math.round(plays.length * meddling)).fill(() => random.pick(meddlings)())];
}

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

/** Of the requests that share a key, one at most takes effect. */
function keyOf({ act, id, card, row, party, move }) {
  if (act === "search") return `${card || id} ${party?.uuid}`;
  return move && act !== "spend" ? `${act} ${card} ${row} ${move.undoCount}` : id;
}

/** A refusal that has changed nothing, which `checkFigures` makes sure of, may blame the wrong thing during a fault. */
function checkRefusal(failure, [began, ended], record) {
  if (record.hadFault(began, ended)) record.excuse("harmless refusal: a fault caused it", failure);
  else record.fail(failure);
}

function checkRefused(request, record) {
  const { stamp, watch, posted, stamped } = request;
  // A document's receipts remember a request whose message was deleted.
  const isDeletedTwin = (other) => other !== request && keyOf(other) === keyOf(request) && other.deleted < stamped;
  if (watch.truths.has(stamp.reason) || (/^already/.test(stamp.reason) && record.requests.some(isDeletedTwin))) return;
  const span = [posted, stamped].map((index) => record.table.writes[index].time);
  checkRefusal(`wrong refusal: ${label(request)} as ${stamp.reason}`, span, record);
}

function checkRights(request, record) {
  // A Master who is demoted while a click is on its way had the right.
  const wasMaster = request.call?.watch.falsehoods.has("masterOnly");
  const isLifted = (reason) => wasMaster && ["masterOnly", "notOwner", "needsAgreement"].includes(reason);
  const bar = BARS[request.act].find((reason) => !request.watch.falsehoods.has(reason) && !isLifted(reason));
  if (bar) record.fail(`trespass: ${label(request)} took effect despite ${bar}`);
}

/** A card counts its undos from its replies, so once one is deleted a new round can bear the number of an old one. */
function isSecondRound(request, twin, { requests }) {
  const thread = requests.filter(({ card, row }) => card === request.card && row === request.row);
  const isBetween = ({ stamped }) => twin.stamped < stamped && stamped < request.stamped;
  const wasReversed = thread.some((other) => other.act !== request.act && tookEffect(other.stamp) && isBetween(other));
  return wasReversed && thread.some(({ wasDeletedByHand, deleted }) => wasDeletedByHand && deleted < request.posted);
}

function checkRequests(record) {
  const applied = new Map();
  for (const request of record.requests.filter(({ stamp }) => stamp)) {
    if (!tookEffect(request.stamp)) {
      checkRefused(request, record);
      continue;
    }
    checkRights(request, record);
    const twin = applied.get(keyOf(request));
    const failure = `twice: ${label(request)} took effect, and so did ${twin?.id}`;
    if (twin && !isSecondRound(request, twin, record))
      failUnlessLimit(failure, documentsWrittenFor(request, record), record);
    applied.set(keyOf(request), request);
  }
}

/** A call gives its request's figures, or a refusal that was true. */
function checkCall(call, record) {
  const { name, tab, began, ended, error, result, watch } = call;
  const click = `"${name}" by ${tab.name} at ${began} ms`;
  const posted = [...record.messages.values()].filter((message) => message.call === call);
  const requests = posted.filter(({ act }) => act);
  const isResult = ({ stamp }) => stamp.before === result.before && stamp.after === result.after;
  // What a tab posts while its connection is down leaves later, and cannot be traced to its click.
  if (result?.after !== undefined && !tab.isStale && !requests.at(-1)?.stampings.some(isResult))
    record.fail(`wrong result: ${click} gave ${result.before}→${result.after}`);
  if (!error?.code) return;

  record.count(`calls refused as ${error.code}`);
  if (requests.some(({ stampings }) => stampings.some(({ stamp }) => stamp.reason === error.code))) return;
  const ahead = record.calls.filter(
    (other) => other.tab === tab && other !== call && other.began <= began && !(other.ended < began),
  );
  // A double click joins the first, and ends as it does.
  if (ahead.some((other) => other.error === error)) return;
  const isDeleted = posted.some(({ deleted }) => deleted < Infinity);
  const answers = [...record.messages.values()].filter(({ card }) => card && card === posted[0]?.id);
  const isTrue = {
    cardGone: isDeleted,
    cancelled: isDeleted,
    denied: answers.some(({ move }) => move?.act === "deny"),
    alreadyAsked: ahead.some((other) => other.name === name),
    noAnswer: tab.isStale,
    outOfStep: tab.isStale,
    stillWaiting: record.requests.some((request) => wasOverdue(request, call, record)),
  };
  const failure = `wrong refusal: ${click} as ${error.code}`;
  const leavesItOpen = ["noAnswer", "cardGone"].includes(error.code);
  if (requests.length === 1 && tookEffect(requests[0].stamp) && !leavesItOpen)
    record.fail(`${failure}, and took effect`);
  else if (!isTrue[error.code] && !watch.truths.has(error.code)) checkRefusal(failure, [began, ended], record);
}

/** Whether a request of the caller's had been waiting for seconds, for all that the caller's tab had heard. */
function wasOverdue({ tab, posted, stamped }, call, { table }) {
  const stampHeardAt = call.tab.heardAt.get(stamped) ?? Infinity;
  return tab.name === call.tab.name && table.writes[posted].time < call.ended - 1000 && stampHeardAt >= call.began;
}

/** A card shows as applied each wound that stands, so that it can be undone. */
function checkWoundsShown(record, tab) {
  const rows = cardsOn(tab).flatMap((card) => card.rows);
  const messages = [...record.messages.values()];
  const applied = record.requests.filter(({ stamp }) => tookEffect(stamp));
  for (const accept of applied.filter(({ act }) => act === "accept")) {
    const thread = messages.filter(({ id, card }) => id === accept.card || card === accept.card);
    if (thread.some(({ deleted }) => deleted < Infinity)) continue;
    const isUndone = applied.some((other) => keyOf(other) === keyOf({ ...accept, act: "undo" }));
    const isShown = rows.some(({ settlement }) => settlement === accept.id);
    const failure = `cards: ${label(accept)} is ${isShown ? "still" : "not"} shown as applied`;
    const uuids = [accept.stamp.actor, ...thread.map(({ id }) => `ChatMessage.${id}`)];
    if (isShown === isUndone) failUnlessLimit(failure, uuids, record);
  }
}

function artFor({ die, damaged }) {
  if (damaged) return artOf("damaged");
  return artOf(die ? `d${die}` : "exhausted");
}

/** What a tab shows follows from the stored figures. */
function checkScreen(record, tab) {
  for (const { name } of misplacedOn(tab)) record.fail(`place: ${tab.name} has ${name} in the wrong room`);
  function compare(what, uuid, shown, wanted) {
    if (show(shown) !== show(wanted)) record.fail(`${what}: ${uuid} shows ${show(shown)}, and not ${show(wanted)}`);
  }
  // A module that vetoes the update of a picture or of a mark has the last word.
  const wasVetoed = (uuid) => record.vetoes.some((veto) => veto.uuid === uuid || veto.parentUuid === uuid);
  for (const [uuid, stored] of record.figures) {
    const document = tab.fromUuidSync(uuid);
    const { die, damaged, health, quantity } = document.system;
    const wanted = [stored.die, stored.damaged, health && Math.min(stored.health, health.max), stored.quantity];
    compare("screen", uuid, [die, damaged, health?.value, quantity], wanted);
    if (health && tab.game.user.isGM && !wasVetoed(uuid))
      compare("down mark", uuid, document.statuses.has("dead"), health.value === 0);
    if (die === undefined) continue;
    if (!wasVetoed(uuid)) compare("portrait", uuid, document.img, artFor(stored));
    for (const token of document.getDependentTokens({ linked: true }))
      if (!wasVetoed(token.uuid)) compare("token art", token.uuid, token.texture.src, artFor(stored));
  }
}

function judge(record, tabs) {
  checkRequests(record);
  checkFigures(record);
  for (const call of record.calls) checkCall(call, record);
  checkWoundsShown(record, tabs[0]);
  checkStatuses(record, tabs);
  for (const tab of tabs) checkScreen(record, tab);
}

export const GENERAL = {
  world,
  hasLongSeeds: true,
  focus,
  deck,
  deletions: (random, choices) => Object.values(deletionsAt(random, choices)),
  watchesOn: () => new Watches(),
  judge,
};
