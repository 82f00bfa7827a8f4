import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { unzipSync } from "fflate";
import { afterAll, beforeAll } from "vitest";
import { packageRelease } from "../../../tools/package.js";

/** Unpacks the released zip outside the checkout, for a whole file. `packageDir` appears on the returned object. */
export function useRelease() {
  const release = {};
  beforeAll(async () => {
    const folder = await mkdtemp(path.join(tmpdir(), "sid-scorte-unzipped-"));
    release.packageDir = path.join(folder, "sid-scorte");
    const { zipPath } = await packageRelease(folder);
    for (const [name, bytes] of Object.entries(unzipSync(await readFile(zipPath)))) {
      await mkdir(path.dirname(path.join(release.packageDir, name)), { recursive: true });
      await writeFile(path.join(release.packageDir, name), bytes);
    }
  });
  afterAll(() => rm(path.dirname(release.packageDir), { recursive: true }));
  return release;
}
