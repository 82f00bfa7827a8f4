import { type CardData, cardName, participantOf, post, readNarration } from "../../chat";
import { readDifficulty, readModifier, requireOwnCreature, requireSkill } from "../../data";
import { CheckRoll } from "../../dice/check-roll";
import { type Actorish, announce, currentVisibility, offerToModules, type Visibility } from "../../foundry";
import { postUse, requireReady } from "../gear/spend";
import { type PlaceOption, placeRollParts } from "../places/modifiers";

export interface CheckOptions extends PlaceOption {
  skill: string;
  difficulty?: number | null;
  modifier?: number;
  /** A spell or a weapon used against the difficulty. */
  item?: Item.Implementation;
  narration?: string;
  visibility?: Visibility;
}

/** Rolls a check and posts it. `purpose` names the request that it answers, or the area that it repairs. */
export async function check(actor: Actorish, given: CheckOptions, purpose: CardData<"check"> = {}) {
  const options = { ...given, actor };
  offerToModules("preCheck", options);
  const creature = requireOwnCreature(options.actor);
  const skill = requireSkill(options.skill);
  const item = options.item && requireReady(options.item, creature);
  const narration = readNarration(options.narration);
  const visibility = options.visibility ?? currentVisibility();

  const label = item ? `${cardName(item.parent.name)} · ${skill.name}` : skill.name;
  const parts = creature.rollParts(skill, readModifier(options.modifier), item);
  parts.push(...placeRollParts(options.actor, skill, options));
  const roll = await CheckRoll.check({ label, parts, difficulty: readDifficulty(options.difficulty) }, visibility);

  const system = { party: participantOf(options.actor), skill: skill.id, narration, ...purpose };
  const message = await postUse(item, (spends) => post("check", { ...system, spends }, { rolls: [roll], visibility }));
  const result = { message, total: roll.total ?? 0, outcome: roll.outcome };
  announce("check", result);
  return result;
}
