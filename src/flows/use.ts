import { shownItem } from "../data/cards/gear";
import { type Actorish, partyOf } from "../data/party";
import { requireSkill } from "../data/ruleset";
import { t } from "../foundry/i18n";
import { currentVisibility } from "../foundry/versions";
import { castCheck, skillThrow } from "./check";
import { castFormula } from "./damage";
import { readModifier, requireCarried, requireCreature, requireOwnCreature } from "./guards";
import { post } from "./post";
import { requireSome, spendCharge } from "./spend";

export interface UseOptions {
  /** Whom it heals; its user if left out. */
  target?: Actorish;
  /** For the check that the healing needs. */
  modifier?: number | string;
}

/** Runs a consumable down by one, and offers its healing, if it has any, to be accepted like damage. */
export async function use(document: Item.Implementation, { target, modifier }: UseOptions = {}) {
  const { item, carrier } = requireCarried(document);
  requireOwnCreature(carrier.parent);
  requireSome(item);
  const party = partyOf(carrier.parent);
  if (!item.healing) {
    await spendCharge(item);
    const left = item.consumable ? requireCarried(document).item.quantity : null;
    const notice = { party, item: shownItem(item.parent), left };
    return { message: await post("notice", notice, { visibility: game.user.isGM ? currentVisibility() : "public" }) };
  }

  if (target) requireCreature(target);
  const skill = item.check.skill ? requireSkill(item.check.skill) : undefined;
  const thrown = skill && skillThrow(carrier, skill, readModifier(modifier), item);
  const rolls: Roll[] = [await castFormula(item.healing, t("SID.Field.healing"), carrier)];
  if (thrown) rolls.push(await castCheck(thrown, item.check.difficulty));
  await spendCharge(item);
  const rows = [{ party: target ? partyOf(target) : party, protection: [] }];
  return { message: await post("opposed", { kind: "healing", party, rows, source: item.parent.name }, { rolls }) };
}
