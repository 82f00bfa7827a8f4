import { asHolder, asItem, isAttackItem, type ItemModel, rulesHaveMagic, visibleSkills } from "../../data";
import { offerItem } from "../../features/gear/give-dialog";
import { attempt, delegate, HandlebarsItemSheet, type RenderOptions, type Subject, updatePaths } from "../../foundry";
import { dropOnSheet } from "../drops";
import { afterEdits, busyAction, PatchingMixin } from "../../ui";
import { edit, sheetParts, sheetTabs, SidSheetMixin } from "./base";
import { refill } from "./carried";
import { addRow } from "./fields";
import { blocksContext, usedBlocks } from "./item-blocks";
import { itemContext } from "./item-context";
import { saveShelters, toggleShelter } from "./shelters";

/** The skill that an item's modifier is most likely for. */
function usualSkillOf(document: Subject): string | undefined {
  if (document.type === "armor") return "endurance";
  const item = asItem(document);
  return isAttackItem(item) ? item.skill : undefined;
}

function addModifier(document: Subject): Promise<void> {
  const usual = usualSkillOf(document);
  const skill = visibleSkills().find(({ id }) => id === usual) ?? visibleSkills()[0];
  return addRow(document, "system.modifiers", { target: skill?.id ?? "strength", value: 1 });
}

const hasDetails = (item: ItemModel): boolean => isAttackItem(item) || usedBlocks(item).length > 0;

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
    position: { width: 480, height: 540 },
    actions: {
      refill: edit(({ document }) => refill(document)),
      give: busyAction(({ document }: SidItemSheet) => offerItem(document)),
      useName: edit(({ document }, { dataset }) => updatePaths(document, { "system.ammunition": dataset.name })),
      toggleShelter: edit(({ document }, { dataset }) => toggleShelter(document, dataset.value ?? "")),
      addModifier: edit(({ document }) => addModifier(document)),
    },
  };

  static override PARTS = sheetParts(
    "item",
    ["modifiers", "carried", "effects", "item-status", "meaning", "shelters"],
    ["shared/causes"],
  );
  static override TABS = sheetTabs("details", "description", "effects");

  /** The blocks that an editor has had on screen since the sheet opened. One that they empty does not vanish. */
  readonly #openedBlocks = new Set<string>();

  protected override async _prepareContext(options: RenderOptions) {
    const { document, isEditable } = this;
    const item = asItem(document);
    if (item && options.isFirstRender) this.#start(item);
    const context = { ...(await super._prepareContext(options)), ...this.sharedContext };
    if (!item || document.limited) return { ...context, limited: true };
    if (!isEditable) this.#openedBlocks.clear();
    for (const id of usedBlocks(item)) this.#openedBlocks.add(id);
    // Someone who cannot edit the item gets no empty tab.
    const isSpare = (tab: string) => !isEditable && this.tabGroups.primary !== tab;
    if (isSpare("details") && !hasDetails(item)) delete context.tabs?.details;
    if (isSpare("effects") && !document.effects.size) delete context.tabs?.effects;
    return {
      ...context,
      ...itemContext(item),
      ...blocksContext(item, this.#openedBlocks),
      canGive: isEditable && !!asHolder(document.actor) && item.quantity > 0,
      prose: await this.prose("system.description"),
    };
  }

  /** Armour opens with its protection, and an item that has only a description opens on that. */
  #start(item: ItemModel): void {
    this.#openedBlocks.clear();
    if (item.parent.type === "armor") this.#openedBlocks.add("protection");
    const isForReading = !!item.description || !this.isEditable;
    if (isForReading && !hasDetails(item)) this.tabGroups.primary = "description";
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    delegate(this.element, "change", "select[name=block]", (menu) => {
      const id = menu.value;
      menu.value = "";
      void attempt(() => this.#openBlock(id));
    });
  }

  /** Shows a block, and moves the focus to its first field. The modifiers start with one row. */
  async #openBlock(id: string): Promise<void> {
    this.#openedBlocks.add(id);
    if (id === "modifiers") await afterEdits(() => addModifier(this.document));
    await this.render();
    if (this.rendered) this.element.querySelector<HTMLElement>(`[data-key=${id}] :is(input, select)`)?.focus();
  }

  /**
   * The first physical protection typed also sets the magic one. With no magic in the rules the magic one is hidden, so
   * it keeps following for as long as the two are equal.
   */
  protected override save(subject: Subject, path: string, value: unknown): Promise<void> {
    if (path === "system.shelters") return saveShelters(subject, String(value));
    const { physical = 0, magic = 0 } = asItem(subject)?.protection ?? {};
    const magicFollows = physical === magic && (physical === 0 || !rulesHaveMagic());
    if (!magicFollows || path !== "system.protection.physical") return super.save(subject, path, value);
    return updatePaths(subject, { "system.protection": { physical: value, magic: value } });
  }
}
