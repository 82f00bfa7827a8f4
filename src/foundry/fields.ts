import type { Range } from "../rules/numbers";

const { fields } = foundry.data;
const ALWAYS = { required: true, nullable: false } as const;

/** A field seen only by the value that it holds, which keeps the models' types short and quick to check. */
export interface Field<T> {
  readonly holds: T;
}
export type Schema<T> = { [Key in keyof T]-?: Field<T[Key]> };

// Each builder's options are what guarantee the value type that it claims.
const holding = <T>(field: unknown) => field as Field<T>;
const native = (field: unknown) => field as foundry.data.fields.ObjectField;

export const whole = (initial: number, options: Partial<Range> & { choices?: number[] } = {}) =>
  holding<number>(new fields.NumberField({ ...ALWAYS, integer: true, initial, ...options }));

export const wholeOrNone = () =>
  holding<number | null>(new fields.NumberField({ required: true, nullable: true, integer: true, initial: null }));

export const text = (initial = "") => holding<string>(new fields.StringField({ ...ALWAYS, blank: true, initial }));

export const html = () => holding<string>(new fields.HTMLField({ ...ALWAYS, blank: true, initial: "" }));

export const flag = (initial = false) => holding<boolean>(new fields.BooleanField({ ...ALWAYS, initial }));

/** One of the given words, and the first to begin with. */
export const choice = <const Word extends string>(words: readonly [Word, ...Word[]]) =>
  holding<Word>(new fields.StringField({ ...ALWAYS, choices: [...words] as string[], initial: words[0] }));

export const tableLink = () =>
  holding<string | null>(
    new fields.DocumentUUIDField({ type: "RollTable", required: true, nullable: true, initial: null }),
  );

export const group = <T>(schema: Schema<T>) =>
  holding<T>(new fields.SchemaField(schema as unknown as foundry.data.fields.DataSchema));

export const list = <T>(element: Field<T>) => holding<T[]>(new fields.ArrayField(native(element)));

export const keyed = <T>(element: Field<T>) => holding<Record<string, T>>(new fields.TypedObjectField(native(element)));

/** A private object that only our own code writes, stored without a schema. */
export const record = <T extends object>() => holding<T>(new fields.ObjectField());
