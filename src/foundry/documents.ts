// Helpers for documents. The types check an update against the schema and cannot follow a computed path, so we cast.

import { listen } from "./hooks";
import { answered } from "./connection";
import { report } from "./refusal";

export type Data = Record<string, unknown>;
export type AnyDocument = foundry.abstract.Document.Any;

interface Writable {
  update(changes: Data, options?: Data): Promise<unknown>;
  updateSource(changes: Data): unknown;
}

/** Updates paths that are only known at run time, such as a field's name. Otherwise call `document.update`. */
export async function updatePaths(document: AnyDocument, changes: Data, options?: Data): Promise<void> {
  await answered((document as unknown as Writable).update(changes, options));
}

/**
 * Takes charge of a write that no caller waits for. Its error is reported, unless the document was deleted meanwhile.
 */
export function inBackground({ uuid }: { uuid: string }, write: Promise<unknown>): void {
  write.catch((error: unknown) => {
    if (findDocument(uuid)) report(error);
  });
}

export function updateSourcePaths(document: AnyDocument, changes: Data): void {
  (document as unknown as Writable).updateSource(changes);
}

export type WriteAction = "create" | "update" | "delete";
export type WrittenKind = "Actor" | "Item" | "ActiveEffect" | "ChatMessage" | "Token";

/** `createDocuments`, `updateDocuments` or `deleteDocuments`, for a kind of document that is only known at run time. */
export function writeDocuments(action: WriteAction, kind: WrittenKind, data: unknown[], options: Data) {
  type Writer = Record<`${WriteAction}Documents`, (data: unknown[], options: Data) => Promise<unknown>>;
  return (CONFIG[kind].documentClass as unknown as Writer)[`${action}Documents`](data, options);
}

/** Creates messages whose `system` has been typed by the caller. One that names its `_id` keeps it. */
export function createMessages(data: Data[]): Promise<ChatMessage.Stored[]> {
  const keepId = data.some(({ _id }) => _id);
  return answered(ChatMessage.implementation.createDocuments(data as ChatMessage.CreateData[], { keepId }));
}

/** Reads an optional path of an update, of its options, or of raw creation data. */
export const valueAt = (data: object, path: string): unknown => foundry.utils.getProperty(data, path);

/**
 * The document with this very UUID. Foundry throws for a malformed one, and gives the base actor, or its items, for a
 * token that has been linked since.
 */
export function findDocument(uuid = ""): unknown {
  try {
    const found = (fromUuidSync as (uuid: string) => { uuid?: string } | null)(uuid);
    if (uuid.startsWith("Compendium.")) return found;
    return found?.uuid === uuid ? found : undefined;
  } catch {
    return undefined;
  }
}

/** Like `findDocument`, for one that may be in a compendium. */
export function loadDocument(uuid: string): Promise<unknown> {
  return (fromUuid as (uuid: string) => Promise<unknown>)(uuid).catch(() => undefined);
}

/** An actor's tokens that are on a scene. Foundry may also list others, such as the preview of a drag. */
const placedTokensOf = (actor: Actor.Implementation) =>
  actor.getDependentTokens().filter((token) => token.parent?.tokens.get(token.id ?? "") === token);

/** The tokens that stand for this very actor, on any scene. */
export const tokensOf = (actor: Actor.Implementation): TokenDocument.Implementation[] =>
  actor.token ? [actor.token] : placedTokensOf(actor).filter((token) => token.actorLink);

/** The unlinked tokens whose base actor this is. */
export const unlinkedTokensOf = (actor: Actor.Implementation): TokenDocument.Implementation[] =>
  actor.token ? [] : placedTokensOf(actor).filter((token) => !token.actorLink);

/** A document that has a sheet of ours. */
export type Subject = Actor.Implementation | Item.Implementation;

/** A creation, an update or a deletion, as every client hears it. */
export interface Write {
  action: WriteAction;
  document: AnyDocument;
  changes: object;
  options: object;
  userId: string;
}

/** Calls the listener for every creation, update and deletion of these kinds of document. */
export function onWrite(kinds: string[], listener: (write: Write) => void): void {
  for (const kind of kinds) {
    listen({
      [`create${kind}`]: (document: AnyDocument, options: object, userId: string) =>
        listener({ action: "create", document, changes: {}, options, userId }),
      [`update${kind}`]: (document: AnyDocument, changes: object, options: object, userId: string) =>
        listener({ action: "update", document, changes, options, userId }),
      [`delete${kind}`]: (document: AnyDocument, options: object, userId: string) =>
        listener({ action: "delete", document, changes: {}, options, userId }),
    });
  }
}

/** Wherever a command takes an actor, it takes a token's document too. */
export type Actorish = Actor.Implementation | TokenDocument.Implementation;

export const pictureOf = (one: Actorish) => (one instanceof TokenDocument ? one._source.texture.src : one.img);

/** Whether a token, or a prototype, shows its name to those who do not own it. */
export function showsName({ displayName }: { displayName: number }): boolean {
  return displayName === CONST.TOKEN_DISPLAY_MODES.HOVER || displayName === CONST.TOKEN_DISPLAY_MODES.ALWAYS;
}

/** An item that is stored nowhere. The library wants a known type at compile time, where stored data has a string. */
export const draftItem = (data: { name: string; type: string }): Item.Implementation =>
  new Item.implementation(foundry.utils.deepClone(data) as Item.CreateData);
