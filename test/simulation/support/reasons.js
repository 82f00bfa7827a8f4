// When each refusal is true. A watch looks at the tabs for as long as a call or a request is under way.
import { thrownDie } from "./model.js";
import { REPAIR_DIFFICULTY } from "./world.js";

const actorOf = (document) => (document?.documentName === "Token" ? document.actor : document);
const isLive = ({ system }) => system.stamp?.outcome !== "refused";

/** What one tab shows of the things that a call or a request is `about`. */
function viewOf(tab, about) {
  // Once a token is linked, the UUID of its own actor or item leads to the base actor's, which is another document.
  const find = (uuid) => {
    const document = tab.fromUuidSync(uuid);
    return document?.uuid === uuid ? actorOf(document) : undefined;
  };
  /** A linked token that has been deleted leaves its actor, which the cards name, to stand in. */
  function findCreature(uuid) {
    if (!uuid || find(uuid)) return find(uuid);
    const parties = tab.game.messages.contents.flatMap(({ system }) => [system, ...(system.rows ?? [])]);
    return find(parties.find(({ party }) => party?.uuid === uuid)?.party.actor || undefined);
  }
  const user = tab.game.users.get(about.userId);
  const card = tab.game.messages.get(about.card);
  const [place, giver, taker] = [about.area, about.giver, about.taker].map(find);
  const fight = card?.type === "opposed" ? card.system.fight : undefined;
  const history = place && about.entry ? place.system.history : [];
  return {
    ...{ tab, about, user, card, place, giver, taker, fight, history, find, findCreature },
    area: place?.system,
    isMaster: !!user?.isGM,
    owns: (actor) => !!user && !!actor?.testUserPermission(user, "OWNER"),
    actors: (about.owns ?? []).map(find),
    creatures: (about.owns ?? []).map(findCreature),
    stacks: (about.stacks ?? []).map(find),
    rows: fight?.rows.filter(({ party }) => !about.row || party.uuid === about.row) ?? [],
    entry: history.find(({ id }) => id === about.entry),
    /** The other messages on the same card that have not been refused. */
    replies: about.card
      ? tab.game.messages.filter((other) => other.system.card === about.card && other.id !== about.id && isLive(other))
      : [],
  };
}

const holds = (stack) => stack?.system.quantity ?? 0;
const did = ({ replies, about }, ...acts) =>
  replies.some(({ system: { move, row } }) => acts.includes(move?.act) && (!about.row || row === about.row));
const hasRival = ({ replies, about }, ...acts) =>
  replies.some(
    ({ system: { move, row } }) =>
      acts.includes(move?.act) && (!about.row || row === about.row) && move.undoCount >= about.undoCount,
  );
const winnerOf = ({ ruling, defence }, { opening }) => {
  if (ruling.winner || opening.kind !== "attack") return ruling.winner ?? "attacker";
  return defence && (opening.total > defence.total ? "attacker" : "defender");
};
const isGone = ({ about, actors, giver, taker, find, rows, fight }) =>
  (fight?.opening.attacker.uuid && !find(fight.opening.attacker.uuid)) ||
  actors.some((actor) => !actor) ||
  (about.giver && !(giver && taker)) ||
  (about.finder && !find(about.finder)) ||
  rows.some(({ party }) => !find(party.uuid)) ||
  rows.some(({ settlement }) => settlement?.stamp?.actor && !find(settlement.stamp.actor));
const hasThrown = ({ replies, about }) =>
  replies.some(({ type, system }) => type === "search" && (!about.owns?.[0] || system.party.uuid === about.owns[0]));
const isUndone = ({ history }, { id }) => history.some(({ undoes }) => undoes === id);
const changes = ({ before, after }) => before.die !== after.die || before.damaged !== after.damaged;

/** What the dice, the players' agreement or the Master's earlier figure propose on a row. */
function proposalOn(row, fight) {
  const damage = row.damage[winnerOf(row, fight) === "attacker" ? "defender" : "attacker"];
  const protection = damage?.protection.reduce((sum, { value }) => sum + value, 0);
  return row.change?.amount ?? (damage ? Math.max(0, damage.total - protection) : 0);
}

