import type { Points } from "./points";
import { fieldsOf, type Reader, RulesetError, whole } from "./readers";
import type { Ruleset } from "./ruleset";
import { budget, readRuleset } from "./ruleset-fields";

/** The version of the exported file. A release reads its own and every earlier one. */
export const FILE_FORMAT = 1;

export const writeRulesetFile = (rules: Ruleset): string =>
  `${JSON.stringify({ format: FILE_FORMAT, ...rules }, null, 2)}\n`;

/** The line number in the browser's JSON error, if it gives one. The error is in English, so it is never shown. */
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

/** Reads the budgets, either of which a file may leave out. */
function pointsOver(usual: Points): Reader<Points> {
  return (value, path) => {
    const field = fieldsOf(value, path);
    return {
      characteristics: field("characteristics", budget, usual.characteristics),
      grades: field("grades", budget, usual.grades),
    };
  };
}

/** Reads an exported file. One that was written before there were statuses or points gets those of `defaults`. */
export function readRulesetFile(text: string, defaults: Ruleset): Ruleset {
  // `trim` also removes a byte-order mark.
  const data = parse(text.trim());
  const field = fieldsOf(data, "");
  const format = field("format", whole({ min: 1, max: 9999 }));
  if (format > FILE_FORMAT) throw new RulesetError("newerFile", "format", format);
  const points = field("points", pointsOver(defaults.points), defaults.points);
  return readRuleset(Object.assign({ searchInside: false, statuses: defaults.statuses }, data, { points }));
}
