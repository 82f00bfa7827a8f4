import { t } from "../foundry";
import type { Result } from "./run";

const MARKS = { passed: "[ok]", failed: "[!!]", skipped: "[--]" };

export const labelOf = ({ id }: Result): string => t(`SID.Probe.${id}`);

export function summaryOf(results: Result[]): string {
  const count = (wanted: Result["status"]) => results.filter(({ status }) => status === wanted).length;
  const words = { passed: count("passed"), failed: count("failed"), total: results.length };
  return t(words.failed ? "SID.Diagnostics.someFailed" : "SID.Diagnostics.allPassed", words);
}

function lineOf(result: Result): string {
  const line = `${MARKS[result.status]} ${result.id}: ${labelOf(result)}`;
  return result.detail ? `${line}\n     ${result.detail}` : line;
}

/** Plain text for a bug report. It names no player, no world and no address. */
export function reportOf(results: Result[], seconds: number): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const failedFirst = results.toSorted((a, b) => Number(b.status === "failed") - Number(a.status === "failed"));
  return [
    `${game.system.id} ${game.system.version}, Foundry ${game.version}, ${game.i18n.lang}`,
    navigator.userAgent,
    t("SID.Diagnostics.modules", { list: modules.join(", ") || "-" }),
    `${summaryOf(results)} (${seconds.toFixed(1)} s)`,
    "",
    ...failedFirst.map(lineOf),
  ].join("\n");
}
