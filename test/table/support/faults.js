// What the tests of faults share.
import { expect } from "vitest";

/** Closes a tab and opens another for its user, as the reload banner's button does. It gives the new tab. */
export async function reload(table, tab) {
  tab.close();
  await table.rest();
  const [next] = await table.join(tab.name);
  return next;
}

export const toastsOf = (tab) => tab.toasts.map(({ text }) => text);

/** Expects some problem to have been logged that matches the pattern, and lets the test pass with those. */
export function expectLogged(table, pattern) {
  expect(table.problems).toContainEqual(expect.stringMatching(pattern));
  table.problems = table.problems.filter((problem) => !pattern.test(problem));
}
