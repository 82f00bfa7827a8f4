// Opens a practice table and seats users at it, each in a browser context of their own.
import { launchBrowser } from "../../../tools/browser.js";
import { startTable } from "../../host/server.js";

export { userIdOf } from "../../host/store/loading.js";

export const VERSIONS = [13, 14];

const VIEWPORT = { width: 1440, height: 900 };
const BROWSER_LINGER = 1500;

// Chromium draws an address bar for every context, even headless, which costs more than our page does.
// The switch replaces Playwright's own, so those of its entries that bear on a local page are repeated.
const UNUSED_FEATURES = `WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup PreloadTopChromeWebUI
  SpareRendererForSitePerProcess AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
  HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding Translate OptimizationHints
  NetworkTimeServiceQuerying AimEnabled PreconnectToSearch`.split(/\s+/);

// One browser for the process. It closes shortly after the last table does, so that a script can end by itself.
const shared = { browser: undefined, tables: 0, timer: undefined };

function holdBrowser() {
  shared.tables++;
  clearTimeout(shared.timer);
  return (shared.browser ??= launchBrowser({ args: [`--disable-features=${UNUSED_FEATURES}`] }));
}

function releaseBrowser() {
  if (--shared.tables) return;
  shared.timer = setTimeout(async () => {
    const { browser } = shared;
    shared.browser = undefined;
    await (await browser).close();
  }, BROWSER_LINGER);
}

async function worldOf(choice) {
  if (choice === "sample") return (await import("../../../tools/sample-world.js")).sampleWorld();
  return choice === "empty" ? {} : choice;
}

/** The log jumps to its end in the first frame that shows it, which would undo a scroll made before then. */
async function openSidebar() {
  ui.sidebar.expand();
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

/** Runs in the page, before the system: the client settings of someone who has played here before. */
function asRegular(user) {
  localStorage.setItem(`${user}/sid-scorte.italianOffered`, "true");
  localStorage.setItem(`${user}/sid-scorte.greets`, "false");
}

/** Resolves once the page can be used, as after a reload. Its user then opens the sidebar, unless a `newcomer`. */
export async function ready(page, { newcomer = false } = {}) {
  await page.waitForFunction(() => globalThis.game?.ready || document.body?.dataset.failed, null, {
    polling: 20,
    timeout: 60_000,
  });
  const failure = await page.evaluate(() => document.body.dataset.failed);
  if (failure) throw new Error(`The page did not start: ${failure}`);
  if (!newcomer) await page.evaluate(openSidebar);
  return page;
}

export async function reload(page) {
  await page.reload();
  return ready(page);
}

export async function openTable({ world = "empty", packageDir, ...options } = {}) {
  packageDir ??= (await import("vitest")).inject("packageDir");
  const server = await startTable({ ...options, packageDir, world: await worldOf(world) });
  const browser = await holdBrowser();
  const contexts = [];
  const pages = () => contexts.flatMap((context) => context.pages());
  const problems = [];
  let closed = false;

  function watch(page, user) {
    const note = (text) => closed || problems.push(`${user}: ${text}`);
    page.on("pageerror", (error) => note(error.stack || error.message));
    page.on("console", (message) => {
      if (message.type() !== "error") return;
      note(
        message.text().startsWith("Failed to load") ? `${message.text()} ${message.location().url}` : message.text(),
      );
    });
  }

  return {
    url: server.url,
    problems,
    snapshot: server.snapshot,
    setLatency: server.setLatency,

    /** Empties `problems` and gives what it held, for a test that expects some. */
    takeProblems: () => problems.splice(0),

    async join(user, { viewport = VIEWPORT, theme, lang, skin, newcomer, firstVisit, ...contextOptions } = {}) {
      const context = await browser.newContext({
        viewport,
        locale: lang === "en" ? "en-GB" : "it-IT",
        ...contextOptions,
      });
      contexts.push(context);
      const page = await context.newPage();
      watch(page, user);
      if (!firstVisit) await page.addInitScript(asRegular, user);
      const query = Object.entries({ user, theme, lang, skin, tour: !newcomer && "done" }).filter(([, value]) => value);
      await page.goto(`${server.url}/?${new URLSearchParams(query)}`);
      return ready(page, { newcomer });
    },

    /** Makes round trips from every page until two in a row bring no write, so chains of writes end too. */
    async sync() {
      for (let quiet = 0; quiet < 2;) {
        const before = server.writes();
        await Promise.all(pages().map((page) => page.evaluate("practiceTable.ping()")));
        quiet = server.writes() === before ? quiet + 1 : 0;
      }
    },

    async close() {
      if (closed) return;
      // A round trip to each page collects the errors that are still on their way.
      await Promise.allSettled(pages().map((page) => page.waitForFunction("true", null, { timeout: 2000 })));
      closed = true;
      await Promise.all(contexts.map((context) => context.close()));
      await server.close();
      releaseBrowser();
      if (problems.length) throw new Error(`Problems at the table:\n${[...new Set(problems)].join("\n")}`);
    },
  };
}

/** The page's next dice show these faces, `[[face, faces], …]`; then chance returns. A new call replaces the list. */
export function forceDice(page, throws) {
  return page.evaluate((list) => {
    CONFIG.Dice.randomUniform = () => {
      const [face, faces] = list.shift() ?? [];
      return faces ? 1 - (face - 0.5) / faces : Math.random();
    };
  }, throws);
}

/** Every notification that the page has shown, oldest first, as `{type, text}`. */
export function notifications(page) {
  return page.evaluate("practiceTable.notifications");
}
