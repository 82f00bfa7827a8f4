// node test/simulation/run.js [count] [first seed]. A count of 1 also prints every write of that seed.
import { loadSystem } from "./support/bundle.js";
import { simulate } from "./support/simulate.js";

const [count = 10_000, first = 0] = process.argv.slice(2).map(Number);
if (![count, first].every(Number.isSafeInteger) || count < 1 || first < 0) {
  console.error("Usage: node test/simulation/run.js [count, from 1] [first seed, from 0]");
  process.exit(2);
}

function describe({ index, seen, tab, action, type, parentUuid = "", data }, tabs) {
  const brief = (key, value) => {
    if (key === "entries") return value.slice(-4).map(({ id, kind }) => `${kind} ${id}`);
    if (["party", "area", "recipient", "item"].includes(key)) return value.uuid || undefined;
    return ["_stats", "rolls", "speaker", "img", "prototypeToken"].includes(key) ? undefined : value || undefined;
  };
  const sender = `${tab.name}#${tabs.indexOf(tab)} (had seen ${seen})`;
  return `${index} ${sender} ${action} ${type} ${parentUuid} ${JSON.stringify(data, brief)}`;
}

const system = await loadSystem();
const tally = {};
const started = performance.now();
let [played, failed, isStopped] = [0, 0, false];
process.on("SIGINT", () => (isStopped = true));

for (; played < count && !isStopped; played++) {
  const seed = first + played;
  const { faults, table } = await simulate(system, seed, tally);
  if (count === 1) for (const write of table.writes) console.log(describe(write, table.tabs));
  for (const fault of count === 1 ? faults : faults.slice(0, 1)) console.log(`seed ${seed}: ${fault}`);
  if (faults.length) failed++;
  if ((played + 1) % 500 === 0) console.log(`${played + 1} seeds, ${failed} failed`);
}

for (const name of Object.keys(tally).sort()) console.log(String(tally[name]).padStart(8), name);
const seconds = ((performance.now() - started) / 1000).toFixed(0);
console.log(`${played} seeds from ${first}, ${failed} failed, in ${seconds} s`);
process.exitCode = failed || played < count ? 1 : 0;
