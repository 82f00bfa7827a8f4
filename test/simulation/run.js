// node test/simulation/run.js [count] [first seed] [time|craft]. A count of 1 also prints all that happened.
import { loadSystem } from "./support/bundle.js";
import { CRAFT } from "./support/craft.js";
import { simulate } from "./support/simulate.js";
import { TIME } from "./support/time.js";
import { traceOf } from "./support/trace.js";

const [count = 2000, first = 0] = process.argv.slice(2, 4).map(Number);
const scenario = { time: TIME, craft: CRAFT }[process.argv[4]];
if (![count, first].every(Number.isSafeInteger) || count < 1 || first < 0) {
  console.error("Usage: node test/simulation/run.js [count, from 1] [first seed, from 0] [time|craft]");
  process.exit(2);
}

const SUMMARY = ["requests", "terms claimed", "late writes", "lost messages", "vetoed writes"];

const system = await loadSystem();
const tally = {};
const started = performance.now();
let [played, failed, isStopped] = [0, 0, false];
process.on("SIGINT", () => (isStopped = true));

for (; played < count && !isStopped; played++) {
  const seed = first + played;
  const { faults, table, events } = await simulate(system, seed, tally, scenario);
  if (count === 1) console.log(traceOf(table, events));
  for (const fault of count === 1 ? faults : faults.slice(0, 1)) console.log(`seed ${seed}: ${fault}`);
  if (faults.length) failed++;
  if ((played + 1) % 500 === 0) console.log(`${played + 1} seeds, ${failed} failed`);
}

for (const name of Object.keys(tally).sort()) console.log(String(tally[name]).padStart(8), name);
const limits = Object.keys(tally).reduce((sum, name) => sum + (name.startsWith("limit:") ? tally[name] : 0), 0);
const seconds = ((performance.now() - started) / 1000).toFixed(0);
const counted = SUMMARY.filter((name) => name in tally).map((name) => `${tally[name]} ${name}`);
console.log([...counted, `${limits} limits met`].join(", "));
console.log(`${played} seeds from ${first}, ${failed} failed, in ${seconds} s, on Node ${process.versions.node}`);
process.exitCode = failed || played < count ? 1 : 0;
