// node test/simulation/run.js [count] [first seed]. A count of 1 also prints all that happened.
import { loadSystem } from "./support/bundle.js";
import { scenarioOf, SCENARIOS } from "./support/scenarios.js";
import { simulate } from "./support/simulate.js";
import { traceOf } from "./support/trace.js";

const [count = 2000, first = 0] = process.argv.slice(2, 4).map(Number);
if (![count, first].every(Number.isSafeInteger) || count < 1 || first < 0) {
  console.error("Usage: node test/simulation/run.js [count, from 1] [first seed, from 0]");
  process.exit(2);
}

const system = await loadSystem();
const tally = {};
const started = performance.now();
let played = 0;
let failed = 0;
let isStopped = false;
process.on("SIGINT", () => (isStopped = true));

while (played < count && !isStopped) {
  const seed = first + played++;
  const name = scenarioOf(seed);
  const { failures, table, events } = await simulate(system, seed, SCENARIOS[name], tally);
  if (count === 1) console.log(traceOf(table, events));
  for (const failure of count === 1 ? failures : failures.slice(0, 1)) console.log(`seed ${seed}, ${name}: ${failure}`);
  if (failures.length) failed++;
  if (played % 100 === 0) console.log(`${played} seeds, ${failed} failed`);
}

const names = Object.keys(tally).sort();
const sumOf = (prefix) => names.reduce((sum, name) => sum + (name.startsWith(prefix) ? tally[name] : 0), 0);
const seconds = ((performance.now() - started) / 1000).toFixed(0);
for (const name of names) console.log(String(tally[name]).padStart(8), name);
console.log(`${sumOf("requests")} requests, ${sumOf("faults:")} faults`);
console.log(`The limit was met ${sumOf("limit:")} times, and ${sumOf("harmless refusal:")} refusals harmed nothing`);
console.log(`${played} seeds from ${first}, ${failed} failed, in ${seconds} s, on Node ${process.versions.node}`);
process.exitCode = failed || played < count ? 1 : 0;