const REASONS = {
  needsAgreement({ about, isMaster, rows, fight, owns, find }) {
    if (about.isBulk) return rows.some(({ offers }) => offers.length);
    if (isMaster) return false;
    const plays = ({ uuid, owners }) => (find(uuid) ? owns(find(uuid)) : owners.includes(about.userId));
    return rows.some((row) => {
      if (plays(row.party) && plays(fight.opening.attacker)) return false;
      // A call that names no figure takes the one that it saw, which an agreement may have just replaced.
      return about.amount === undefined ? about.changes || !!row.change : about.amount !== proposalOn(row, fight);
    });
  },
  notOwner({ tab, about, user, creatures, taker, owns }) {
    const giver = actorOf(tab.fromUuidSync(about.giver));
    if (!user) return true;
    return giver
      ? !owns(giver) && !(giver.system.lootable && owns(taker))
      : creatures.some((actor) => actor && !owns(actor));
  },
  masterOnly: ({ isMaster }) => !isMaster,
  noMaster: ({ tab, about, place, giver, taker, owns }) =>
    !tab.game.users.activeGM && (about.giver ? !(owns(giver) && owns(taker)) : !!place),
  noCharacter: ({ isMaster, user }) => !isMaster && !user?.character,
  outOfReach: ({ isMaster, place, card }) =>
    !isMaster && card?.type !== "request" && !place?.getDependentTokens({ linked: true }).some(({ hidden }) => !hidden),
  notInside: ({ tab, place, card, user }) => {
    const searcher = card ? tab.fromUuidSync(card.system.party.uuid) : user?.character;
    const isForbidden = tab.game.settings.get("sid-scorte", "ruleset").searchInside;
    return isForbidden && (!searcher || tab.api.placeOf(searcher) !== place);
  },
  notAllowed: ({ isMaster, area, card }) =>
    card?.type === "ask"
      ? card.system.answer?.move.act !== "allow"
      : !isMaster && area?.access === "ask" && card?.type !== "request",
  alreadyAsked: ({ tab }) =>
    tab.game.messages.some(({ type, isAuthor, system }) => type === "ask" && isAuthor && !system.answer),
  areaGone: ({ about, place }) => about.area && !place,
  // A volley's line is gone with its volley.
  cardGone: ({ about, card, tab }) =>
    about.card &&
    (!card || (card.type === "opposed" && card.system.embedded && !tab.game.messages.has(card.system.card))),
  itemGone: ({ stacks, giver, about }) =>
    stacks.some((stack) => !stack) || (!about.stacks && giver && !giver.items.some(holds)),
  actorGone: isGone,
  partyGone: isGone,
  forged: ({ card, giver, taker, find, fight }) => {
    const { party, rights } = card?.system ?? {};
    const isOwn = () =>
      rights
        ? rights.master || rights.owns.includes(party.uuid)
        : card.author && find(party.uuid)?.testUserPermission(card.author, "OWNER");
    return (giver && giver === taker) || (fight && !isOwn());
  },
  selfTarget: ({ giver, taker }) => giver && giver === taker,
  exhausted: ({ area }) => area?.die === 0,
  damaged: ({ area }) => area?.damaged,
  notDamaged: ({ area }) => area && !area.damaged,
  repairFailed: ({ about }) => about.total < REPAIR_DIFFICULTY,
  dieChanged: ({ area, about }) => area && thrownDie(area.die, area.conditions[0]?.shift ?? 0) !== about.faces,
  tooOld: ({ entry }) => !entry,
  changedSince: (view) => {
    const { history, entry, area } = view;
    const since = history.slice(history.indexOf(entry) + 1);
    const stands = (later) => changes(later) && !isUndone(view, later) && !later.undoes;
    return entry && (since.some(stands) || (changes(entry) && changes({ before: entry.after, after: area })));
  },
  nothingToUndo: ({ entry, rows, card }) =>
    entry?.undoes ||
    rows.some(({ settlement }) => !settlement || (settlement.move.act === "accept" && !settlement.stamp)) ||
    (card?.type === "search" && !card.system.delivery.grant?.stamp?.outcome),
  alreadyUndone: (view) =>
    (view.entry && isUndone(view, view.entry)) ||
    (view.about.id
      ? hasRival(view, "undo", "revoke") || did(view, "revert")
      : did(view, "undo", "reopen", "revoke", "revert")),
  alreadySettled: (view) =>
    view.about.id
      ? hasRival(view, "accept", "decline", "grant") || hasThrown(view)
      : view.rows.some(({ settlement }) => settlement) || view.card?.system.delivery?.grant || hasThrown(view),
  alreadyAnswered: (view) =>
    view.rows.some(({ defence, ruling }) => defence || ruling.winner) || did(view, "allow", "deny") || hasThrown(view),
  notAnswered: ({ rows, fight }) => rows.some((row) => !winnerOf(row, fight)),
  noDamage: ({ rows, fight, about }) =>
    rows.some(
      (row) =>
        winnerOf(row, fight) !== (about.victim === "attacker" ? "defender" : "attacker") ||
        !row.damage[about.victim ?? "defender"],
    ),
  notRolled: ({ rows, fight }) =>
    rows.some((row) => !row.damage[winnerOf(row, fight) === "attacker" ? "defender" : "attacker"]),
  nothingFound: ({ entry, history, card }) =>
    (entry && isUndone({ history }, entry)) || card?.system.yieldsFind === false,
  noSearcher: ({ card }) => card && !card.system.party.uuid,
  noneLeft: ({ stacks }) => stacks.some((stack) => !holds(stack)),
  usedUp: ({ stacks, card }) => stacks.some((stack) => !holds(stack)) || card?.system.stamp?.reason === "usedUp",
  noAmmunition: ({ about, actors: [actor] }) =>
    about.pistol && !actor?.items.some((item) => item.name === "Rounds" && holds(item)),
  notEquipped: ({ about, find }) => about.pistol && !find(about.pistol)?.system.equipped,
  notEnough: ({ stacks, about }) => stacks.some((stack, place) => holds(stack) < about.quantities?.[place]),
  findUsed: ({ entry, find }) => entry?.given && holds(find(entry.given.stack)) < entry.given.quantity,
};

