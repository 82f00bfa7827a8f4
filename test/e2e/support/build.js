// Vitest's global setup: one fresh build for the whole run.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "../../../tools/build.js";

export default async function setup({ provide }) {
  const outDir = await mkdtemp(join(tmpdir(), "sid-scorte-"));
  await build({ outDir });
  provide("packageDir", outDir);
  return () => rm(outDir, { recursive: true, force: true });
}
