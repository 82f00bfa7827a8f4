import { report, requireFormula, valueAt } from "../foundry";

/** Runs the check of an update. If the check throws, this tells the user why and returns false. */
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
  if (typeof typed !== "string") return true;
  if (blank && !typed.trim()) return true;
  return accepts(() => foundry.utils.setProperty(changes, `system.${path}`, requireFormula(typed, field)));
}
