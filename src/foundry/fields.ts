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
