import { asHolder, asItem, isAttackItem, visibleSkills } from "../../data";
import { offerItem } from "../../features/gear/give-dialog";
import { HandlebarsItemSheet, type RenderOptions, type Subject, updatePaths } from "../../foundry";
import { dropOnSheet } from "../drops";
import { busyAction, PatchingMixin } from "../../ui";
import { edit, sheetParts, sheetTabs, SidSheetMixin } from "./base";
import { refill } from "./carried";
import { addRow } from "./fields";
import { itemContext } from "./item-context";

/** The skill that an item's modifier is most likely for. */
function usualSkillOf(document: Subject): string | undefined {
  if (document.type === "armor") return "endurance";
  const item = asItem(document);
  return isAttackItem(item) ? item.skill : undefined;
}

/** What the sheets of items and of recipes share. */
export class DroppableSheet extends SidSheetMixin(PatchingMixin(HandlebarsItemSheet)) {
  /** Core's item sheet takes drops only on v14, so ours listens for itself on both. */
  protected _canDragDrop(): boolean {
    return false;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      event.preventDefault();
      void dropOnSheet(this, event);
    });
  }
}

export class SidItemSheet extends DroppableSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 480, height: 660 },
    actions: {
      refill: edit(({ document }) => refill(document)),
      give: busyAction(({ document }: SidItemSheet) => offerItem(document)),
      useName: edit(({ document }, { dataset }) => updatePaths(document, { "system.ammunition": dataset.name })),
      addModifier: edit(({ document }) => {
        const usual = usualSkillOf(document);
        const skill = visibleSkills().find(({ id }) => id === usual) ?? visibleSkills()[0];
        return addRow(document, "system.modifiers", { target: skill?.id ?? "strength", value: 1 });
      }),
    },
  };

  static override PARTS = sheetParts("item", ["modifiers", "carried", "effects", "item-status", "meaning"]);
  static override TABS = sheetTabs("details", "description", "effects");

  protected override async _prepareContext(options: RenderOptions) {
    const { document } = this;
    const context = { ...(await super._prepareContext(options)), ...this.sharedContext };
    const item = asItem(document);
    if (!item || document.limited) return { ...context, limited: true };
    return {
      ...context,
      ...itemContext(item),
      canGive: this.isEditable && !!asHolder(document.actor) && item.quantity > 0,
      prose: await this.prose("system.description"),
    };
  }

  /** The first physical protection typed also sets the magic one. */
  protected override save(subject: Subject, path: string, value: unknown): Promise<void> {
    const protects = Object.values(asItem(subject)?.protection ?? {}).some(Boolean);
    if (protects || path !== "system.protection.physical") return super.save(subject, path, value);
    return updatePaths(subject, { "system.protection": { physical: value, magic: value } });
  }
}
