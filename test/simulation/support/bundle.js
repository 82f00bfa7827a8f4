// Bundles the real source without its windows and its canvas, optionally with one safeguard taken out.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { bundle } from "../../host/bundle.js";
import { instancesOf } from "./instance.js";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const readJson = async (relative) => JSON.parse(await readFile(pathOf(relative), "utf8"));

const GLOBALS = `game ui CONFIG CONST Hooks foundry fromUuid fromUuidSync Roll Actor Item ActiveEffect ChatMessage
  Combatant RollTable Scene TokenDocument User _del _replace setTimeout clearTimeout MessageChannel Date
  console`.split(/\s+/);

/** Stands for `foundry.applications`: it can be read, called and extended, and does nothing. */
globalThis.NO_SCREEN = new Proxy(function () {}, {
  get: (target, key) => (key === "prototype" ? target.prototype : key === "then" ? undefined : globalThis.NO_SCREEN),
  apply: () => globalThis.NO_SCREEN,
});

/** Leaves the sheets and the tools unregistered. */
const withoutScreen = (code) =>
  code
    .replace(/^import "[^"]+\.css";$/gm, "")
    .replace(/^import \{ (register(?:Sheets|Tools)) \} .*$/gm, "const $1 = NO_SCREEN;")
    // The API's one import on demand becomes plain, or the bundler would wrap modules and tabs could not share classes.
    .replace(/^([^]*)await import\(("\.\/[^"]+")\)/, "import * as areaImport from $2;$1areaImport")
    // For the same reason, a window that another window loads on demand is left out.
    .replace(/return import\(.*\);/, "return NO_SCREEN;")
    .replaceAll("foundry.applications", "NO_SCREEN");

/** Each edit is `[file, pattern, replacement]`. */
export const SABOTAGE = {
  /** A request that already has a receipt is judged and applied again. */
  receipts: [["src/referee/ledger.ts", /if \(state\.receipts\.some\(isOwn\)\)/, "if (false)"]],
  /** Every tab of the writer's user writes. */
  flag: [["src/referee/writer.ts", /flagOf\(game\.user, "tab"\) === TAB_ID/, "true"]],
  /** A tab that wakes up writes at once. */
  confirm: [["src/referee/writer.ts", /!isFresh\)/, "false)"]],
  /** A tab that has lost its connection goes on from its old copies. */
  staleness: [["src/foundry/connection.ts", /losses > 0/, "false"]],
  /** A write that replaced someone else's edit stands. */
  crossings: [["src/referee/commit.ts", /if \(!isCrossed\) break;/, "break;"]],
  /** Anyone may send a request on any actor. */
  owners: [["src/referee/requests.ts", /"notOwner"/, "undefined"]],
  /** With no Master, each author settles their request at once. */
  order: [["src/referee/requests.ts", /!!requestAhead\(open\)/, "false"]],
  /** The table is never told whom it waits for. */
  notices: [["src/referee/open-requests.ts", /showAwaited\(notices\);/, ""]],
};

/** Builds the system's script. It throws if an edit finds nothing to change. */
export async function bundleSystem(sabotage = []) {
  const unused = new Set(sabotage);
  const transform = (code, id) => {
    for (const edit of unused) {
      const [file, pattern, replacement] = edit;
      if (!id.endsWith(file) || code.search(pattern) < 0) continue;
      code = code.replace(pattern, replacement);
      unused.delete(edit);
    }
    return { code: withoutScreen(code), map: null };
  };
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    plugins: [{ name: "edits", enforce: "pre", transform }],
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry: pathOf("entry.js"), formats: ["iife"], name: "system" },
      rolldownOptions: { output: { keepNames: true, codeSplitting: false } },
    },
  });
  for (const [file, pattern] of unused) throw new Error(`${pattern} no longer matches anything in ${file}`);
  return output[0].code;
}

/** All that a table needs, read once: later changes to the source do not reach it. */
export async function loadSystem(sabotage) {
  const newCore = instancesOf(await bundle("core/client.js"));
  const newSystem = instancesOf(await bundleSystem(sabotage), GLOBALS);
  const spare = [];
  return {
    /** The host's core and the system, for one tab. */
    borrow: () => spare.shift() ?? { startCore: newCore(), startSystem: newSystem() },
    giveBack: (instances) => spare.unshift(...instances),
    manifest: { ...(await readJson("../../../system.json")), version: "0" },
    translations: await readJson("../../../lang/it.json"),
  };
}
