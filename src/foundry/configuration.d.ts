import type {
  AreaModel,
  CharacterModel,
  ClockModel,
  GearModel,
  NpcModel,
  RecipeModel,
  SpellModel,
  StashModel,
  WeaponModel,
} from "../data";
import type * as cards from "../features/cards";
import type { SidActor } from "../documents/actor";
import type { SidItem } from "../documents/item";
import type { WaitingAdventure } from "../features/adventure/waiting";
import type { Turn } from "../features/time/turn";
import type { Ruleset, Skill } from "../rules";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface SettingConfig {
    "sid-scorte.format": number;
    "sid-scorte.masters": string[];
    "sid-scorte.repliesBeforeAgreement": string[];
    "sid-scorte.turn": Partial<Turn>;
    "sid-scorte.ruleset": Partial<Ruleset>;
    "sid-scorte.formerSkills": Skill[];
    "sid-scorte.npcAutoDefence": boolean;
    "sid-scorte.npcAutoDamage": boolean;
    "sid-scorte.autoDefence": boolean;
    "sid-scorte.showOdds": boolean;
    "sid-scorte.hideNpcFigures": boolean;
    "sid-scorte.adventureOffered": boolean;
    "sid-scorte.waitingAdventures": WaitingAdventure[];
    "sid-scorte.traySound": boolean;
    "sid-scorte.dropSound": boolean;
    "sid-scorte.skin": string;
    "sid-scorte.italianOffered": boolean;
    "sid-scorte.greets": boolean;
    "sid-scorte.greeted": string[];
  }

  interface DocumentClassConfig {
    Actor: typeof SidActor<Actor.SubType>;
    Item: typeof SidItem<Item.SubType>;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: SidActor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: SidItem<SubType>;
  }

  interface DataModelConfig {
    Actor: {
      character: typeof CharacterModel;
      npc: typeof NpcModel;
      area: typeof AreaModel;
      clock: typeof ClockModel;
      stash: typeof StashModel;
    };
    Item: {
      weapon: typeof WeaponModel;
      armor: typeof GearModel;
      spell: typeof SpellModel;
      gear: typeof GearModel;
      recipe: typeof RecipeModel;
    };
    ChatMessage: typeof cards;
  }
}
