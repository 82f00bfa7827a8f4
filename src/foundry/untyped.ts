// The self-check builds documents of every kind from plain data, and the types want each kind's own.

type Data = Record<string, unknown>;

interface Kinds {
  Actor: Actor.Stored;
  ActiveEffect: ActiveEffect.Stored;
  ChatMessage: ChatMessage.Stored;
  Combat: Combat.Stored;
  Combatant: Combatant.Stored;
  Folder: Folder.Stored;
  Item: Item.Stored;
  RollTable: RollTable.Stored;
  Scene: Scene.Stored;
  Token: TokenDocument.Stored;
}

export type DocumentKind = keyof Kinds;
export type DocumentOf<Kind extends DocumentKind> = Kinds[Kind];

interface DocumentClass {
  create(data: object, options?: Data): Promise<unknown>;
  deleteDocuments(ids: string[]): Promise<unknown>;
}

const classOf = (kind: DocumentKind) => CONFIG[kind].documentClass as unknown as DocumentClass;

/** Resolves to nothing when the creation is refused. */
export function createDocument<Kind extends DocumentKind>(kind: Kind, data: object, options?: Data) {
  return classOf(kind).create(data, options) as Promise<Kinds[Kind] | undefined>;
}

export async function deleteDocuments(kind: DocumentKind, ids: string[]): Promise<void> {
  if (ids.length) await classOf(kind).deleteDocuments(ids);
}

interface OpenWindow {
  element: HTMLElement;
  render(options: object): Promise<unknown>;
  close(options: object): Promise<unknown>;
}

/** The types allow for a first-generation sheet, or none. */
export const sheetOf = (document: { sheet: unknown }) => document.sheet as OpenWindow;

/** The data of an effect that adds to each path. Only the self-check makes effects, so v14's shape is known here alone. */
export function addingEffect(name: string, amounts: Record<string, number>): object {
  const changes = Object.entries(amounts).map(([key, amount]) => ({ key, value: String(amount) }));
  if (game.release.generation >= 14)
    return { name, system: { changes: changes.map((one) => ({ ...one, type: "add" })) } };
  return { name, changes: changes.map((one) => ({ ...one, mode: CONST.ACTIVE_EFFECT_MODES.ADD })) };
}
