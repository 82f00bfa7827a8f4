import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { zipSync } from "fflate";
import { build } from "./build.js";
import { manifest } from "./packs-source.js";

const ROOT = path.resolve(import.meta.dirname, "..");
const { config } = JSON.parse(await readFile(path.join(ROOT, "package.json"), "utf8"));
const ZIP = `${manifest.id}.zip`;
const TAG = `v${manifest.version}`;

/**
 * Foundry polls `manifest` for updates, so it follows the latest stable release, in a beta too. `download` names this
 * release.
 */
function addresses(repository) {
  const url = repository.trim().replace(/(\.git)?\/*$/, "");
  if (!url) return {};
  if (!/^https:\/\/[\w.:-]+\/[\w.-]+\/[\w.-]+$/.test(url)) {
    throw new Error(`The repository "${repository}" is not an address of the form https://<host>/<owner>/<name>.`);
  }
  return {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${TAG}/${ZIP}`,
  };
}

/** A Markdown link or picture whose address is a path in the repository. */
const LOCAL_LINK = /(!?)\[([^\]]*)\]\((?![a-z]+:|#)([^)\s]+)\)/g;

/** The zip has no `docs`, so a page's links lead to this release in the repository, or else only name their file. */
function withLinksTo(url, markdown) {
  return markdown.replace(LOCAL_LINK, (_link, pictureMark, text, file) => {
    if (pictureMark) return url ? `![${text}](${url}/raw/${TAG}/${file})` : "";
    return url ? `[${text}](${url}/blob/${TAG}/${file})` : `${text} (\`${file}\`)`;
  });
}

async function zipFolder(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => path.join(entry.parentPath, entry.name));
  const read = async (file) => [path.relative(folder, file).replaceAll(path.sep, "/"), await readFile(file)];
  return zipSync(Object.fromEntries(await Promise.all(files.sort().map(read))), { level: 9 });
}

/** Writes the zip and its manifest into `outDir`, from a fresh build. Resolves to their paths and the manifest. */
export async function packageRelease(
  outDir = "release",
  { repository = process.env.SID_REPOSITORY ?? config.repository, tag = TAG } = {},
) {
  if (tag !== TAG)
    throw new Error(`The tag is ${tag}, but package.json has version ${manifest.version}: expected ${TAG}.`);
  const released = { ...manifest, ...addresses(repository) };
  const json = `${JSON.stringify(released, null, 2)}\n`;
  const out = path.resolve(ROOT, outDir);
  const [zipPath, manifestPath] = [path.join(out, ZIP), path.join(out, "system.json")];
  const built = await mkdtemp(path.join(tmpdir(), "sid-scorte-release-"));
  try {
    await build({ outDir: built });
    await writeFile(path.join(built, "system.json"), json);
    for (const name of [manifest.readme, manifest.changelog]) {
      const page = path.join(built, name);
      await writeFile(page, withLinksTo(released.url, await readFile(page, "utf8")));
    }
    await mkdir(out, { recursive: true });
    await writeFile(zipPath, await zipFolder(built));
    await writeFile(manifestPath, json);
  } finally {
    await rm(built, { recursive: true });
  }
  return { zipPath, manifestPath, manifest: released };
}

if (process.argv[1] === import.meta.filename) {
  try {
    const release = await packageRelease("release", { tag: process.argv[2] });
    console.log(`Wrote release/${ZIP} and release/system.json, version ${manifest.version}.`);
    if (!release.manifest.download) {
      console.log(
        "They have no manifest or download address: set config.repository in package.json, or SID_REPOSITORY.",
      );
    }
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
