import { asStash } from "../../data";
import { offerItem } from "../../features/gear/give-dialog";
import type { RenderOptions } from "../../foundry";
import { asSomeone } from "../../ui";
import { onItem, SidActorSheet } from "./actor";
import { edit, sheetParts, sheetTabs } from "./base";
import { stashContext } from "./inventory";

export class StashSheet extends SidActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["sid-compact"],
    position: { width: 480, height: 560 },
    actions: {
      share: edit(({ document }) => asStash(document)?.setShared(true)),
      unshare: edit(({ document }) => asStash(document)?.setShared(false)),
      take: onItem((item) => asSomeone(undefined, (taker) => offerItem(item, taker))),
    },
  };

  static override PARTS = sheetParts("stash", []);
  static override TABS = sheetTabs("items", "notes");

  protected override async _prepareContext(options: RenderOptions) {
    const context = { ...(await super._prepareContext(options)), ...this.sharedContext };
    if (this.document.limited) return { ...context, limited: true };
    const view = stashContext(this.document);
    const isPrivate = !asStash(this.document)?.isShared && !this.document.hasPlayerOwner;
    return { ...context, ...view, isPrivate, prose: await this.prose("system.notes") };
  }
}
