import type { RenderOptions } from "../../foundry";
import { asCharacter, onDemand } from "../shared";
import { onItem, SidActorSheet } from "./actor";
import { sheetParts, sheetTabs } from "./base";

export class StashSheet extends SidActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["sid-compact"],
    position: { width: 480, height: 560 },
    actions: {
      take: onItem((item) => asCharacter(undefined, (taker) => onDemand(({ offerItem }) => offerItem(item, taker)))),
    },
  };

  static override PARTS = sheetParts("stash", []);
  static override TABS = sheetTabs("items", "notes");

  protected override async _prepareContext(options: RenderOptions) {
    const context = { ...(await super._prepareContext(options)), ...this.sharedContext };
    if (this.document.limited) return { ...context, limited: true };
    const view = await onDemand(({ stashContext }) => stashContext(this.document));
    return { ...context, ...view, prose: await this.prose("system.notes") };
  }
}
