import {
  answered,
  attempt,
  enrich,
  findDocument,
  isElement,
  isTag,
  type Mixable,
  onDrag,
  onEnter,
  openSheet,
  type RenderOptions,
  type Subject,
  t,
  templatePath,
  valueAt,
} from "../../foundry";
import { noiseMarks } from "../../features/hunt/marks";
import { afterEdits, busyAction, type ClickHandler, openEditorsIn, prompt, resetField, rowKeyAt } from "../../ui";
import { addChange, createEffect, effectAt, removeChange, saveEffectField } from "./effects";
import { type Field, pathOf, readField, removeRow, saveValue, textOf } from "./fields";
import { readProse } from "./prose";

import api = foundry.applications.api;
import ux = foundry.applications.ux;

/** The names of the inputs that a sheet saves by itself. */
const OWN_FIELD = /^(name$|system\.|effect\.)/;

/** The action of a button that changes the document. It waits until the fields typed before the click are saved. */
export function edit<App extends { document: Subject; isEditable: boolean }>(handler: ClickHandler<App>) {
  return busyAction<App>((app, ...click) => {
    if (!app.isEditable) return undefined;
    return afterEdits(async () => await handler(app, ...click));
  });
}

const onEffect = (handler: (effect: ActiveEffect.Implementation, control: HTMLElement) => unknown) =>
  edit(({ document }, control) => {
    const effect = effectAt(document, control);
    return effect && handler(effect, control);
  });

export function confirmDeletion(doomed: Item.Implementation | ActiveEffect.Implementation | undefined) {
  if (!doomed) return undefined;
  const title = t("SID.Sheet.delete");
  const text = t("SID.Sheet.confirmDelete", { name: doomed.name });
  return prompt({
    id: `delete ${doomed.uuid}`,
    title,
    template: "shared/confirm",
    width: 340,
    context: () => ({ text, button: title }),
    submit: () => doomed.delete(),
  });
}

const COMMON_PARTIALS = ["portrait", "tabs", "number", "prose"];

/** A sheet is one part, which is patched in place, and its partials: those of `sheets/parts`, then any others. */
export const sheetParts = (name: string, partials: string[], others: string[] = []) => ({
  body: {
    template: templatePath(`sheets/${name}`),
    templates: [...COMMON_PARTIALS, ...partials]
      .map((id) => `sheets/parts/${id}`)
      .concat("hunt/noise", others)
      .map(templatePath),
  },
});

export const sheetTabs = (...ids: [string, ...string[]]) => ({
  primary: { tabs: ids.map((id) => ({ id })), initial: ids[0], labelPrefix: "SID.Sheet.Tab" },
});

