import { ruleset } from "../../data";
import { allPages, listen, SYSTEM_ID } from "../../foundry";
import { followsPreset } from "../../rules";

const SKINS = ["plain", "terminal", "parchment"] as const;
export type Skin = (typeof SKINS)[number];

/** What the Master can choose, with the language key of each choice. */
export const SKIN_CHOICES = Object.fromEntries(["preset", ...SKINS].map((id) => [id, `SID.Skin.${id}`]));

/** The Master's choice or, until there is one, the skin of the preset that the house rules follow. */
export function currentSkin(): string {
  const chosen = game.settings.get(SYSTEM_ID, "skin");
  if (chosen !== "preset") return chosen;
  const { skills } = ruleset();
  if (followsPreset(skills, "ship")) return "terminal";
  if (followsPreset(skills, "fantasy")) return "parchment";
  return "plain";
}

/** A skin is a set of CSS variables, which this attribute switches on. */
function showSkin(): void {
  for (const page of allPages()) page.body.dataset.sidSkin = currentSkin();
}

export function registerSkin(): void {
  game.settings.register(SYSTEM_ID, "skin", {
    name: "SID.Setting.skin.name",
    hint: "SID.Setting.skin.hint",
    scope: "world",
    config: true,
    type: String,
    choices: SKIN_CHOICES,
    default: "preset",
  });
  listen({ openDetachedWindow: showSkin });
  // The microtask waits for the changed setting's own handler, which reloads the house rules.
  for (const hook of ["setup", "createSetting", "updateSetting"]) listen({ [hook]: () => queueMicrotask(showSkin) });
}
