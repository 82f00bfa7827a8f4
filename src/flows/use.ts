import { shownItem } from "../data/cards/gear";
import { type Actorish, partyOf } from "../data/party";
import { requireSkill } from "../data/ruleset";
import { t } from "../foundry/i18n";
import { castCheck, skillThrow } from "./check";
import { castFormula } from "./damage";
import { requireCarried, requireCreature, requireOwnCreature } from "./guards";
import { post } from "./post";
import { requireSome, spendCharge } from "./spend";

export interface UseOptions {
  /** Whom it heals; its user if left out. */
  target?: Actorish;
}

/** Runs a consumable down by one, and offers its healing, if it has any, to be accepted like damage. */
export async function use(document: Item.Implementation, { target }: UseOptions = {}) {
  const { item, carrier } = requireCarried(document);
  requireOwnCreature(carrier.parent);
  requireSome(item);
  const party = partyOf(carrier.parent);
  if (!item.healing) {
    await spendCharge(item);
    const left = item.consumable ? requireCarried(document).item.quantity : null;
    return { message: await post("notice", { party, item: shownItem(item.parent), left }) };
  }

  if (target) requireCreature(target);
  const skill = item.check.skill ? requireSkill(item.check.skill) : undefined;
  const rolls: Roll[] = [await castFormula(item.healing, t("SID.Field.healing"), carrier)];
  if (skill) rolls.push(await castCheck(skillThrow(carrier, skill, 0, item), item.check.difficulty));
  await spendCharge(item);
  const rows = [{ party: target ? partyOf(target) : party, protection: [] }];
  return { message: await post("opposed", { kind: "healing", party, rows, source: item.parent.name }, { rolls }) };
}
