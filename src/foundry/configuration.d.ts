import type { Ruleset } from "../rules/ruleset";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface SettingConfig {
    "sid-scorte.format": number;
    "sid-scorte.ruleset": Partial<Ruleset>;
    "sid-scorte.npcAutoDefence": boolean;
    "sid-scorte.showOdds": boolean;
    "sid-scorte.hideNpcFigures": boolean;
    "sid-scorte.adventureOffered": boolean;
  }

  // The models are narrowed with `asArea`, `asCreature` and their like, so only the type names are declared.
  interface DataModelConfig {
    Actor: Record<"character" | "npc" | "area", AnyModel>;
    Item: Record<"weapon" | "armor" | "spell" | "gear", AnyModel>;
  }
}

type AnyModel = typeof foundry.abstract.TypeDataModel<foundry.data.fields.DataSchema, foundry.abstract.Document.Any>;
