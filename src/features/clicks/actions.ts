// What a click, a hotbar macro, a journal link and the token HUD all call. Each function shows its own refusal to
// the user, and resolves to whether it went ahead: the dice were rolled, or its dialog is open.

import { findSkill, requireCarried, requireOwnCreature, requireSkill } from "../../data";
import { asItem, type AttackItem, isAttackItem, type ItemModel, onlyHeals } from "../../data/item";
import { type Actorish, findDocument, Refusal, t } from "../../foundry";
import { isAttack, sameName, signed, type Skill, totalOf, UNARMED_SKILL } from "../../rules";
import {
  act,
  asActor,
  asSomeone,
  askWho,
  meantBy,
  prompt,
  shownFormula,
  Situation,
  skipsDialog,
  spendSituations,
  targetedTokens,
} from "../../ui";
import { check } from "../check/check";
import { askCheck } from "../check/dialog";
import { repair } from "../check/repair";
import { oppose, type OpposeOptions, requireReach } from "../fight/oppose";
import { use } from "../fight/use";
import { volley } from "../fight/volley";
import { requireReady } from "../gear/spend";
import { placeFor, placeParts, placeWatches } from "../places/modifiers";
import { distanceBetween } from "../places/places";
import { type SearchOptions, searchOrAsk } from "../search/search";
import { givenBy } from "../statuses/item-effects";
import { askTarget } from "./aim";
import { type Attackers, attackersWith, isVolley } from "./attackers";
import { ownOccupant } from "./own-occupant";

export interface RollGesture {
  event?: Event;
  /** Opens the dialog even for an attack. */
  configure?: boolean;
  /** Makes a plain check, even of an attack skill. With `null` the difficulty is still to be chosen. */
  difficulty?: number | null;
  /** Only selected tokens of the same actor join an attack. */
  ownKind?: boolean;
}

export interface ItemGesture extends Pick<RollGesture, "event" | "ownKind"> {
  /** Whether the Use button was pressed, on a weapon that can also heal. */
  onlyUse?: boolean;
  /** Who uses their own copy of the item, if not its carrier. */
  user?: Actorish;
}

/** Who rolls, with the bonus typed on their sheet, and the selected tokens that attack with them. */
interface Roller {
  actor: Actorish;
  situation: Situation;
  attackers?: Attackers;
}

/** Runs a command for whoever a sheet or an item belongs to, with the bonus that is typed on that sheet. */
function rollFor(named: Actorish | undefined, command: (roller: Roller) => Promise<unknown>, attackers?: Attackers) {
  const run = (actor: Actorish) => command({ actor, situation: new Situation(named, actor), attackers });
  if (attackers) return act(() => run(attackers.acting));
  return act(() => asSomeone(named, run));
}

type Strike = Pick<OpposeOptions, "skill" | "item">;

/** Attacks some targets, alone or in a volley. */
function strikeAt(targets: Actorish[], { actor, situation, attackers }: Roller, options: Strike) {
  return situation.spendOn<unknown>((modifier) => {
    if (!isVolley(attackers)) return oppose(actor, targets, { ...options, modifier });
    // The bonus typed on the clicked sheet counts for every attacker. One typed on another counts for its own token.
    return spendSituations<Actorish, unknown>(attackers.tokens, (bonusOf) =>
      volley(attackers.tokens, targets, { ...options, modifier }, bonusOf),
    );
  });
}

/** Attacks the targeted tokens. With none, it asks whom. */
function strike(roller: Roller, options: Strike): Promise<unknown> {
  const { actor, attackers } = roller;
  const targets = targetedTokens();
  if (targets.length) return strikeAt(targets, roller, options);
  requireOwnCreature(actor);
  const weapon = options.item?.name ?? findSkill(options.skill ?? "")?.name ?? t("SID.Card.bareHands");
  const asked = { weapon, leader: actor, volley: isVolley(attackers) ? attackers.tokens : [] };
  return askTarget(asked, (chosen) => strikeAt(chosen, roller, options));
}

