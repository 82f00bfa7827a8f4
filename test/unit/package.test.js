import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { build } from "../../tools/build.js";
import { packageRelease } from "../../tools/package.js";

const REPOSITORY = "https://example.org/owner/name";
const { version } = JSON.parse(fs.readFileSync("package.json", "utf8"));
const scratch = fs.mkdtempSync(path.join(tmpdir(), "sid-package-"));
const at = (...names) => path.join(scratch, ...names);
const filesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile())
    .map((name) => name.replaceAll(path.sep, "/"))
    .sort();

/** The addresses of the links and pictures in a zip's README and changelog. */
function linksIn(files) {
  const text = strFromU8(files["README.md"]) + strFromU8(files["CHANGELOG.md"]);
  return [...text.matchAll(/\]\(([^)]+)\)/g)].map(([, address]) => address);
}

const isLocal = (address) => !/^(https:|#)/.test(address);

afterAll(() => fs.rmSync(scratch, { recursive: true }));

describe("the release", () => {
  let files, manifest;

  beforeAll(async () => {
    await packageRelease(at("release"), { repository: ` ${REPOSITORY}.git/`, tag: `v${version}` });
    files = unzipSync(fs.readFileSync(at("release", "sid-scorte.zip")));
    manifest = JSON.parse(strFromU8(files["system.json"]));
  }, 60_000);

  test("is a zip and the manifest that is inside it", () => {
    expect(filesIn(at("release"))).toEqual(["sid-scorte.zip", "system.json"]);
    expect(fs.readFileSync(at("release", "system.json"), "utf8")).toBe(strFromU8(files["system.json"]));
  });

  test("holds the package and nothing else", () => {
    const names = Object.keys(files);
    const under = (folder) => names.filter((name) => name.startsWith(`${folder}/`));
    const top = [...new Set(names.map((name) => name.split("/")[0]))].sort();
    expect(top).toEqual([
      "CHANGELOG.md",
      "LICENSE",
      "README.md",
      "assets",
      "fonts",
      "lang",
      "packs",
      "scripts",
      "styles",
      "system.json",
      "templates",
    ]);
    for (const folder of ["assets", "lang", "templates"]) {
      expect(under(folder).sort()).toEqual(filesIn(folder).map((name) => `${folder}/${name}`));
    }
    expect(under("styles")).toEqual(["styles/sid-scorte.css"]);
    expect(under("scripts").filter((name) => !/\.mjs(\.map)?$/.test(name))).toEqual([]);
    expect(under("packs").filter((name) => /\/(LOCK|LOG)$|\.yml$/.test(name))).toEqual([]);
  });

  test("holds every file that its manifest names", () => {
    const packs = manifest.packs.map((pack) => `${pack.path}/CURRENT`);
    const named = [...manifest.esmodules, ...manifest.styles, ...manifest.languages.map((lang) => lang.path), ...packs];
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining([...named, manifest.license, manifest.readme, manifest.changelog]),
    );
  });

  test("has a source map that names no folder of the machine that built it", () => {
    const { sources } = JSON.parse(strFromU8(files["scripts/sid-scorte.mjs.map"]));
    expect(sources).toContain("../../src/main.ts");
  });

  test("takes its version from package.json and its addresses from the repository", () => {
    expect(manifest).toMatchObject({
      version,
      url: REPOSITORY,
      bugs: `${REPOSITORY}/issues`,
      manifest: `${REPOSITORY}/releases/latest/download/system.json`,
      download: `${REPOSITORY}/releases/download/v${version}/sid-scorte.zip`,
    });
  });

  test("has a README and a changelog whose links lead to this release in the repository", () => {
    const links = linksIn(files);
    expect(links).toContain(`${REPOSITORY}/blob/v${version}/docs/api.md`);
    expect(links).toContain(`${REPOSITORY}/raw/v${version}/docs/images/table.png`);
    expect(links.filter(isLocal)).toEqual([]);
  });

  test("has no address, and no dead link, when no repository is set", async () => {
    const { manifestPath, zipPath } = await packageRelease(at("blank"), { repository: "" });
    const fields = Object.keys(JSON.parse(fs.readFileSync(manifestPath, "utf8")));
    expect(fields.filter((field) => ["id", "url", "bugs", "manifest", "download"].includes(field))).toEqual(["id"]);
    const zipped = unzipSync(fs.readFileSync(zipPath));
    expect(linksIn(zipped).filter(isLocal)).toEqual([]);
    expect(strFromU8(zipped["README.md"])).toContain("(`docs/api.md`)");
  });

  test.each([
    [{ tag: "v0.0.1" }, `expected v${version}`],
    [{ repository: "owner/name" }, "https://<host>/<owner>/<name>"],
    [{ repository: `${REPOSITORY}/releases` }, "https://<host>/<owner>/<name>"],
  ])("refuses %o and writes nothing", async (options, cause) => {
    await expect(packageRelease(at("refused"), options)).rejects.toThrow(cause);
    expect(fs.existsSync(at("refused"))).toBe(false);
  });
});

