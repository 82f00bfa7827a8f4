import { offerItem } from "../../features/gear/give-dialog";
import { dropData, HandlebarsActorSheet, onDrag, openSheet, SYSTEM_ID } from "../../foundry";
import { dropOnSheet } from "../drops";
import { busyAction, PatchingMixin } from "../../ui";
import { confirmDeletion, edit, SidSheetMixin } from "./base";
import { openTokenSheet } from "./base-actor";
import { refill } from "./carried";

/** The action of a button on an item's row. */
export const onItem = <Sheet extends SidActorSheet>(
  handler: (item: Item.Implementation, event: MouseEvent, sheet: Sheet) => unknown,
) =>
  busyAction((sheet: Sheet, control, event) => {
    const item = sheet.itemAt(control);
    return item && handler(item, event, sheet);
  });

/** What creatures, areas and stashes share: rows of items that open, drag, sort and are deleted. */
export abstract class SidActorSheet extends SidSheetMixin(PatchingMixin(HandlebarsActorSheet)) {
  static override DEFAULT_OPTIONS: object = {
    actions: {
      openItem: busyAction((sheet: SidActorSheet, control) => void openSheet(sheet.itemAt(control))),
      openToken: busyAction((_sheet, { dataset }) => openTokenSheet(dataset.token)),
      give: onItem((item) => offerItem(item)),
      refill: edit((sheet: SidActorSheet, control) => refill(sheet.itemAt(control))),
      deleteItem: edit((sheet: SidActorSheet, control) => confirmDeletion(sheet.itemAt(control))),
    },
  };

  itemAt(control: Element): Item.Implementation | undefined {
    const subject = this.subjectOf(control);
    return subject instanceof Item ? subject : undefined;
  }

  /** Finds an input that belongs to the sheet and is never stored. */
  scratch(name: string): HTMLInputElement | null {
    return this.element.querySelector(`input[name=${name}]`);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    onDrag(this.element, "[data-skill], [data-item-id], [data-drags-actor]", (row) => {
      const { skill } = row.dataset;
      if (skill) return { type: `${SYSTEM_ID}.skill`, actor: this.document.uuid, skill };
      return this.subjectOf(row)?.toDragData() ?? {};
    });
  }

  /** Anyone who can see a sheet can hand an item to it. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  /** Core sorts the actor's own items, and takes a module's data that has no UUID. */
  protected override async _onDrop(event: DragEvent): Promise<void> {
    const { uuid } = dropData(event);
    const isOwnItem = this.document.items.some((item) => item.uuid === uuid);
    if (uuid && !isOwnItem) await dropOnSheet(this, event);
    else if (this.isEditable) await super._onDrop(event);
  }
}