/** What every sheet does: save one checked field at a time, and redraw without disturbing the user. */
export function SidSheetMixin<Base extends Mixable<api.DocumentSheetV2<Subject>>>(base: Base) {
  class SidSheet extends base {
    static override DEFAULT_OPTIONS: object = {
      classes: ["sid", "sid-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
      actions: {
        removeRow: edit(({ document }, control) => removeRow(document, control.dataset.list ?? "", rowKeyAt(control))),
        createEffect: edit(({ document }) => createEffect(document)),
        openEffect: busyAction((sheet: SidSheet, control) => void openSheet(effectAt(sheet.document, control))),
        toggleEffect: onEffect((effect) => answered(effect.update({ disabled: !effect.disabled }))),
        addChange: onEffect(addChange),
        removeChange: onEffect((effect, control) => removeChange(effect, rowKeyAt(control))),
        deleteEffect: onEffect(confirmDeletion),
      },
    };

    override get title(): string {
      return this.document.name;
    }

    protected override _initializeApplicationOptions(given: { document?: { limited?: boolean } }) {
      const options = super._initializeApplicationOptions(given);
      if (given.document?.limited) options.position = { width: 400, height: "auto" };
      return options;
    }

    /** Refresh the title at each render: the name shown depends on the user's rights and on the token. */
    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      options.window = { ...options.window, title: this.title };
    }

    /** What every sheet's template reads, beside core's context. */
    protected get sharedContext() {
      const { document } = this;
      const noise = document instanceof Actor && noiseMarks(document);
      return { name: this.title, system: document.system, isMaster: game.user.isGM, noise };
    }

    /** The context of the `prose` partial. */
    protected async prose(path: string) {
      const stored = String(valueAt(this.document._source, path));
      return { path, stored, html: await enrich(stored, this.document) };
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      // Let Enter open the file picker: core opens it only on a click on the image.
      onEnter(this.element, "img", (image) => image.click());
      onDrag(this.element, "[data-effect]", (row) => effectAt(this.document, row)?.toDragData() ?? {});
      // An editor is not redrawn while it is open, so it may close on a text that someone has changed since.
      this.element.addEventListener("save", () => void this.render(), true);
    }

    /** The templates disable what cannot be used. Core would disable the tabs and the search button as well. */
    protected override _toggleDisabled(): void {
      // Nothing is left to do.
    }

    /** Our fields save themselves, so a whole submit carries only modules' flags and a picture that was just picked. */
    protected override _processFormData(_event: unknown, _form: unknown, { object }: ux.FormDataExtended) {
      const flags = Object.entries(object).filter(([name]) => name.startsWith("flags."));
      const changes = Object.fromEntries(flags);
      if (object.img && object.img !== this.document._source.img) changes.img = object.img;
      return foundry.utils.expandObject(changes);
    }

    protected override _onChangeForm(config: api.ApplicationV2.FormConfiguration, event: Event): void {
      const { target } = event;
      if (!this.isEditable || !isElement(target)) return;
      // Core saves modules' fields, and answers a secret's Reveal button.
      if (target.matches('[name^="flags."], secret-block')) super._onChangeForm(config, event);
      else if (target.matches("[data-prose] > *")) void this.#write(readProse(this.document, target));
      else if (isTag(target, "input", "select") && OWN_FIELD.test(target.name)) void this.#saveField(target);
    }

    /** The document that a control is about: the item of its row, or the sheet's own. */
    subjectOf(control: Element): Subject | undefined {
      const id = control.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
      return id && this.document instanceof Actor ? this.document.items.get(id) : this.document;
    }

    protected save(subject: Subject, path: string, value: unknown): Promise<void> {
      return saveValue(subject, path, value);
    }

    async #saveField(field: Field): Promise<void> {
      const subject = this.subjectOf(field);
      const typed = textOf(field);
      if (!subject) return;
      const effect = effectAt(this.document, field);
      await this.#write(() =>
        effect
          ? saveEffectField(effect, field.name, typed, rowKeyAt(field))
          : this.save(subject, pathOf(subject, field), readField(subject, field, typed)),
      );
      // Redraw even if nothing was stored, so that a refused value is put back.
      await this.render();
      if (textOf(field) === typed) resetField(field);
    }

    /** Runs a save after the earlier ones. It is skipped if the document was deleted, which also closes the sheet. */
    #write(write: () => Promise<void>): Promise<unknown> {
      const { pack, uuid } = this.document;
      const writeUnlessDeleted = async () => {
        if (pack || findDocument(uuid)) await write();
      };
      return attempt(() => afterEdits(writeUnlessDeleted));
    }

    /** Saves the field or the rich text that is being edited. */
    override close(options?: object): Promise<this> {
      if (this.rendered && this.isEditable) {
        this.element.querySelector<HTMLElement>("input:focus")?.blur();
        for (const editor of openEditorsIn(this.element)) {
          if (editor.matches("[data-prose] > *")) void this.#write(readProse(this.document, editor));
        }
      }
      return super.close(options);
    }
  }
  // Naming the base first makes `super` in an actor's or an item's sheet keep the library's exact types.
  const mixed: Base & typeof SidSheet = SidSheet;
  return mixed;
}