const addTo = (list, value) => value === undefined || list.includes(value) || list.push(value);

class Watch {
  /** The reasons that were true, and those that were false, at some moment. */
  truths = new Set();
  falsehoods = new Set();
  /** What the model needs and no figure tells: an area's shifts and the entry to undo, a creature's maxima. */
  shifts = [];
  entries = [];
  maxima = [];
  /** Who receives an item or a wound. A token that is linked meanwhile stands for two actors in turn. */
  takers = [];
  actors = [];
  finders = [];

  constructor(about) {
    this.about = about;
  }

  look(tab) {
    const view = viewOf(tab, this.about);
    for (const reason in REASONS) (REASONS[reason](view) ? this.truths : this.falsehoods).add(reason);
    // An area outlives the linked token through which it was searched.
    for (const reason of this.place && !view.place ? ["exhausted", "damaged"] : [])
      if (REASONS[reason](viewOf(tab, { ...this.about, area: this.place }))) this.truths.add(reason);
    const { area, entry, creatures, place, taker, find, findCreature } = view;
    if (area) addTo(this.shifts, area.conditions[0]?.shift ?? 0);
    if (area) this.canBeLooted = area.lootRule === "on";
    if (entry) this.entries.push(entry);
    // Linking a token takes its own actor away.
    if (this.actor && !find(this.actor)) this.truths.add("actorGone");
    this.actor ??= creatures[0]?.uuid;
    addTo(this.actors, creatures[0]?.uuid);
    this.place ??= place?.uuid;
    addTo(this.takers, taker?.uuid);
    addTo(this.finders, findCreature(this.about.finder)?.uuid);
    addTo(this.maxima, creatures[0]?.system.health?.max);
  }
}

/** The stacks that a handover moves. */
export const stacksIn = ({ stacks, item, quantity }) => (stacks?.length ? stacks : [{ ...item, quantity }]);

/** What a request is about, read from its message. */
function aboutRequest(request) {
  const { id, act, tab, party, card, row, move, roll } = request;
  const common = {
    id,
    userId: tab.userId,
    card,
    row,
    undoCount: move?.undoCount,
    owns: party?.uuid ? [party.uuid] : [],
  };
  const stacks = act === "gift" ? stacksIn(request) : [];
  const search = tab.game.messages.get(card)?.system;
  const onFind = () => ({ owns: [], entry: card, area: search?.area?.uuid, finder: search?.party.uuid });
  const own = {
    search: () => ({ area: request.area.uuid, faces: roll.terms[0].faces }),
    repair: () => ({ area: request.repairs.uuid, total: roll.total }),
    revert: () => ({ owns: [], area: party.uuid, entry: card, finder: search?.party.uuid }),
    accept: () => ({ victim: move.victim, amount: move.amount }),
    undo: () => ({ owns: [move.actor ?? party.uuid] }),
    spend: () => ({ stacks: [...request.spends] }),
    gift: () => ({
      owns: [],
      giver: stacks[0].uuid.replace(/\.Item\..*/, ""),
      taker: request.recipient.uuid,
      stacks: stacks.map(({ uuid }) => uuid),
      quantities: stacks.map(({ quantity }) => quantity),
    }),
    grant: onFind,
    revoke: onFind,
  };
  return { ...common, ...own[act]() };
}

/** The watches of the calls and requests that are under way. */
export class Watches {
  #calls = new Set();
  #requests = new Set();

  addCall(call, about) {
    call.watch = new Watch({ ...about, userId: call.tab.userId });
    call.watch.look(call.tab);
    this.#calls.add(call);
  }

  addRequest(request) {
    request.watch = new Watch(aboutRequest(request));
    request.watch.look(request.tab);
    this.#requests.add(request);
  }

  /** A tab has heard the write with this index, or some other news. */
  look(tab, index) {
    for (const call of this.#calls) {
      if (call.ended !== undefined) this.#calls.delete(call);
      else if (call.tab === tab) call.watch.look(tab);
    }
    const heard = tab.seen - 1;
    for (const request of this.#requests) {
      if (heard < request.posted || heard > Math.min(request.stamped, request.deleted)) continue;
      // Tabs that missed nothing all go through the same states, so the first to reach each is enough.
      if (!tab.missed.size && index <= request.lookedAt) continue;
      if (!tab.missed.size) request.lookedAt = Math.max(heard, request.lookedAt ?? 0);
      request.watch.look(tab);
    }
  }
}
