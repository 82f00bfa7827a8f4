// The game with one person at the table, doing one thing at a time. It imports nothing from src.
// From the system it takes only the order of the steps: what each one does follows from what was asked.
import { AREAS, FULL_HEALTH, nameAt, ownersOf, REPAIR_DIFFICULTY } from "./world.js";

export const HISTORY_BOUND = 50;
const SIZES = [0, 4, 6, 8, 10, 12, 20];

const refuse = (...reasons) => ({ outcome: "refused", reasons });
const within = (value, low, high) => Math.max(low, Math.min(high, value));
export const owns = (request, name) => request.byMaster || ownersOf(name).includes(request.sender);

/**
 * Each model takes a step and gives the stamp that it deserves. Where that hangs on an instant that only the referee
 * knows (a condition changed, or the card deleted, while the request waited), `refusedAs` says which way it went.
 */
export class AreaModel {
  damaged = false;
  #steps = [];
  #permissions = new Set();

  constructor(subject, record) {
    Object.assign(this, { subject, record, rules: AREAS[subject.name], die: AREAS[subject.name].die });
  }

  get state() {
    return { die: this.die, damaged: this.damaged };
  }

  take(step, refusedAs) {
    const was = this.state;
    const verdict = this[step.act](step, refusedAs);
    // An edit counts as a change even when it wrote what was already there, and so does its undo.
    const changes =
      step.act === "edit" || verdict.undoes?.changes || was.die !== this.die || was.damaged !== this.damaged;
    this.#steps.push({ id: step.id, was, changes, counts: verdict.outcome !== "refused", undoes: verdict.undoes });
    return { ...verdict, before: was.die, after: this.die };
  }

  edit({ field, to }) {
    this[field] = to;
    return {};
  }

  search(search, refusedAs) {
    const { messages } = this.record;
    const source = messages.get(search.card);
    const isGone = source?.deleted < search.stamped;
    if (search.forged) return refuse("outOfReach", "notAllowed");
    if (isGone && ["notAllowed", "outOfReach"].includes(refusedAs)) return refuse(refusedAs);
    const permission = `${search.card || search.id} ${search.party.uuid}`;
    if (this.#permissions.has(permission)) return refuse("alreadySettled", "damaged", "exhausted", "dieChanged");
    if (this.damaged) return refuse("damaged");
    if (!this.die) return refuse("exhausted");

    const [{ faces, results }] = search.roll.terms;
    const fits = this.#shiftsDuring(search).map(
      (shift) => SIZES[within(SIZES.indexOf(this.die) + shift, 1, 6)] === faces,
    );
    if (!fits.includes(true) || (fits.includes(false) && refusedAs === "dieChanged")) return refuse("dieChanged");
    this.#permissions.add(permission);
    if (results[0].result > 1) return { outcome: "found" };
    this.die = SIZES[SIZES.indexOf(this.die) - 1];
    if (this.die) return { outcome: "stepped" };
    this.damaged = search.loot && this.rules.lootRule === "on";
    return { outcome: this.damaged ? "damaged" : "exhausted" };
  }

  repair({ roll }) {
    if (!this.damaged) return refuse("notDamaged");
    if (roll.total < REPAIR_DIFFICULTY) return refuse("repairFailed");
    this.damaged = false;
    return { outcome: "repaired" };
  }

  revert({ card }, refusedAs) {
    const index = this.#steps.findIndex(({ id }) => id === card);
    const [target, later] = [this.#steps[index], this.#steps.slice(index + 1)];
    if (!target || (later.length >= HISTORY_BOUND && refusedAs === "tooOld")) return refuse("tooOld");
    if (!target.counts || target.undoes) return refuse("nothingToUndo");
    if (target.isUndone) return refuse("alreadyUndone");
    const stands = (step) => step.changes && !step.isUndone && !later.includes(step.undoes);
    if (later.some(stands)) return refuse("changedSince");
    Object.assign(this, target.was);
    target.isUndone = true;
    return { outcome: "undone", undoes: target };
  }

  #shiftsDuring({ posted, stamped }) {
    const { shifts } = this.subject;
    const first = shifts.findLastIndex(({ index }) => index < posted);
    return shifts.flatMap(({ index, shift }, place) => (place >= first && index < stamped ? shift : []));
  }
}

export const offerOf = ({ card, row, move }) => `${card} ${row} ${move?.round}`;

export class CreatureModel {
  health = FULL_HEALTH;

  /** `offers` holds, for all creatures, what each row of each card has applied. */
  constructor(subject, record, { offers }) {
    Object.assign(this, { subject, record, offers });
  }

  get state() {
    return { health: this.health };
  }

