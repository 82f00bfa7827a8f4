import { clip, FORMULA_LIMITS, formulaProblem, parseWhole, type Range, type RefusalCode, tidyFormula } from "../rules";
import { t, type Words } from "./i18n";

/** An error that the user can put right. Its code is stable; its message is in the user's language. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    words?: Words,
  ) {
    super(t(`SID.Refusal.${code}`, words));
  }
}

/** Shows a notification. The text is escaped: notifications can render HTML, and ours quote what users typed. */
export function notify(level: "info" | "warn" | "error", text: string, options?: { permanent: boolean }): void {
  ui.notifications[level](foundry.utils.escapeHTML(text), options);
}

/** Shows a notice until the function that it returns is called. */
export function notifyMeanwhile(text: string): () => void {
  const notice = ui.notifications.warn(foundry.utils.escapeHTML(text), { permanent: true });
  return () => ui.notifications.remove(notice);
}

/** Tells the user why an action failed. A module that cancels an action explains that itself. */
export function report(error: unknown): void {
  if (error instanceof Refusal) {
    if (error.code !== "cancelled") notify("warn", error.message);
    return;
  }
  console.error(error);
  notify("error", t("SID.Notice.unexpected"));
}

/** Runs what a user asked for and tells them why, if it cannot be done. */
export async function attempt<T>(action: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    report(error);
    return undefined;
  }
}

const quoted = (typed: string | number) => clip(String(typed), 30);

export function requireWhole(typed: string | number, range: Range, field: string): number {
  const value = parseWhole(typed, range);
  if (typeof value === "string") throw new Refusal(value, { field, typed: quoted(typed), ...range });
  return value;
}

export function requireFormula(typed: string, field: string): string {
  const problem = formulaProblem(typed);
  if (problem) throw new Refusal(problem, { field, typed: quoted(typed), ...FORMULA_LIMITS });
  return tidyFormula(typed);
}
