import { busyAction, opener, SidWindow } from "../../ui";
import { dieIn } from "../../data";
import { findOnPages, onDrag, type RenderOptions, SYSTEM_ID, templatePath } from "../../foundry";
import { LADDER } from "../../rules";
import { diceChoices } from "./areas";
import { placeArea } from "./improvise";

class Palette extends SidWindow {
  static override DEFAULT_OPTIONS = {
    id: "sid-palette",
    classes: ["sid", "sid-palette"],
    window: { title: "SID.Tool.palette", icon: "fa-solid fa-dice-d6" },
    position: { width: 410, left: 110, top: 140 },
    actions: { place: busyAction((_palette, { dataset }) => placeArea(dieIn(dataset.die))) },
  };

  static override PARTS = { body: { template: templatePath("search/palette") } };

  protected override _prepareContext() {
    return Promise.resolve({ dice: diceChoices([...LADDER.toReversed(), null]) });
  }

  protected override async _onFirstRender(context: object, options: RenderOptions) {
    await super._onFirstRender(context, options);
    onDrag(this.element, "[data-die]", ({ dataset }) => ({ type: `${SYSTEM_ID}.area`, die: dieIn(dataset.die) }));
    // Only for the keyboard: after a click, Space must still pause the game and not place an area.
    if (findOnPages(":focus-visible").length) this.element.querySelector<HTMLElement>("[data-die]")?.focus();
  }
}

export const openPalette = opener(Palette);
