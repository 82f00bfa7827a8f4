// The types check an update against the schema, and cannot follow a path that is computed or private.

type Data = Record<string, unknown>;

interface Writable {
  update(changes: Data, options?: Data): Promise<unknown>;
  updateSource(changes: Data): unknown;
}

export async function update(document: foundry.abstract.Document.Any, changes: Data, options?: Data): Promise<void> {
  await (document as unknown as Writable).update(changes, options);
}

export function updateSource(document: foundry.abstract.Document.Any, changes: Data): void {
  (document as unknown as Writable).updateSource(changes);
}

/** Creates an item under the given id, from data that was copied and so has lost its exact type. */
export async function createItemWithId(actor: Actor.Implementation, id: string, data: object): Promise<void> {
  await actor.createEmbeddedDocuments("Item", [{ ...data, _id: id } as Item.CreateData], { keepId: true });
}

/** Creates a message whose `system` has been typed by the caller. */
export function createMessage(data: Data): Promise<ChatMessage.Stored | undefined> {
  return ChatMessage.create(data as ChatMessage.CreateData);
}

/** Reads an optional path of an update, of its options, or of raw creation data. */
export const valueAt = (data: object, path: string): unknown => foundry.utils.getProperty(data, path);

/** A document of this world. A UUID that is malformed, or whose parent is gone, makes Foundry throw. */
export function findDocument(uuid: string): unknown {
  try {
    return (fromUuidSync as (uuid: string) => unknown)(uuid);
  } catch {
    return undefined;
  }
}

/** Like `findDocument`, for one that may be in a compendium. */
export function loadDocument(uuid: string): Promise<unknown> {
  return (fromUuid as (uuid: string) => Promise<unknown>)(uuid).catch(() => undefined);
}

/** What Foundry would store for a value at a path under `system`, after casting and clamping it. */
export function cleaned(document: { system: object }, path: string, value: unknown): unknown {
  const { schema } = document.system as { schema: { getField(path: string): { clean(value: unknown): unknown } } };
  return schema.getField(path).clean(value);
}

/** The tokens that stand for this very actor, on any scene. Unlinked copies of it are other actors. */
export function tokensOf(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.token) return [actor.token];
  // Foundry may also list tokens that are on no scene, such as the preview of a drag.
  return actor
    .getDependentTokens()
    .filter((token) => token.actorLink && token.parent?.tokens.get(token.id ?? "") === token);
}
