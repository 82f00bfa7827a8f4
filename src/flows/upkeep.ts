import { type AreaModel, asArea } from "../data/area";
import { CheckCard } from "../data/cards/check";
import { type Actorish, partyOf } from "../data/party";
import { findDocument, update } from "../foundry/documents";
import { Refusal } from "../foundry/refusal";
import { tookEffect, whyNoUndo } from "../rules/ledger";
import type { Supply } from "../rules/supply";
import { check, type CheckOptions, overruleCheck } from "./check";
import { requireArea, requireMaster, requireMasterConnected } from "./guards";
import { effectOf, postReply, requireCard, verdictOn, visibilityWithMaster } from "./post";
import { once } from "./timing";

export interface RepairOptions extends Pick<CheckOptions, "modifier"> {
  /** A player's character if left out. With none, it is the Master's say. */
  repairer?: Actorish | null;
}

function supplyOf({ parent }: AreaModel): Supply {
  const { damaged, die } = requireArea(parent);
  return { damaged, die };
}

export async function restock(target: Actorish): Promise<Supply> {
  requireMaster();
  const area = requireArea(target);
  await update(area.parent, { "system.die": area.fullDie });
  return supplyOf(area);
}

export async function repair(target: Actorish, { repairer, modifier }: RepairOptions = {}): Promise<Supply> {
  const area = requireArea(target);
  if (!area.isWithinReachOf(game.user)) throw new Refusal("outOfReach");
  if (!area.damaged) throw new Refusal("notDamaged");
  const actor = repairer ?? (game.user.isGM ? null : game.user.character);
  if (actor) {
    requireMasterConnected();
    const { uuid, name } = partyOf(target);
    const { message } = await check(
      actor,
      { modifier, ...area.repair, visibility: visibilityWithMaster() },
      { repairs: { uuid, name } },
    );
    await verdictOn(message);
  } else {
    if (!game.user.isGM) throw new Refusal("noCharacter");
    await update(area.parent, { "system.damaged": false });
  }
  return supplyOf(area);
}

/** Takes back one entry of an area's history. */
export function revertEntry(target: Actorish, entry: string): Promise<void> {
  requireMaster();
  const objection = whyNoUndo(requireArea(target).account.ledger, entry);
  if (objection) throw new Refusal(objection);
  return once(`revert ${entry}`, async () =>
    effectOf(await postReply(entry, { act: "revert" }, { party: partyOf(target) })),
  );
}

/** Overrules a check and, if it was a repair, has the area follow the new outcome. */
export async function overrule(message: ChatMessage.Implementation, outcome: CheckCard["overrule"]): Promise<void> {
  const card = requireCard(message, CheckCard);
  const area = asArea(findDocument(card.repairs.uuid ?? ""));
  const changes = (card.outcome === "success") !== (outcome === "success");
  requireMaster();
  if (area && changes) {
    const byReferee = tookEffect(card.verdict) && !card.isUndone;
    if (outcome !== "success" && byReferee) await revertEntry(area.parent, card.id);
    else await update(area.parent, { "system.damaged": outcome !== "success" });
  }
  await overruleCheck(message, outcome);
}