  take(step, refusedAs) {
    const before = this.health;
    const isGone = this.record.messages.get(step.card)?.deleted < step.stamped;
    let verdict;
    if (step.act !== "edit" && !owns(step, this.subject.name)) verdict = refuse("notOwner");
    else if (isGone && refusedAs === "cardGone") verdict = refuse("cardGone");
    else verdict = this[step.act](step, refusedAs);
    return { ...verdict, before, after: this.health };
  }

  edit({ to }) {
    this.health = to;
  }

  accept(request, refusedAs) {
    if (this.offers.has(offerOf(request))) return refuse("alreadySettled", "noDamage");
    if (refusedAs && this.#wasOvertaken(request)) return refuse("alreadySettled", "noDamage");
    const heals = this.record.messages.get(request.card).kind === "healing";
    const before = this.health;
    this.health = within(before + (heals ? 1 : -1) * request.move.amount, 0, FULL_HEALTH);
    this.offers.set(offerOf(request), { request, lost: before - this.health });
    return { outcome: "applied" };
  }

  undo(request, refusedAs) {
    const offer = this.offers.get(offerOf(request));
    if (!offer) return refuse("nothingToUndo");
    if (offer.isUndone || (refusedAs && this.#wasOvertaken(request))) return refuse("alreadyUndone", "alreadySettled");
    this.health = within(this.health + offer.lost, 0, FULL_HEALTH);
    offer.isUndone = true;
    return { outcome: "undone" };
  }

  /** Whether an honest reply that may take its place reached the same row no later than it did. */
  #wasOvertaken(request) {
    const rivals = request.act === "undo" ? ["undo"] : ["accept", "decline"];
    return [...this.record.messages.values()].some((other) => {
      if (other === request || other.card !== request.card || other.row !== request.row) return false;
      if (other.forged || other.time > request.time) return false;
      if (request.act === "accept" && other.move.act === "rule") return true;
      if (request.act === "accept" && other.move.act === "defend" && other.time === this.#firstDefence(other)) {
        return [...this.record.messages.values()].some((twin) => twin !== other && twin.time === other.time);
      }
      return rivals.includes(other.move.act) && other.move.round === request.move.round;
    });
  }

  #firstDefence({ card, row }) {
    const isDefence = (reply) => reply.card === card && reply.row === row && reply.move.act === "defend";
    return [...this.record.messages.values()].find(isDefence).time;
  }
}

export class StackModel {
  /** What requests have added so far, less what they took. */
  #moved = 0;

  /** `moves` lists, for all stacks, each gift and find as it leaves, arrives or comes back. */
  constructor(subject, record, { moves, count }) {
    Object.assign(this, { subject, record, moves, count, quantity: subject.start });
  }

  get state() {
    return { quantity: this.quantity };
  }

  take(step, refusedAs) {
    const before = this.quantity;
    const verdict = this[step.act](step, refusedAs);
    if (step.act !== "edit") this.#moved += this.quantity - before;
    return verdict && { ...verdict, before, after: this.quantity };
  }

  /** What was typed, plus the requests that the editor had not seen. */
  edit({ to, moved }) {
    if (moved !== this.#moved) this.count("edits of a quantity that crossed a gift");
    if (to + this.#moved - moved < 0) this.count("limit: used and given in the same instant");
    this.quantity = Math.max(0, to + this.#moved - moved);
  }

  gift(gift) {
    if (gift.item.uuid !== this.subject.uuid) return this.#move(gift, "arrived", gift.quantity);
    const isOpened = this.subject.name.startsWith("Drone") && owns(gift, nameAt(gift.recipient.uuid));
    if (gift.forged || !(owns(gift, this.subject.name) || isOpened)) return refuse("notOwner");
    if (gift.quantity > this.quantity) return refuse("notEnough");
    this.#move(gift, "left", -gift.quantity);
    return { outcome: "given" };
  }

  close({ gift }) {
    this.#move(gift, "closed", 0);
  }

  grant(grant) {
    if (this.#findMove(grant, "granted")) return refuse("alreadySettled");
    this.#move(grant, "granted", grant.move.find.quantity);
    return { outcome: "received" };
  }

  revoke(revoke) {
    const given = this.#findMove(revoke, "granted");
    if (!given || this.#findMove(revoke, "revoked")) return refuse("alreadyUndone");
    if (this.quantity < given.amount) return refuse("findUsed");
    this.#move(revoke, "revoked", -given.amount);
    return { outcome: "revoked" };
  }

  #findMove(request, kind) {
    return this.moves.find((move) => move.kind === kind && offerOf(move.request) === offerOf(request));
  }

  #move(request, kind, amount) {
    this.quantity += amount;
    this.moves.push({ request, kind, amount, subject: this.subject });
  }
}
