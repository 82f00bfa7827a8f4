import { cardName, participantOf, post, readNarration } from "../../chat";
import {
  isAttackItem,
  isOn,
  readModifier,
  requireCarried,
  requireCreature,
  requireOwnCreature,
  requireSkill,
} from "../../data";
import { rollFormula } from "../../dice/base-roll";
import { CheckRoll } from "../../dice/check-roll";
import { type Actorish, currentVisibility, offerToModules, t } from "../../foundry";
import { shownItem } from "../gear/give";
import { postUse, requireSome } from "../gear/spend";
import { type PlaceOption, placeRollParts } from "../places/modifiers";
import { givenBy } from "../statuses/item-effects";

export interface UseOptions extends PlaceOption {
  /** Whom it heals; its user if left out. */
  target?: Actorish;
  /** For the check that the healing needs. */
  modifier?: number | string;
  narration?: string;
}

/**
 * Runs a consumable down by one, and offers its healing and its effects, if it has any, to be accepted like damage.
 * `user` tells which of the carrier's tokens acts.
 */
export async function use(document: Item.Implementation, given: UseOptions = {}, user?: Actorish) {
  const options = { ...given, item: document };
  offerToModules("preUse", options);
  const { target, modifier } = options;
  const { item, carrier } = requireCarried(options.item);
  requireOwnCreature(carrier.parent);
  requireSome(item);
  const party = participantOf(carrier.parent);
  const narration = readNarration(options.narration);
  const effects = givenBy(item);
  if (!item.healing && !effects) {
    const left = item.consumable && !item.hasDie ? item.quantity - 1 : null;
    const notice = { party, narration, item: shownItem(item), left };
    const visibility = game.user.isGM ? currentVisibility() : "public";
    return { message: await postUse(item, (spends) => post("notice", { ...notice, spends }, { visibility })) };
  }

  if (target) requireCreature(target);
  const skill = item.check.skill ? requireSkill(item.check.skill) : undefined;
  const parts = skill && carrier.rollParts(skill, readModifier(modifier), item);
  if (skill) parts?.push(...placeRollParts(user ?? carrier.parent, skill, options));
  const rolls: Roll[] = [];
  if (item.healing) rolls.push(await rollFormula(item.withQuality(item.healing), t("SID.Field.healing"), carrier));
  if (skill) rolls.push(await CheckRoll.check({ label: skill.name, parts, difficulty: item.check.difficulty }));
  const rows = [{ party: target ? participantOf(target) : party, protection: [] }];
  // A spell has to win before it lands on an NPC by itself.
  const autoDamage = !item.healing && !isAttackItem(item) && isOn("npcAutoDamage");
  const healing = {
    kind: "healing",
    effects,
    autoDamage,
    party,
    rows,
    narration,
    source: cardName(item.parent.name),
  } as const;
  return { message: await postUse(item, (spends) => post("opposed", { ...healing, spends }, { rolls })) };
}
