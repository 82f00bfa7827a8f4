import {
  allowsWrite,
  AreaModel,
  CharacterModel,
  ClockModel,
  iconFor,
  ITEM_MODELS,
  NpcModel,
  RecipeModel,
  StashModel,
} from "../data";
import { CheckRoll } from "../dice/check-roll";
import { OpposedRoll } from "../dice/opposed-roll";
import { SupplyRoll } from "../dice/supply-roll";
import { listen } from "../foundry";
import { SidActor } from "./actor";
import { SidChatMessage } from "./chat-message";
import { SidCombatant } from "./combatant";
import { SidActiveEffect, SidItem } from "./item";
import { SidTokenDocument } from "./token";

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = SidActor;
  CONFIG.Item.documentClass = SidItem;
  Object.assign(CONFIG.ActiveEffect, { documentClass: SidActiveEffect });
  Object.assign(CONFIG.ChatMessage, { documentClass: SidChatMessage });
  Object.assign(CONFIG.Combatant, { documentClass: SidCombatant });
  CONFIG.Token.documentClass = SidTokenDocument;
  Object.assign(CONFIG.Actor.dataModels, {
    character: CharacterModel,
    npc: NpcModel,
    area: AreaModel,
    clock: ClockModel,
    stash: StashModel,
  });
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS, { recipe: RecipeModel });
  CONFIG.Dice.rolls.push(CheckRoll, OpposedRoll, SupplyRoll);
  for (const step of ["CreateActor", "UpdateActor", "CreateItem", "UpdateItem", "UpdateChatMessage"])
    listen({ [`pre${step}`]: allowsWrite });

  CONFIG.ActiveEffect.legacyTransferral = false;
  const health = { bar: ["health"], value: [] };
  const none = { bar: [], value: [] };
  CONFIG.Actor.trackableAttributes = { character: health, npc: health, area: none, clock: none, stash: none };
  // With a fixed id, two tabs that mark someone as down in the same instant leave one mark.
  const down = CONFIG.statusEffects.find(({ id }) => id === CONFIG.specialStatusEffects.DEFEATED);
  if (down) Object.assign(down, { _id: "sidScorteDown000", name: "SID.Card.down", img: iconFor("down") });
}
