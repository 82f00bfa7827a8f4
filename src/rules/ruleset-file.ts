import { fieldsOf, RulesetError, whole } from "./readers";
import type { Ruleset } from "./ruleset";
import { readRuleset } from "./ruleset-fields";

/** The version of the exported file. A release reads its own and every earlier one. */
export const FILE_FORMAT = 1;

export const writeRulesetFile = (rules: Ruleset): string =>
  `${JSON.stringify({ format: FILE_FORMAT, ...rules }, null, 2)}\n`;

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new RulesetError("notJson", "", "", { detail: error instanceof Error ? error.message : "" });
  }
}

/** A file that was written before there were statuses gets those of `defaults`. */
export function readRulesetFile(text: string, defaults: Ruleset): Ruleset {
  // To `trim`, a byte-order mark is white space.
  const data = parse(text.trim());
  const format = fieldsOf(data, "")("format", whole({ min: 1, max: 9999 }));
  if (format > FILE_FORMAT) throw new RulesetError("newerFile", "format", format);
  return readRuleset(Object.assign({ searchInside: false, statuses: defaults.statuses }, data));
}
