// What a click, a hotbar macro, a journal link and the token HUD all call. Each tells the user about a refusal by
// itself, and resolves to whether it went ahead: the dice were rolled, or its dialog is open.

import { requireCarried, requireOwnCreature, requireSkill } from "../data";
import { asItem, type AttackItem, isAttackItem, type ItemModel, onlyHeals } from "../data/item";
import { check } from "../features/check/check";
import { askCheck } from "../features/check/dialog";
import { repair } from "../features/check/repair";
import { oppose, requireReach } from "../features/fight/oppose";
import { use } from "../features/fight/use";
import { requireReady } from "../features/gear/spend";
import { type SearchOptions, searchOrAsk } from "../features/search/search";
import { type Actorish, Refusal, t } from "../foundry";
import { isAttack, signed, type Skill, totalOf, UNARMED_SKILL } from "../rules";
import { act, prompt, shownFormula, Situation, skipsDialog } from "./shared";
import { asActor, asCharacter, askWho, carriedBy, targetedTokens } from "./shared/acting";

export interface RollGesture {
  event?: Event;
  /** Opens the dialog even for an attack. */
  configure?: boolean;
  /** Makes a plain check, even of an attack skill. With `null` the difficulty is still to be chosen. */
  difficulty?: number | null;
}

/** Runs a command for whoever a sheet or an item belongs to, with the bonus that is typed on that sheet. */
function rollFor(named: Actorish | undefined, command: (actor: Actorish, situation: Situation) => Promise<unknown>) {
  return act(() => asCharacter(named, (actor) => command(actor, new Situation(named ?? actor))));
}

/** The weapons and spells that picking an attack skill chooses from. */
export function attackItemsFor(skill: Skill, items: ItemModel[]): AttackItem[] {
  const weapons = isAttack(skill) ? items.filter((item) => isAttackItem(item)) : [];
  return weapons.filter((weapon) => weapon.skill === skill.id && weapon.inUse && !onlyHeals(weapon));
}

/** An item that deals damage attacks at once. Any other is rolled against a difficulty or a defence. */
function wield(actor: Actorish, item: Item.Implementation, situation: Situation, event?: Event): Promise<unknown> {
  const [weapon, targets] = [requireReady(item, requireOwnCreature(actor)), targetedTokens()];
  if (!weapon.damage && !skipsDialog(event)) return askCheck(actor, requireSkill(weapon.skill), { weapon, situation });
  if (weapon.damage || targets.length)
    return situation.spendOn((modifier) => oppose(actor, targets, { item, modifier }));
  return situation.spendOn((modifier) => check(actor, { skill: weapon.skill, item, modifier }));
}

function attack(actor: Actorish, skill: Skill, situation: Situation, event?: Event): Promise<unknown> {
  const creature = requireOwnCreature(actor);
  const weapons = attackItemsFor(skill, creature.items);
  const strike = (weapon: AttackItem | undefined, item?: null) =>
    weapon
      ? wield(actor, weapon.parent, situation, event)
      : situation.spendOn((modifier) => oppose(actor, targetedTokens(), { skill: skill.id, item, modifier }));
  if (!creature.attackItems.some((weapon) => weapon.skill === skill.id)) requireReach(skill);
  if (weapons.length < 2) return strike(weapons[0]);

  const choices = [...weapons, ...(skill.id === UNARMED_SKILL ? [undefined] : [])].map((weapon) => ({
    item: weapon?.parent,
    damage: shownFormula(weapon ? weapon.damage : creature.unarmed),
    total: signed(totalOf(creature.skillParts(skill, weapon))),
  }));
  return prompt({
    id: `weapon ${creature.parent.uuid} ${skill.id}`,
    title: t("SID.Dialog.whichArm", { skill: skill.name }),
    width: 340,
    template: "fight/weapons",
    context: () => ({ choices }),
    submit: (fields) => strike(weapons[Number(fields.choice)], null),
  });
}

/** A combat skill attacks, unless a plain check is asked for. */
export function rollSkill(named: Actorish | undefined, id: string, { event, configure, difficulty }: RollGesture = {}) {
  return rollFor(named, (actor, situation) => {
    const [creature, skill] = [requireOwnCreature(actor), requireSkill(id)];
    const attacks = isAttack(skill) && difficulty === undefined;
    const weapon = attacks ? attackItemsFor(skill, creature.items)[0] : undefined;
    if (attacks && !configure) return attack(actor, skill, situation, event);
    if (configure || !skipsDialog(event)) return askCheck(actor, skill, { situation, difficulty, weapon });
    return situation.spendOn((modifier) => check(actor, { skill: id, difficulty, modifier }));
  });
}

export function attackBareHanded(named: Actorish): Promise<boolean> {
  return rollFor(named, (actor, situation) =>
    situation.spendOn((modifier) => oppose(actor, targetedTokens(), { item: null, modifier })),
  );
}

/** Usa: heals the targeted token, or its user, and runs a consumable down. */
function applyOn(document: Item.Implementation, situation: Situation): Promise<unknown> {
  const { item, carrier } = requireCarried(document);
  const [target, ...others] = item.healing ? targetedTokens() : [];
  if (others.length) throw new Refusal("oneTarget");
  const useOn = (patient?: Actorish) =>
    item.check.skill
      ? situation.spendOn((modifier) => use(document, { target: patient, modifier }))
      : use(document, { target: patient });
  if (!target || target.actor?.hasPlayerOwner === carrier.parent.hasPlayerOwner) return useOn(target);
  // A target on the other side is most likely left over from the last attack.
  return askWho(t("SID.Dialog.whom", { name: document.name }), [carrier.parent.token ?? carrier.parent, target], useOn);
}

/** Does what the item is for: attack, cast, heal or use up. `onlyUse` is Usa, on a weapon that can heal too. */
export function useItem(named: Item.Implementation, { event, onlyUse }: { event?: Event; onlyUse?: boolean } = {}) {
  if (!named.actor) return act(() => Promise.reject(new Refusal("notCarried")));
  return rollFor(named.actor, (actor, situation) => {
    const [document, item] = [carriedBy(actor, named), asItem(named)];
    const attacks = isAttackItem(item) && !onlyHeals(item) && !onlyUse;
    return attacks ? wield(actor, document, situation, event) : applyOn(document, situation);
  });
}

/** Runs a command for the one chosen in a menu, or else for whoever acts. With nobody, it is the Master's own act. */
function actOnArea(chosen: Actorish | null | undefined, command: (actor: Actorish | null) => Promise<unknown>) {
  return act(() => (chosen === null ? command(null) : asActor(chosen, command)));
}

export function searchArea(area: Actorish, options: SearchOptions = {}): Promise<boolean> {
  return actOnArea(options.searcher, (searcher) => searchOrAsk(area, { ...options, searcher }));
}

export function repairArea(area: Actorish, chosen?: Actorish | null): Promise<boolean> {
  return actOnArea(chosen, (repairer) =>
    new Situation(repairer).spendOn((modifier) => repair(area, { repairer, modifier })),
  );
}
