// For documents that are created from plain data. The types accept only each kind's own data, so we cast.

export type DocumentKind = foundry.abstract.Document.Type;

interface DocumentClass<Kind extends DocumentKind> {
  /** Resolves to nothing when the creation is refused. */
  create(data: object, options?: object): Promise<foundry.abstract.Document.StoredForName<Kind> | undefined>;
  createDocuments(data: object[]): Promise<foundry.abstract.Document.StoredForName<Kind>[]>;
  deleteDocuments(ids: string[]): Promise<unknown>;
}

export const documentClass = <Kind extends DocumentKind>(kind: Kind) =>
  (CONFIG[kind] as { documentClass: unknown }).documentClass as DocumentClass<Kind>;

/** A roll that was stored as JSON. The types give it other data than a message's rolls have. */
export const rollFromJSON = (json: string) => foundry.dice.Roll.fromJSON(json) as unknown as Roll;
