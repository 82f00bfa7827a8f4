// What the system costs in bytes: at start, and after long use.
import { gzipSync } from "node:zlib";
import { closeOurWindows, OPEN_WINDOW, WINDOWS } from "../e2e/support/windows.js";
import { census } from "./heap.js";
import { benchTable, size } from "./measure.js";

export async function startUp(options) {
  const { table, master } = await benchTable(options);
  const loaded = (extension) =>
    master.evaluate(async (ending) => {
      const addresses = performance.getEntriesByType("resource").map(({ name }) => name);
      const ours = new Set(addresses.filter((name) => name.includes("/systems/") && name.endsWith(ending)));
      if (!ours.size) throw new Error(`No ${ending} was loaded.`);
      const files = await Promise.all([...ours].map(async (address) => (await fetch(address)).blob()));
      return Promise.all(files.map((file) => file.text()));
    }, extension);
  const scripts = (await loaded(".mjs")).map((text) => gzipSync(text));
  const styles = (await loaded(".css")).map((text) => Buffer.from(text));
  const rows = [
    size("JavaScript loaded at start, gzipped", Buffer.concat(scripts).length, 160),
    size("CSS", Buffer.concat(styles).length, 90),
  ];
  await table.close();
  return rows;
}

/** Less than one byte for each opening: a leak of even one object would be more. */
const HEAP_NOISE_BYTES = 1000;

export async function leaks(options) {
  const { table, master } = await benchTable(options);
  const session = await master.context().newCDPSession(master);
  const cycle = async (times) => {
    for (const opener of Object.values(WINDOWS)) {
      await master.evaluate(`(async () => {
        for (let time = 0; time < ${times}; time++) {
          await timeUntil(() => ${opener}, () => document.querySelector("${OPEN_WINDOW}"));
          await new Promise(requestAnimationFrame);
          await (${closeOurWindows})();
        }
      })()`);
    }
    await master.waitForTimeout(1000);
    return {
      ...(await census(session)),
      hooks: await master.evaluate(() => Object.values(Hooks.events).flat().length),
    };
  };
  const [early, late] = [await cycle(10), await cycle(90)];
  await table.close();
  const what = `${Object.keys(WINDOWS).length} windows opened and closed 10, then 100 times`;
  const kilobytes = ({ heap }) => (heap / 1000).toFixed(1);
  return [
    {
      what: `heap: ${what}`,
      figure: `${kilobytes(early)} → ${kilobytes(late)} KB`,
      target: "no growth, ± 1 KB",
      holds: late.heap <= early.heap + HEAP_NOISE_BYTES,
    },
    ...["listeners", "hooks", "nodes"].map((key) => ({
      what: `${key}, the same`,
      figure: `${early[key]} → ${late[key]}`,
      target: "no growth",
      holds: late[key] <= early[key],
    })),
  ];
}
