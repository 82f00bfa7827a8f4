import { report, requireFormula, valueAt } from "../foundry";

/** Checks an update, and tells the user why the stored value stays if it is refused. */
export function accepts(check: () => unknown): boolean {
  try {
    check();
    return true;
  } catch (error) {
    report(error);
    return false;
  }
}

/** Tidies a formula in an update, or refuses it. */
export function acceptsFormula(changes: object, path: string, field: string, { blank }: { blank: boolean }): boolean {
  const typed = valueAt(changes, `system.${path}`);
  if (typeof typed !== "string" || (blank && !typed.trim())) return true;
  return accepts(() => foundry.utils.setProperty(changes, `system.${path}`, requireFormula(typed, field)));
}
