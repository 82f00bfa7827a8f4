import { fileURLToPath } from "node:url";
import { build } from "vite";

const bundles = new Map();

async function compile(entry) {
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry: fileURLToPath(new URL(entry, import.meta.url)), formats: ["iife"], name: "practiceTableBundle" },
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  return output[0].code;
}

/** One script from a module of this folder, built once for each process. */
export function bundle(entry) {
  if (!bundles.has(entry)) bundles.set(entry, compile(entry));
  return bundles.get(entry);
}

/** Gives a `createClient` that can be called many times: each call runs a fresh instance of the core. */
export async function clientFactory() {
  const instantiate = new Function(`"use strict"; ${await bundle("core/client.js")}\nreturn practiceTableBundle;`);
  return (surroundings) => instantiate().createClient(surroundings);
}
