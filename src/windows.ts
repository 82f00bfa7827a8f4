// What only a user's click needs. It is one script, which `onDemand` fetches the first time that any of it is called.

export { checkLabel, followLink } from "./applications/link-targets";
export { receive } from "./applications/receive";
export { areaContext } from "./applications/sheets/area-context";
export { creatureContext } from "./applications/sheets/creature-context";
export { itemContext } from "./applications/sheets/item-context";
export { afterImport, BALTIMORA, importBaltimora } from "./features/adventure/adventure";
export { openCrew } from "./features/adventure/crew";
export { askCheck } from "./features/check/dialog";
export { openHazard } from "./features/fight/hazard-dialog";
export { offerItem } from "./features/gear/give-dialog";
export { openHouseRules } from "./features/house-rules/window";
export { openRequest } from "./features/request/dialog";
export { openBoard } from "./features/search/board";
export { placeArea } from "./features/search/improvise";
export { openPalette } from "./features/search/palette";