/** The weapons and spells that picking an attack skill chooses from. */
export function attackItemsFor(skill: Skill, items: ItemModel[]): AttackItem[] {
  const weapons = isAttack(skill) ? items.filter((item) => isAttackItem(item)) : [];
  return weapons.filter((weapon) => weapon.skill === skill.id && weapon.inUse && !onlyHeals(weapon));
}

/**
 * An item that deals damage, or aims a status, attacks at once. Any other is rolled against a difficulty or a defence.
 */
function wield(roller: Roller, item: Item.Implementation, event?: Event): Promise<unknown> {
  const { actor, situation, attackers } = roller;
  const system = asItem(item);
  const isAimed = targetedTokens().length > 0 || (isAttackItem(system) && !!system.damage);
  if (isAimed && isVolley(attackers)) return strike(roller, { item });
  const weapon = requireReady(item, requireOwnCreature(actor));
  const attacksAtOnce = !!weapon.damage || (!!weapon.status && isAimed);
  if (!attacksAtOnce && !skipsDialog(event)) return askCheck(actor, requireSkill(weapon.skill), { weapon, situation });
  if (isAimed) return strike(roller, { item });
  return situation.spendOn((modifier) => check(actor, { skill: weapon.skill, item, modifier }));
}

/** Attacks with a skill's weapon, after asking which one if there are several. */
function attack(roller: Roller, skill: Skill, event?: Event): Promise<unknown> {
  const creature = requireOwnCreature(roller.actor);
  const weapons = attackItemsFor(skill, creature.items);
  const strikeWith = (weapon: AttackItem | undefined, item?: null) =>
    weapon ? wield(roller, weapon.parent, event) : strike(roller, { skill: skill.id, item });
  if (!creature.attackItems.some((weapon) => weapon.skill === skill.id)) requireReach(skill);
  if (weapons.length < 2) return strikeWith(weapons[0]);

  // An undefined weapon stands for bare hands.
  const choiceOf = (weapon: AttackItem | undefined) => ({
    item: weapon?.parent,
    damage: shownFormula(weapon ? weapon.withQuality(weapon.damage) : creature.unarmed),
    total: signed(totalOf([...creature.skillParts(skill, weapon), ...placeParts(placeFor(roller.actor), skill)])),
  });
  const choices = skill.id === UNARMED_SKILL ? [...weapons, undefined] : weapons;
  return prompt({
    id: `weapon ${creature.parent.uuid} ${skill.id}`,
    title: t("SID.Dialog.whichArm", { skill: skill.name }),
    width: 340,
    template: "fight/weapons",
    context: () => ({ choices: choices.map(choiceOf), watches: placeWatches(roller.actor) }),
    submit: (fields) => strikeWith(weapons[Number(fields.choice)], null),
  });
}

/** Rolls a skill. An attack skill attacks, unless the gesture asks for a plain check. */
export function rollSkill(named: Actorish | undefined, id: string, gesture: RollGesture = {}) {
  const { event, configure, difficulty } = gesture;
  const known = findSkill(id);
  const attacks = !!known && isAttack(known) && difficulty === undefined;
  const roll = (roller: Roller) => {
    const { actor, situation } = roller;
    const creature = requireOwnCreature(actor);
    const skill = requireSkill(id);
    const weapon = attacks ? attackItemsFor(skill, creature.items)[0] : undefined;
    if (attacks && !configure) return attack(roller, skill, event);
    if (configure || !skipsDialog(event)) return askCheck(actor, skill, { situation, difficulty, weapon });
    return situation.spendOn((modifier) => check(actor, { skill: id, difficulty, modifier }));
  };
  const attackers = named && attacks && !configure ? attackersWith(named, gesture) : undefined;
  return rollFor(named, roll, attackers);
}

export function attackBareHanded(named: Actorish): Promise<boolean> {
  return rollFor(named, (roller) => strike(roller, { item: null }), attackersWith(named));
}

/** Nobody hands a dose to someone who is this many squares away. */
const OUT_OF_REACH = 5;

