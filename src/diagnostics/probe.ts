import { t } from "../foundry";
import type { Scratch } from "./scratch";

/** Plays one command, or tries one behaviour of Foundry's, and throws if it is not as the system needs it. */
export type Probe = (scratch: Scratch) => Promise<void> | void;

/** Probes by id. The id is also the key of the probe's label in the language files. */
export type Probes = Record<string, Probe>;

/** Thrown when this world lacks what a probe needs, which is no fault. */
export class Skipped extends Error {}

const WAIT_MS = 4000;
const GLANCE_MS = 15;

/** Throws one error that lists every fact that is not as wanted. Each entry is `name: [found, wanted]`. */
export function expectAll(facts: Record<string, [found: unknown, wanted: unknown]>): void {
  const show = (value: unknown) => (value === undefined ? "undefined" : JSON.stringify(value));
  const wrong = Object.entries(facts)
    .map(([what, [found, wanted]]) => ({ what, found: show(found), wanted: show(wanted) }))
    .filter(({ found, wanted }) => found !== wanted);
  if (wrong.length) throw new Error(wrong.map((words) => t("SID.Diagnostics.mismatch", words)).join("; "));
}

export function present<T>(value: T | null | undefined, what: string): T {
  if (value == null) throw new Error(t("SID.Diagnostics.missing", { what }));
  return value;
}

/** Waits for a value that follows a write without being awaited by it, such as a token's picture. */
export async function expectSoon(what: string, look: () => unknown, wanted: unknown): Promise<void> {
  const deadline = performance.now() + WAIT_MS;
  while (look() !== wanted && performance.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, GLANCE_MS));
  }
  expectAll({ [what]: [look(), wanted] });
}
