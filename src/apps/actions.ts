// What a click, a hotbar macro, a journal link and the token HUD all call. Each tells the user about a refusal by
// itself, and resolves to whether it went ahead: the dice were thrown, or its dialog is open.

import { ArmModel, type ItemModel } from "../data/item";
import { type Actorish, partyOf } from "../data/party";
import { requireSkill } from "../data/ruleset";
import { check } from "../flows/check";
import { give } from "../flows/give";
import { readModifier, requireCarried, requireOwnCreature } from "../flows/guards";
import { oppose } from "../flows/oppose";
import { search, type SearchOptions } from "../flows/search";
import { requireReady, requireSome } from "../flows/spend";
import { inTurn } from "../flows/timing";
import { repair } from "../flows/upkeep";
import { use } from "../flows/use";
import { t } from "../foundry/i18n";
import { attempt, Refusal } from "../foundry/refusal";
import { totalOf } from "../rules/check";
import { signed } from "../rules/numbers";
import { isAttack, type Skill, UNARMED_SKILL } from "../rules/ruleset";
import { partyView } from "./cards/view";
import type * as CheckDialog from "./dialogs/check";
import { prompt } from "./dialogs/prompt";
import { skipsDialog } from "./dialogs/skip";
import { actingCharacter, targetedTokens } from "./selection";
import { shownFormula } from "./sheets/formula";

export interface Gesture {
  event?: Event;
  /** The situational bonus or malus, as typed. */
  modifier?: number | string;
  /** Opens the dialog even for an attack. */
  configure?: boolean;
}

/** The queue of this tab's edits on sheets. A roll made just after unequipping something must not count it. */
export const afterEdits = <T>(action: () => Promise<T>): Promise<T> => inTurn("edits", action);

async function act(action: () => Promise<unknown>): Promise<boolean> {
  await afterEdits(() => Promise.resolve());
  return !!(await attempt(() => action().then(() => true)));
}

const askCheck: typeof CheckDialog.askCheck = async (...setup) => (await import("./dialogs/check")).askCheck(...setup);

/** The weapons and spells that picking an attack skill chooses from. */
export function armsFor(skill: Skill, items: ItemModel[]): ArmModel[] {
  const arms = isAttack(skill) ? items.filter((item) => item instanceof ArmModel) : [];
  return arms.filter((arm) => arm.skill === skill.id && arm.inUse && !arm.onlyHeals);
}

/** One that wounds attacks at once. Any other is cast against a difficulty or a defence. */
function wield(actor: Actorish, item: Item.Implementation, gesture: Gesture): Promise<unknown> {
  const creature = requireOwnCreature(actor);
  const arm = requireReady(item, creature);
  const [modifier, targets] = [readModifier(gesture.modifier), targetedTokens()];
  if (gesture.configure || !(arm.damage || skipsDialog(gesture.event))) {
    return askCheck(actor, creature, requireSkill(arm.skill), { arm, modifier });
  }
  if (arm.damage || targets.length) return oppose(actor, targets, { item, modifier });
  return check(actor, { skill: arm.skill, item, modifier });
}

function attack(actor: Actorish, skill: Skill, gesture: Gesture): Promise<unknown> {
  const creature = requireOwnCreature(actor);
  const arms = armsFor(skill, creature.items);
  const strike = (arm: ArmModel | undefined, item?: null) =>
    arm
      ? wield(actor, arm.parent, gesture)
      : oppose(actor, targetedTokens(), { skill: skill.id, item, modifier: readModifier(gesture.modifier) });
  // Bare hands do not reach. A weapon that has run out is left to the flow, which names it.
  if (skill.use === "rangedAttack" && !creature.arms.some((arm) => arm.skill === skill.id)) {
    throw new Refusal("noWeapon", { skill: skill.name });
  }
  if (arms.length < 2) return strike(arms[0]);

  const choices = [...arms, ...(skill.id === UNARMED_SKILL ? [undefined] : [])].map((arm) => ({
    item: arm?.parent,
    damage: shownFormula(arm ? arm.damage : creature.unarmed),
    total: signed(totalOf(creature.skillParts(skill, arm))),
  }));
  return prompt({
    id: `arm ${creature.parent.uuid} ${skill.id}`,
    title: t("SID.Dialog.whichArm", { skill: skill.name }),
    width: 340,
    template: "dialogs/arms",
    context: () => ({ choices }),
    submit: (fields) => strike(arms[Number(fields.choice)], null),
  });
}

/** A combat skill attacks, unless it is given a difficulty. */
export function rollSkill(actor: Actorish, id: string, gesture: Gesture & { difficulty?: number | null } = {}) {
  return act(() => {
    const [creature, skill] = [requireOwnCreature(actor), requireSkill(id)];
    const { difficulty, configure, event } = gesture;
    const modifier = readModifier(gesture.modifier);
    if (configure) return askCheck(actor, creature, skill, { modifier, arm: armsFor(skill, creature.items)[0] });
    if (isAttack(skill) && difficulty == null) return attack(actor, skill, gesture);
    if (skipsDialog(event)) return check(actor, { skill: id, difficulty, modifier });
    return askCheck(actor, creature, skill, { difficulty, modifier });
  });
}

export function attackBareHanded(actor: Actorish, { modifier }: Gesture = {}): Promise<boolean> {
  return act(() => oppose(actor, targetedTokens(), { item: null, modifier: readModifier(modifier) }));
}

/** Usa: heals the targeted token, or its user, and runs a consumable down. */
export function applyItem(document: Item.Implementation, { modifier }: Gesture = {}): Promise<boolean> {
  return act(() => {
    const { item, carrier } = requireCarried(document);
    const [target, ...others] = item.healing ? targetedTokens() : [];
    if (others.length) throw new Refusal("oneTarget");
    if (!target || target.actor?.hasPlayerOwner === carrier.parent.hasPlayerOwner)
      return use(document, { target, modifier });
    // A target on the other side is most likely left over from the last attack.
    return prompt({
      id: `patient ${document.uuid}`,
      title: t("SID.Dialog.whom", { name: document.name }),
      width: 340,
      template: "dialogs/patients",
      context: () => ({ patients: [carrier.parent, target].map((patient) => partyView(partyOf(patient))) }),
      submit: ({ choice }) => use(document, { target: Number(choice) ? target : undefined, modifier }),
    });
  });
}

/** Does what the item is for: attack, cast, heal or use up. */
export async function useItem(document: Item.Implementation, gesture: Gesture = {}): Promise<boolean> {
  const carried = await attempt(() => requireCarried(document));
  if (!carried) return false;
  const { item, carrier } = carried;
  if (!(item instanceof ArmModel) || item.onlyHeals) return applyItem(document, gesture);
  return act(() => wield(carrier.parent, document, gesture));
}

export function giveItem(document: Item.Implementation, recipient?: Actorish): Promise<boolean> {
  return act(async () => {
    const { item, carrier } = requireCarried(document);
    if (!carrier.lootable) requireOwnCreature(carrier.parent);
    if (recipient && item.quantity === 1) return give(document, recipient);
    return (await import("./dialogs/give")).askGift(requireSome(item), recipient);
  });
}

export function searchArea(area: Actorish, options: SearchOptions = {}): Promise<boolean> {
  return act(() => search(area, { searcher: actingCharacter(), ...options }));
}

/** A check by the acting character. With none, it is the Master's say. */
export function repairArea(
  area: Actorish,
  repairer: Actorish | null | undefined = actingCharacter(),
): Promise<boolean> {
  return act(() => repair(area, { repairer }));
}
