import { fields, jsonField, type Subject, TEXT, valueAt } from "../foundry";
import type { Entry, Stamp } from "../rules";
import { dropOldLedger, oldLedgerSchema, WITHOUT_OLD_LEDGER } from "./migrations/2-books";

/** Proof that a request was settled, stored in the same update as the value that it changed. */
export type Receipt = {
  /** The id of the request's message, followed by `.n` for each further stack of one gift. */
  id: string;
  stamp: Stamp;
  /** Of the requests that share a key, only the first takes effect. */
  key?: string;
  /** The value that the stamp reports, if not the first. */
  path?: string;
  /** On an area: the line of its history. */
  entry?: Entry;
  /** On a stack: where the items that left it are going, until they have arrived. */
  transfer?: { recipient: string; stack: string };
  /** On a stack that received a gift: how many the giver's stack held before it. */
  from?: number;
};

export const ledgerSchema = () => ({
  ledger: new fields.SchemaField({
    /**
     * The UUID of the document that the receipts are about. In a copy, or a token that inherits them, they are void.
     */
    home: new fields.StringField({ ...TEXT }),
    receipts: new fields.ArrayField(jsonField<Receipt>()),
  }),
  ...oldLedgerSchema(),
});

/** Spread over a copy of a document's `system`, this leaves its receipts out. */
export const WITHOUT_LEDGER = { ledger: undefined, ...WITHOUT_OLD_LEDGER };

/** Stored values, by their path under `system`. The first is the one that a stamp reports. */
export type Values = Record<string, number | boolean | null>;

/** The model of a document that the referee writes: an area, a clock, a creature or a stack. */
export interface Ledgered<Own extends Values = Values> {
  readonly parent: Subject;
  readonly ledger: { home: string; receipts: Receipt[] };
  /** The plain fields that requests change. */
  readonly refereed: Own;
  /** How many receipts the ledger keeps, besides those that are still needed. */
  readonly keptReceipts: number;
  /** For a document that keeps a history: the receipt of a change that was no request. */
  receiptForEdit?(before: Own, after: Own, user: string): Receipt;
}

export const receiptsOf = ({ ledger, parent }: Ledgered): Receipt[] =>
  ledger.home === parent.uuid ? ledger.receipts : [];

/** What the writer judges a request on. */
export interface State<Own extends Values = Values> {
  values: Own;
  receipts: Receipt[];
}

export function stateOf<Own extends Values>(model: Ledgered<Own>): State<Own> {
  return { values: model.refereed, receipts: receiptsOf(model) };
}

/** The id of the message that a receipt is for. */
export const requestOf = (receiptId: string): string => receiptId.replace(/\.\d+$/, "");

/** The option that marks a write as the writer's. Its value is the id of that tab. */
export const REFEREE_WRITE = "sidReferee";

type Base<Schema extends ReturnType<typeof ledgerSchema>, Parent extends Subject> = foundry.abstract.TypeDataModel<
  Schema,
  Parent
>;

/** What the models of actors and items share. */
export abstract class LedgeredModel<Schema extends ReturnType<typeof ledgerSchema>, Parent extends Subject>
  extends foundry.abstract.TypeDataModel<Schema, Parent>
  implements Ledgered
{
  declare ledger: Ledgered["ledger"];
  abstract readonly keptReceipts: number;
  abstract get refereed(): Values;

  static override migrateData(source: Record<string, unknown>) {
    dropOldLedger(source);
    return super.migrateData(source);
  }

  /** Keeps the ledger out of every update but the writer's, so that an import cannot bring old receipts back. */
  protected override async _preUpdate(...args: Parameters<Base<Schema, Parent>["_preUpdate"]>) {
    const [changes, options] = args;
    const system = valueAt(changes, "system");
    if (system && typeof system === "object" && !valueAt(options, REFEREE_WRITE)) {
      const replacesSystem = valueAt(options, "recursive") === false;
      if (replacesSystem) Object.assign(system, { ledger: foundry.utils.deepClone(this.ledger) });
      else Reflect.deleteProperty(system, "ledger");
    }
    return super._preUpdate(...args);
  }

  /** For `_preCreate`: a copy starts with no receipts. The referee alone creates a document with one. */
  protected dropCopiedLedger(options: object): void {
    const parent: Subject = this.parent;
    if (!valueAt(options, REFEREE_WRITE)) parent.updateSource({ system: { ledger: { home: "", receipts: [] } } });
  }
}

export function asLedgered(document: unknown): Ledgered | undefined {
  if (!(document instanceof Actor || document instanceof Item)) return undefined;
  const system: unknown = document.system;
  return system instanceof LedgeredModel ? system : undefined;
}
