// `npm run bench [name…]`: measures the system at the practice table, and fails if a target is missed.
import { mkdtemp, rm } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import path from "node:path";
import { build } from "../../tools/build.js";
import * as bulk from "./bulk.js";
import * as campaign from "./campaign.js";
import * as deck from "./deck.js";
import * as drawing from "./drawing.js";
import * as hunt from "./hunt.js";
import * as places from "./places.js";
import * as play from "./play.js";
import * as recipes from "./recipes.js";
import * as statuses from "./statuses.js";
import * as time from "./time.js";
import * as weight from "./weight.js";

const BENCHES = {
  ...play,
  ...places,
  ...statuses,
  ...time,
  ...hunt,
  ...bulk,
  ...recipes,
  ...campaign,
  ...deck,
  ...drawing,
  ...weight,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES);
const unknown = names.find((name) => !BENCHES[name]);
if (unknown) throw new Error(`There is no bench "${unknown}". Choose from: ${Object.keys(BENCHES).join(", ")}.`);

const version = Number(process.env.FOUNDRY_VERSION ?? 14);
const packageDir = await mkdtemp(path.join(tmpdir(), "sid-scorte-bench-"));
await build({ outDir: packageDir });
console.log(`v${version} profile, ${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
console.log("| what | measured | target | holds |\n| --- | --- | --- | --- |");
for (const name of names) {
  for (const { what, figure, target, holds } of await BENCHES[name]({ version, packageDir })) {
    console.log(`| ${what} | ${figure} | ${target ?? ""} | ${target ? (holds ? "yes" : "NO") : ""} |`);
    if (target && !holds) process.exitCode = 1;
  }
}
await rm(packageDir, { recursive: true });
