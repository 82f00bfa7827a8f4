import { participantOf, requireCard, stampOf, visibilityWithMaster } from "../../chat";
import { areaAt, ownCharacter, requireArea, requireMaster, requireMasterOrOwner, ruleset } from "../../data";
import { type Actorish, answered, Refusal } from "../../foundry";
import { refusal } from "../../referee";
import { qualityAfter, qualityAt, type Supply, tookEffect } from "../../rules";
import { overruleFind } from "../gear/overruled-find";
import { enqueueOnArea, entered, undoEntry } from "../search/history";
import { supplyOf } from "../search/upkeep";
import { check, type CheckOptions } from "./check";
import { CheckCard } from "./check-card";

export interface RepairOptions extends Pick<CheckOptions, "modifier"> {
  /** Who rolls. A player's own character is the default. With nobody, the Master repairs without a roll. */
  repairer?: Actorish | null;
}

export async function repair(target: Actorish, { repairer, modifier }: RepairOptions = {}): Promise<Supply> {
  const area = requireArea(target);
  if (!area.isWithinReachOf(game.user)) throw new Refusal("outOfReach");
  if (!area.damaged) throw new Refusal("notDamaged");
  const actor = repairer ?? (game.user.isGM ? null : ownCharacter());
  if (actor) {
    requireMasterOrOwner(area.parent);
    const { uuid, name, masked } = participantOf(target);
    const options = { modifier, ...area.repair, visibility: visibilityWithMaster() };
    await stampOf((await check(actor, options, { repairs: { uuid, name, masked } })).message);
  } else {
    if (!game.user.isGM) throw new Refusal("noCharacter");
    await answered(area.parent.update({ system: { damaged: false } }));
  }
  return supplyOf(target);
}

export function enqueueRepair(card: CheckCard, uuid: string): void {
  enqueueOnArea(card, uuid, ({ values: before }, area) => {
    const { sender, roll, party } = card;
    const isWithinReach = card.byMaster || (!!sender && area.isWithinReachOf(sender));
    if (!isWithinReach) return refusal("outOfReach", before.die);
    if (!before.damaged) return refusal("notDamaged", before.die);
    const isEnough = card.skill === area.repair.skill && (roll?.total ?? -Infinity) >= area.repair.difficulty;
    if (!isEnough) return refusal("repairFailed", before.die);
    return entered("repaired", { kind: "repair", by: party.name, before, after: { ...before, damaged: false } });
  });
}

/** The Master changes a check's outcome. The item that the check gave follows, and so does an area that it repaired. */
export async function overrule(message: ChatMessage.Implementation, outcome: CheckCard["overrule"]): Promise<void> {
  const card = requireCard(message, CheckCard);
  requireMaster();
  const ruled = outcome === "none" ? card.roll?.outcome : outcome;
  const record = () => recordOutcome(card, outcome);
  if (ruled === card.outcome) return record();
  const quality = qualityAfter(ruled, qualityAt(card.roll?.total ?? 0, ruleset().qualities));
  return overruleFind(message, { fails: ruled === "failure", quality }, record);
}

async function recordOutcome(card: CheckCard, outcome: CheckCard["overrule"]): Promise<void> {
  const area = areaAt(card.repairs.uuid)?.parent;
  const succeeds = outcome === "success";
  if (area && succeeds !== (card.outcome === "success")) {
    if (!succeeds && tookEffect(card.stamp) && !card.isUndone) await undoEntry(area, card.id);
    else await answered(area.update({ system: { damaged: !succeeds } }));
  }
  // Choosing what the die gave removes the overrule, unless the referee's repair has been undone meanwhile.
  const isAsRolled = outcome === card.roll?.outcome && !(succeeds && card.isUndone);
  await answered(card.parent.update({ system: { overrule: isAsRolled ? "none" : outcome } }));
}