/** Whether a target is most likely left over from an attack or a bluff: it is an enemy, or too far for a dose. */
function seemsLeftOver(target: TokenDocument.Implementation, user: Actorish, item: ItemModel): boolean {
  if (target.actor?.hasPlayerOwner !== item.parent.actor?.hasPlayerOwner) return true;
  if (isAttackItem(item) || !item.isSpentByUse) return false;
  const distance = distanceBetween(user, target);
  return Number.isFinite(distance) && distance >= OUT_OF_REACH;
}

/** What the Use button does: it heals the targeted token, or else the item's user, and runs a consumable down. */
function useOnTarget(document: Item.Implementation, { actor, situation }: Roller): Promise<unknown> {
  const { item, carrier } = requireCarried(document);
  const takesTarget = !!item.healing || !!givenBy(item);
  const [target, ...others] = takesTarget ? targetedTokens() : [];
  if (others.length) throw new Refusal("oneTarget");
  const useOn = (patient?: Actorish) =>
    item.check.skill
      ? situation.spendOn((modifier) => use(document, { target: patient, modifier }, actor))
      : use(document, { target: patient });
  if (!target || !seemsLeftOver(target, actor, item)) return useOn(target);
  return askWho(t("SID.Dialog.whom", { name: document.name }), [carrier.parent.token ?? carrier.parent, target], useOn);
}

/** Someone's own copy of an item: the one that they inherit with it, or else one of the same name. */
function copyOf(item: Item.Implementation, actor: Actorish): Item.Implementation | undefined {
  const { items } = requireOwnCreature(actor).parent;
  return items.get(item.id ?? "") ?? items.find(({ name }) => sameName(name, item.name));
}

/** Does what the item is for: attack, cast, heal or use up. */
export function useItem(named: Item.Implementation, gesture: ItemGesture = {}) {
  const { event, onlyUse, user = named.actor } = gesture;
  if (!user) return act(() => Promise.reject(new Refusal("notCarried")));
  const item = asItem(named);
  const attacks = isAttackItem(item) && !onlyHeals(item) && !onlyUse;
  const roll = (roller: Roller) => {
    // The acting token may have lost its weapon, and the rest of a volley still have theirs.
    const holders = [roller.actor, ...(roller.attackers?.tokens ?? [])];
    const [document] = holders.flatMap((holder) => copyOf(named, holder) ?? []);
    if (!document) throw new Refusal(findDocument(named.uuid) ? "notCarried" : "itemGone");
    return attacks ? wield(roller, document, event) : useOnTarget(document, roller);
  };
  return rollFor(user, roll, attacks ? attackersWith(user, gesture) : undefined);
}

/** Runs a command on the area that is meant, after a question if a base actor stands for several. */
function onArea(named: Actorish, command: (area: Actorish) => Promise<unknown>): Promise<unknown> {
  const areas = meantBy(named);
  return areas.length > 1 ? askWho(t("SID.Dialog.whichArea"), areas, command) : command(areas[0] ?? named);
}

/** Runs a command on an area for `chosen`, or else for whoever acts. With `null` it is the Master's own act. */
function actOnArea(
  named: Actorish,
  chosen: Actorish | null | undefined,
  command: (area: Actorish, actor: Actorish | null) => Promise<unknown>,
) {
  const run = (area: Actorish) =>
    chosen === null ? command(area, null) : asActor(chosen ?? ownOccupant(area), (actor) => command(area, actor));
  return act(() => onArea(named, run));
}

export function searchArea(named: Actorish, options: SearchOptions = {}): Promise<boolean> {
  return actOnArea(named, options.searcher, (area, searcher) => searchOrAsk(area, { ...options, searcher }));
}

export function repairArea(named: Actorish, chosen?: Actorish | null): Promise<boolean> {
  return actOnArea(named, chosen, (area, repairer) =>
    new Situation(repairer).spendOn((modifier) => repair(area, { repairer, modifier })),
  );
}
