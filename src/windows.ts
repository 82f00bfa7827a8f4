// What only a user's click needs. It is one script, which `onDemand` fetches the first time that any of it is called.

export { attackBareHanded, repairArea, rollSkill, searchArea, useItem } from "./applications/actions";
export { addHudButtons } from "./applications/hud";
export { countAttackers } from "./applications/hud-attacks";
export { checkLabel, followLink } from "./applications/link-targets";
export { receive } from "./applications/receive";
export { areaContext } from "./applications/sheets/area-context";
export { stashContext } from "./applications/sheets/inventory";
export { creatureContext } from "./applications/sheets/creature-context";
export { itemContext, recipeContext } from "./applications/sheets/item-context";
export { craftFrom } from "./applications/sheets/recipes";
export { followShortcut } from "./applications/shortcut-targets";
export { playAdventure, startAdventure } from "./features/adventure/adventure";
export { openHandOut } from "./features/adventure/hand-out";
export { openStart } from "./features/adventure/start-window";
export { addIngredientsNamed, openResult, setResultNamed, shareResult } from "./features/craft/editing";
export { openCrew } from "./features/crew/window";
export { openHazard } from "./features/fight/hazard-dialog";
export { offerNames } from "./features/gear/completion";
export { offerItem } from "./features/gear/give-dialog";
export { openHouseRules } from "./features/house-rules/window";
export { openRequest } from "./features/request/dialog";
export { openBoard } from "./features/search/board";
export { placeArea } from "./features/search/improvise";
export { openPalette } from "./features/search/palette";
export { passTime } from "./features/time/pass-time";
