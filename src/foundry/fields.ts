export const { fields } = foundry.data;

/** The options of a whole number, and of a text, that are never missing. */
export const WHOLE = { required: true, nullable: false, integer: true } as const;
export const TEXT = { required: true, nullable: false, blank: true, initial: "" } as const;

type Json = Readonly<Record<string, unknown>>;

/** An ObjectField that only our own code writes, typed by what it holds. */
export const jsonField = <T extends Json>() => new fields.ObjectField<{ required: true }, T, T, T>({ required: true });

const UNSET = { required: true, nullable: true, initial: null } as const;

/** Like `jsonField`, but null until it is written. */
export const optionalJsonField = <T extends Json>() =>
  new fields.ObjectField<typeof UNSET, T | null, T | null, T | null>({ ...UNSET });

/** The field inside another that one part of a path names. Any index or key of a list names the list's element. */
function fieldWithin(outer: unknown, key: string): unknown {
  if (outer instanceof fields.SchemaField) return Reflect.get(outer.fields, key);
  if (outer instanceof fields.ArrayField || outer instanceof fields.TypedObjectField) return outer.element;
  return undefined;
}

/** What a schema allows in a number. */
export interface NumberRules {
  min?: number;
  max?: number;
  nullable: boolean;
  hasChoices: boolean;
}

/** The rules of the NumberField at a path of a schema, such as `modifiers.0.value`. Any other field has none. */
export function numberRulesAt(schema: unknown, path: string): NumberRules | undefined {
  const field = path.split(".").reduce(fieldWithin, schema);
  if (!(field instanceof fields.NumberField)) return undefined;
  return { min: field.min, max: field.max, nullable: field.nullable, hasChoices: !!field.choices };
}

/** A number as the NumberField at a path of a schema stores it: rounded, and within its range. */
export function numberAsStored(schema: unknown, path: string, value: number): number {
  const { min = -Infinity, max = Infinity } = numberRulesAt(schema, path) ?? {};
  return Math.min(Math.max(Math.round(value), min), max);
}
