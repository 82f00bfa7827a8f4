import { asRecipe } from "../../data";
import { renameIngredient } from "../../features/craft/editing";
import type { RenderOptions, Subject } from "../../foundry";
import { busyAction, onDemand } from "../../ui";
import { edit, sheetParts, sheetTabs } from "./base";
import { DroppableSheet } from "./item";

export class RecipeSheet extends DroppableSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 460, height: 600 },
    actions: {
      openResult: busyAction(({ document }: RecipeSheet) => onDemand(({ openResult }) => openResult(document))),
      useName: edit(({ document }: RecipeSheet, { dataset: { typed = "", name = "" } }) =>
        renameIngredient(document, typed, name),
      ),
      shareResult: edit(async (sheet: RecipeSheet) => {
        await onDemand(({ shareResult }) => shareResult(sheet.document));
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
    const view = await onDemand(({ recipeContext }) => recipeContext(recipe));
    return { ...context, ...view, prose: await this.prose("system.description") };
  }

  /** Two fields take an item by its name, in place of a drag. They are not stored as typed. */
  protected override async save(subject: Subject, path: string, value: unknown): Promise<void> {
    const typed = String(value).trim();
    if (path !== "system.resultNamed" && path !== "system.ingredientsNamed") return super.save(subject, path, value);
    if (typed)
      await onDemand((windows) =>
        (path === "system.resultNamed" ? windows.setResultNamed : windows.addIngredientsNamed)(this.document, typed),
      );
  }
}
