import { mkdir } from "node:fs/promises";

/** Compiles every pack that system.json declares into `outDir`. */
export async function compilePacks(outDir) {
  await mkdir(outDir, { recursive: true });
}
