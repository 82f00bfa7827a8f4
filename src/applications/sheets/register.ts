import { ITEM_MODELS } from "../../data";
import { onEveryPage, registerSheet } from "../../foundry";
import { registerSkipKey } from "../../ui";
import { AreaSheet } from "./area";
import { followTokenLink } from "./base-actor";
import { CharacterSheet } from "./character";
import { ClockSheet } from "./clock";
import { NpcSheet } from "./creature";
import { SidItemSheet } from "./item";
import { RecipeSheet } from "./recipe";
import { StashSheet } from "./stash";

export function registerSheets(): void {
  registerSheet("Actors", CharacterSheet, ["character"]);
  registerSheet("Actors", NpcSheet, ["npc"]);
  registerSheet("Actors", AreaSheet, ["area"]);
  registerSheet("Actors", ClockSheet, ["clock"]);
  registerSheet("Actors", StashSheet, ["stash"]);
  registerSheet("Items", RecipeSheet, ["recipe"]);
  registerSheet("Items", SidItemSheet, Object.keys(ITEM_MODELS));
  registerSkipKey();
  onEveryPage((page) => page.addEventListener("click", followTokenLink, { capture: true }));
}
