import { fieldsOf, RulesetError, whole } from "./readers";
import type { Ruleset } from "./ruleset";
import { readRuleset } from "./ruleset-fields";

/** The version of the exported file. A release reads its own and every earlier one. */
export const FILE_FORMAT = 1;

export const writeRulesetFile = (rules: Ruleset): string =>
  `${JSON.stringify({ format: FILE_FORMAT, ...rules }, null, 2)}\n`;

/** The line that the browser's own message points at, if it says. That message is in English, so it is never shown. */
function lineOf(error: unknown, text: string): number | undefined {
  const { line, position } = /at (?:line (?<line>\d+)|position (?<position>\d+))/.exec(String(error))?.groups ?? {};
  if (line) return Number(line);
  return position ? text.slice(0, Number(position)).split("\n").length : undefined;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const line = text.startsWith("{") ? lineOf(error, text) : undefined;
    throw line ? new RulesetError("notJsonAt", "", "", { line }) : new RulesetError("notJson");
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
