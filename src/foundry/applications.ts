import { SYSTEM_ID } from "./system";

export interface RenderOptions {
  force?: boolean;
  parts?: string[];
  isFirstRender?: boolean;
  window?: { title?: string };
}

export interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
}

export interface Tab {
  id: string;
  label: string;
  active: boolean;
  cssClass: string;
}

/** The members of a Handlebars ApplicationV2 that we use. The library's own type for the mixin overflows the checker. */
declare class AppMembers {
  static DEFAULT_OPTIONS: object;
  static PARTS: Record<string, Part>;
  static TABS: Record<string, { tabs: { id: string; icon?: string }[]; initial: string; labelPrefix: string }>;
  constructor(options?: object);
  readonly id: string;
  readonly element: HTMLElement;
  readonly rendered: boolean;
  tabGroups: Record<string, string>;
  get title(): string;
  render(options?: RenderOptions): Promise<this>;
  close(options?: object): Promise<this>;
  bringToFront(): void;
  setPosition(position?: object): unknown;
  protected _initializeApplicationOptions(options: { document?: { limited: boolean } }): { position: object };
  protected _configureRenderOptions(options: RenderOptions): void;
  protected _prepareContext(options: RenderOptions): Promise<object>;
  protected _preparePartContext(part: string, context: object, options: RenderOptions): Promise<object>;
  protected _prepareTabs(group: string): Record<string, Tab>;
  protected _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void;
  protected _attachFrameListeners(): void;
  protected _onFirstRender(context: object, options: RenderOptions): Promise<void>;
  protected _onRender(context: object, options: RenderOptions): Promise<void>;
  protected _onChangeForm(config: object, event: Event): void;
  protected _onClose(options: object): void;
}

export declare class SheetMembers extends AppMembers {
  readonly document: Actor.Implementation | Item.Implementation;
  get isEditable(): boolean;
  protected _toggleDisabled(disabled: boolean): void;
  protected _processFormData(event: Event, form: HTMLFormElement, data: { object: Record<string, unknown> }): object;
  // Item sheets take drops on v14 only.
  protected _canDragDrop(): boolean;
  protected _onDrop(event: DragEvent): Promise<unknown>;
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
}

export type SheetClass = typeof SheetMembers;

const { api, sheets, ux } = foundry.applications;
const withHandlebars = api.HandlebarsApplicationMixin as (base: unknown) => unknown;

export const HandlebarsApp = withHandlebars(api.ApplicationV2) as typeof AppMembers;
export const HandlebarsActorSheet = withHandlebars(sheets.ActorSheetV2) as SheetClass;
export const HandlebarsItemSheet = withHandlebars(sheets.ItemSheetV2) as SheetClass;

/** One of our windows as core's types want it, for `registerMenu`. */
export const asCoreApp = (app: new () => AppMembers) => app as unknown as typeof foundry.applications.api.ApplicationV2;

export function registerSheet(collection: "Actors" | "Items", sheet: unknown, types: string[], label: string): void {
  const registry = foundry.documents.collections[collection] as { registerSheet(...args: unknown[]): void };
  registry.registerSheet(SYSTEM_ID, sheet, { types, label, makeDefault: true });
}

/** Resolves once it is on screen. The types allow for a first-generation sheet, whose `render` takes other arguments. */
export async function showSheet(document: { sheet: unknown } | undefined): Promise<void> {
  await (document?.sheet as AppMembers | null | undefined)?.render({ force: true });
}

export function openSheet(document: { sheet: unknown } | undefined): void {
  void showSheet(document);
}

/** Stored rich text as this user may read it. */
export function enrich(html: string, document: Actor.Implementation | Item.Implementation): Promise<string> {
  return ux.TextEditor.implementation.enrichHTML(html, { secrets: document.isOwner, relativeTo: document });
}

export const dropData = (event: DragEvent) =>
  ux.TextEditor.implementation.getDragEventData(event) as { type?: string; uuid?: string };

/** Creates an item or an effect whose type was read from the page. */
export async function createEmbedded(parent: object, kind: "Item" | "ActiveEffect", data: object) {
  const owner = parent as { createEmbeddedDocuments(kind: string, data: object[]): Promise<{ sheet: unknown }[]> };
  return (await owner.createEmbeddedDocuments(kind, [data]))[0];
}
