// Every window of the system, opened as a Master would, on the cast of cast.js. Each opener runs in the page.
const menu = (name) => `void new (game.settings.menus.get("sid-scorte.${name}").type)().render({ force: true })`;
const tool = (name) => `document.querySelector("[data-tool=sid-${name}]").click()`;
const sheet = (document) => `void ${document}.sheet.render({ force: true })`;

/** Runs in the page. */
async function shown(selector) {
  while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
  return document.querySelector(selector);
}

/** Ada's sheet, on the roles. */
const roles = `(async () => {
  const shown = ${shown};
  await the.actor("Ada").sheet.render({ force: true });
  (await shown(".sid-creature [data-action=toggleMode]")).click();
  (await shown(".sid-creature [data-action=showRoles]")).click();
  await shown(".sid-role");
})()`;

/** A dialog behind a button of the Crew window, which is closed again so that the dialog is the only window. */
const crewDialog = (action) => `(async () => {
  const shown = ${shown};
  ${tool("crewStatus")};
  (await shown("#sid-crew [data-action=${action}]")).click();
  await shown(".sid-prompt-body");
  await foundry.applications.instances.get("sid-crew").close({ animate: false });
})()`;

/** The board's offer of a scene, with the board closed again. */
const deck = `(async () => {
  const shown = ${shown};
  ${tool("board")};
  await shown("#sid-board .sid-areas > li");
  (await shown("#sid-board [data-act=drawDeck]")).click();
  await shown(".sid-deck");
  await foundry.applications.instances.get("sid-board").close({ animate: false });
})()`;

/** A dialog for all the board's areas, with the board closed again. */
const bulkDialog = (act) => `(async () => {
  const shown = ${shown};
  ${tool("board")};
  await shown("#sid-board .sid-areas > li");
  const all = await shown("#sid-board [name=all]");
  if (!all.checked) all.click();
  (await shown("#sid-board .sid-board-bulk [data-act=${act}]")).click();
  await shown(".sid-prompt-body");
  all.click();
  await foundry.applications.instances.get("sid-board").close({ animate: false });
})()`;

export const WINDOWS = {
  character: sheet(`the.actor("Ada")`),
  roles,
  npc: sheet(`the.actor("Drone")`),
  area: sheet(`the.actor("Infermeria")`),
  weapon: sheet(`the.actor("Ada").items.find(({ type }) => type === "weapon")`),
  check: `void api.runShortcut({ actor: the.actor("Ada").uuid, skill: "medicine" })`,
  crewStatus: tool("crewStatus"),
  rest: crewDialog("rest"),
  evening: crewDialog("endEvening"),
  board: tool("board"),
  deck,
  cause: bulkDialog("setCause"),
  condition: bulkDialog("addCondition"),
  palette: tool("palette"),
  request: tool("request"),
  hazard: tool("hazard"),
  campaign: menu("campaign"),
  houseRules: menu("houseRules"),
  importAreas: menu("importAreas"),
  crew: menu("crew"),
  diagnostics: menu("diagnostics"),
};

export const OPEN_WINDOW = ".application.sid:has(.window-content > *)";

export async function openWindow(page, name) {
  await page.evaluate(WINDOWS[name]);
  const window = page.locator(OPEN_WINDOW);
  // A window is drawn before it is given its place and size.
  await window.and(page.locator("[style*=left]")).waitFor();
  return window;
}

/** Runs in the page. */
export async function closeOurWindows() {
  for (const app of [...foundry.applications.instances.values()])
    if (app.element?.matches(".application.sid")) await app.close();
}
