import type { Schema } from "./fields";

/** The members of a type's data model that we use, with its fields typed by a plain interface. */
declare class ModelMembers<Data> {
  readonly _source: Data;
  prepareBaseData(): void;
  prepareDerivedData(): void;
  toObject(): Data;
  protected _preCreate(data: object, options: object, user: User.Implementation): Promise<boolean | undefined>;
  protected _preUpdate(changes: object, options: object, user: User.Implementation): Promise<boolean | undefined>;
  protected _onUpdate(changes: object, options: object, userId: string): void;
}

export interface ModelClass<Data, Parent> {
  new (...args: never[]): ModelMembers<Data> & Data & { readonly parent: Parent };
  defineSchema(): Schema<Data>;
}

/**
 * Foundry's TypeDataModel, seen through the interface that our rules use too. The library's own inference would make
 * every model's type depend on every document's, and back.
 */
export const typeModel = <Data, Parent>() => foundry.abstract.TypeDataModel as unknown as ModelClass<Data, Parent>;

/** Registers models made by `typeModel`, which are TypeDataModels whatever their declared type. */
export function registerModels(config: { dataModels: object }, models: Record<string, unknown>): void {
  Object.assign(config.dataModels, models);
}