describe.skipIf(process.platform === "win32")("the release workflow", () => {
  const { jobs } = parse(fs.readFileSync(".github/workflows/release.yml", "utf8"));

  /** Runs the last step, with a `gh` that only prints its arguments. */
  function published(tag) {
    const script = `gh() { echo "$@"; }\n${jobs.publish.steps.at(-1).run}`;
    return execFileSync("bash", ["-ec", script], { env: { ...process.env, GITHUB_REF_NAME: tag }, encoding: "utf8" });
  }

  test("publishes a beta as a pre-release that is not the latest", () => {
    expect(published("v1.2.0-beta.1")).toMatch(/^release create v1\.2\.0-beta\.1 .* --prerelease --latest=false$/m);
  });

  test("publishes any other version as a release", () => {
    expect(published("v1.2.0")).toMatch(/^release create v1\.2\.0 .* --generate-notes$/m);
  });
});

describe("the build", () => {
  test("clears an earlier build, and keeps the folder that Foundry may link to", async () => {
    fs.mkdirSync(at("built", "scripts"), { recursive: true });
    for (const name of ["system.json", "template.json", "scripts/stale.mjs"]) fs.writeFileSync(at("built", name), "");
    const folder = fs.statSync(at("built")).ino;
    await build({ outDir: at("built") });
    expect(filesIn(at("built")).filter((name) => /template\.json|stale/.test(name))).toEqual([]);
    expect(fs.statSync(at("built")).ino).toBe(folder);
  });

  test("will not clear a folder that holds something else", async () => {
    fs.mkdirSync(at("notes"));
    fs.writeFileSync(at("notes", "campaign.txt"), "");
    await expect(build({ outDir: at("notes") })).rejects.toThrow("not a build of this system");
    expect(filesIn(at("notes"))).toEqual(["campaign.txt"]);
  });

  test("follows the sources while it watches, outlives an error and leaves the packs alone", async () => {
    const sources = "src styles templates lang assets packs tools LICENSE system.json package.json vite.config.js";
    for (const name of [...sources.split(" "), "README.md", "CHANGELOG.md"])
      fs.cpSync(name, at("clone", name), { recursive: true });
    fs.symlinkSync(path.resolve("node_modules"), at("clone", "node_modules"), "junction");
    const start = 'import("./tools/build.js").then((m) => m.build({ watch: true })).then(() => console.log("ready"))';
    const watcher = spawn(process.execPath, ["-e", start], { cwd: at("clone") });
    onTestFinished(() => watcher.kill() && once(watcher, "exit"));
    await once(watcher.stdout, "data");

    // Many editors save by renaming a new file over the old one.
    const save = (name, text) => {
      fs.writeFileSync(at("draft"), text);
      fs.renameSync(at("draft"), at("clone", name));
    };
    const built = (name) => expect.poll(() => fs.readFileSync(at("clone", "dist", name), "utf8"), { timeout: 30_000 });
    fs.writeFileSync(at("clone", "dist", "packs", "gear", "LOCK"), "held");
    for (const text of ["first", "second"]) {
      save("lang/it.json", text);
      await built("lang/it.json").toBe(text);
    }
    const complaint = once(watcher.stderr, "data");
    save("src/main.ts", "const = ;");
    await complaint;
    await built("scripts/sid-scorte.mjs").toContain("sid-scorte");
    save("src/main.ts", 'console.log("mended");');
    await built("scripts/sid-scorte.mjs").toContain("mended");
    await built("packs/gear/LOCK").toBe("held");
  });
});
