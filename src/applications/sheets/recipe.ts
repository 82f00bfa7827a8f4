import { asRecipe } from "../../data";
import {
  addIngredientsNamed,
  openResult,
  renameIngredient,
  setResultNamed,
  shareResult,
} from "../../features/craft/editing";
import type { RenderOptions, Subject } from "../../foundry";
import { busyAction } from "../../ui";
import { edit, sheetParts, sheetTabs } from "./base";
import { DroppableSheet } from "./item";
import { recipeContext } from "./item-context";

export class RecipeSheet extends DroppableSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 460, height: 600 },
    actions: {
      openResult: busyAction(({ document }: RecipeSheet) => openResult(document)),
      useName: edit(({ document }: RecipeSheet, { dataset: { typed = "", name = "" } }) =>
        renameIngredient(document, typed, name),
      ),
      shareResult: edit(async (sheet: RecipeSheet) => {
        await shareResult(sheet.document);
        await sheet.render();
      }),
    },
  };

  static override PARTS = sheetParts("recipe", ["meaning"]);
  static override TABS = sheetTabs("details", "description");

  protected override async _prepareContext(options: RenderOptions) {
    const context = { ...(await super._prepareContext(options)), ...this.sharedContext };
    const recipe = asRecipe(this.document);
    if (!recipe || this.document.limited) return { ...context, limited: true };
    const view = await recipeContext(recipe);
    return { ...context, ...view, prose: await this.prose("system.description") };
  }

  /** Two fields take an item by its name, in place of a drag. They are not stored as typed. */
  protected override async save(subject: Subject, path: string, value: unknown): Promise<void> {
    const typed = String(value).trim();
    if (path !== "system.resultNamed" && path !== "system.ingredientsNamed") return super.save(subject, path, value);
    if (!typed) return;
    if (path === "system.resultNamed") await setResultNamed(this.document, typed);
    else await addIngredientsNamed(this.document, typed);
  }
}
