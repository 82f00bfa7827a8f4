import { SYSTEM_ID } from "./system";
import { answered } from "./connection";

const { api, sheets, ux } = foundry.applications;

export type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions;
export type RenderedParts = Record<string, HTMLElement>;

/** A class that a mixin can extend. TypeScript requires these very constructor arguments. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Mixable<Instance> = (new (...args: any[]) => Instance) & { DEFAULT_OPTIONS: object };

/** The library's own type for this mixin overflows the checker, so the result is typed as its base, plus `PARTS`. */
const withHandlebars = api.HandlebarsApplicationMixin as unknown as <Base>(
  base: Base,
) => Base & { PARTS: Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart> };

export const HandlebarsApp = withHandlebars(api.ApplicationV2<object>);
export const HandlebarsActorSheet = withHandlebars(sheets.ActorSheetV2);
export const HandlebarsItemSheet = withHandlebars(sheets.ItemSheetV2);

export function registerSheet(collection: "Actors" | "Items", sheet: unknown, types: string[]): void {
  const registry = foundry.documents.collections[collection] as { registerSheet(...args: unknown[]): void };
  registry.registerSheet(SYSTEM_ID, sheet, { types, label: "SID.Sheet.label", makeDefault: true });
}

/** The types also allow for an ApplicationV1 sheet, whose `render` takes other arguments. */
export const sheetOf = ({ sheet }: { sheet: unknown }) => sheet as foundry.applications.api.ApplicationV2 | null;

/** Resolves once the sheet is on screen. */
export const openSheet = async (document?: { sheet: unknown }) =>
  document ? sheetOf(document)?.render({ force: true }) : undefined;

/** Opens a page's journal at that page. The types do not know the journal sheet's `pageId`. */
export async function openPage({ id: pageId, parent: journal }: JournalEntryPage.Implementation): Promise<void> {
  const options = { force: true, pageId };
  if (journal) await sheetOf(journal)?.render(options);
}

export function pickImage(current: string | undefined, callback: (path: string) => unknown): Promise<unknown> {
  return new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
}

/** Stored rich text as this user may read it. */
export function enrich(html: string, document: Actor.Implementation | Item.Implementation): Promise<string> {
  return ux.TextEditor.implementation.enrichHTML(html, { secrets: document.isOwner, relativeTo: document });
}

export const dropData = (event: DragEvent) =>
  ux.TextEditor.implementation.getDragEventData(event) as { type?: string; uuid?: string };

type EmbeddedKind = "Item" | "ActiveEffect" | "JournalEntryPage";

/** Creates documents from plain data, such as items whose type has been read from the page. */
export function createEmbedded(parent: object, kind: EmbeddedKind, data: object[], options = {}) {
  type Created = { id: string; name: string; sheet: unknown };
  const owner = parent as {
    createEmbeddedDocuments(kind: string, data: object[], options: object): Promise<Created[]>;
  };
  return answered(owner.createEmbeddedDocuments(kind, data, options));
}

export async function createAndOpen(parent: object, kind: "Item" | "ActiveEffect", data: object) {
  const [created] = await createEmbedded(parent, kind, [data]);
  void openSheet(created);
}
