import { participantOf, post, stampOf } from "../../chat";
import { asCharacter, ITEM_MODELS, requireArea } from "../../data";
import { use } from "../../features/fight/use";
import { openGear } from "../../features/gear/give";
import { applyRole } from "../../features/roles/apply-role";
import { ourRoles } from "../../features/roles/roles";
import { answerAsk } from "../../features/search/answer-ask";
import { enrich, findOnPages, HandlebarsActorSheet, mainPage, sheetOf, type Subject, valueAt } from "../../foundry";
import { openBoard } from "../../features/search/board";
import { askCause, askCondition } from "../../features/search/board-actions";
import { openCrew } from "../../features/crew/window";
import { openHouseRules } from "../../features/house-rules/window";
import { openPalette } from "../../features/search/palette";
import { expectAll, expectSoon, present, type Probes } from "../probe";
import { healthOf, itemOf } from "../scratch";

const rawKeys = (element: Element) => element.outerHTML.match(/\bSID\.\w+\.[\w.]+/g) ?? [];

const TOOLS = {
  "sid-board": openBoard,
  "sid-palette": openPalette,
  "sid-crew": openCrew,
  "sid-house-rules": openHouseRules,
};

/** The board's dialogs, by the name of a field that only that one has. */
const BOARD_DIALOGS = { cause: askCause, shift: askCondition };

/** Core's methods that our sheets override. If core renamed one, ours would silently never be called. */
const OVERRIDDEN = [
  "_initializeApplicationOptions",
  "_replaceHTML",
  "_attachFrameListeners",
  "_toggleDisabled",
  "_processFormData",
  "_onChangeForm",
  "_canDragDrop",
  "_onDrop",
];

async function withSheet(subject: Subject, look: (element: HTMLElement) => unknown): Promise<void> {
  const sheet = present(sheetOf(subject), "sheet");
  const looked = sheet.render({ force: true }).then(() => look(sheet.element));
  await looked.finally(() => sheet.close({ animate: false }));
}

export const windows: Probes = {
  async sheets(scratch) {
    const items = [...Object.keys(ITEM_MODELS), "recipe"].map((type): [string, object] => [type, {}]);
    const character = await scratch.character(...items);
    const others = [
      await scratch.make("Actor", { type: "npc" }),
      await scratch.area(),
      await scratch.make("Actor", { type: "stash", ownership: { default: 0 } }),
      await scratch.make("Actor", { type: "clock", system: { running: false, secret: true } }),
    ];
    for (const subject of [character, ...others, ...character.items]) {
      await withSheet(subject, (element) => {
        expectAll({ [subject.type]: [element.classList.contains("sid"), true], untranslated: [rawKeys(element), []] });
      });
    }
  },

  async roles(scratch) {
    const role = present((await ourRoles())[0], "role");
    const actor = await scratch.make("Actor", { type: "character" });
    await withSheet(actor, (element) => {
      expectAll({ offered: [!!element.querySelector(".sid-role"), true], untranslated: [rawKeys(element), []] });
    });
    await applyRole(actor, role);
    expectAll({
      items: [actor.items.size, role.items.size],
      token: [actor.prototypeToken.texture.src, role.img],
      grades: [asCharacter(actor)?.points.grades, asCharacter(role)?.points.grades],
    });
  },

  async typing(scratch) {
    const actor = await scratch.character();
    await withSheet(actor, async (element) => {
      const field = present(element.querySelector<HTMLInputElement>('[name="system.health.value"]'), "health");
      field.value = "7";
      field.dispatchEvent(new Event("change", { bubbles: true }));
      await expectSoon("saved", () => healthOf(actor), 7);
      await actor.update({ system: { health: { value: 9 } } });
      await expectSoon("redrawn", () => field.isConnected && field.value, "9");
    });
  },

  async secretBlock(scratch) {
    const notes = '<section class="secret" id="secret-probe"><p>…</p></section>';
    const actor = await scratch.make("Actor", { type: "npc", system: { notes } });
    await withSheet(actor, async (element) => {
      const reveal = () => element.querySelector<HTMLElement>("secret-block button");
      await expectSoon("button", () => !!reveal(), true);
      reveal()?.click();
      await expectSoon("revealed", () => String(valueAt(actor, "system.notes")).includes("revealed"), true);
    });
  },

  sheetMethods() {
    expectAll({ missing: [OVERRIDDEN.filter((name) => !(name in HandlebarsActorSheet.prototype)), []] });
  },

  async tools(scratch) {
    expectAll({ saveDataToFile: [typeof foundry.utils.saveDataToFile, "function"] });
    for (const [id, load] of Object.entries(TOOLS)) {
      const wasOpen = findOnPages(`#${id}`).length > 0;
      const tool = await load();
      const untranslated = rawKeys(tool.element);
      if (!wasOpen) await tool.close({ animate: false });
      expectAll({ [id]: [untranslated, []] });
    }
    const area = requireArea(await scratch.area());
    for (const [field, ask] of Object.entries(BOARD_DIALOGS)) {
      await ask([area]);
      const dialog = present(findOnPages(`.sid-prompt:has([name=${field}])`).at(-1), field);
      const untranslated = rawKeys(dialog);
      await foundry.applications.instances.get(dialog.id)?.close({ animate: false });
      expectAll({ [field]: [untranslated, []] });
    }
  },

  async fonts() {
    const names = ["Sid Terminale", "Sid Pergamena"];
    const faces = await Promise.all(names.map((name) => document.fonts.load(`1em "${name}"`)));
    expectAll({ loaded: [faces.map(({ length }) => length), [1, 1]] });
  },

  async links(scratch) {
    const html = await enrich(`<p>[[/prova ${scratch.skill} 15]] [[/scorte x]]</p>`, await scratch.area());
    const holder = Object.assign(document.createElement("div"), { hidden: true, innerHTML: html });
    const live = () => [...holder.querySelectorAll("a")].filter((link) => link.onclick).length;
    mainPage().body.append(holder);
    await expectSoon("links", live, 2).finally(() => holder.remove());
  },

  async cards(scratch) {
    const actor = await scratch.character(["gear", { consumable: true }]);
    await use(itemOf(actor, "gear"));
    await openGear(actor);
    await post("ask", { party: participantOf(actor), area: participantOf(await scratch.area()) });
    await post("reading", { title: scratch.name, paragraphs: [scratch.name] });
    // This card passes from a turn that never was, so the referee refuses it and no time goes by.
    await stampOf(await post("turn", { from: -1, narration: scratch.name, plan: { ticks: [], statuses: [] } }));
    // Evening 0 is always over, so the referee refuses this card and writes no page.
    await stampOf(await post("evening", { number: 0, narration: scratch.name }));

    const undrawn = new Set(Object.keys(game.system.documentTypes.ChatMessage));
    undrawn.delete("reply");
    for (const message of scratch.messages) {
      const card = (await message.renderHTML()).querySelector(".message-content .sid-card");
      if (card?.textContent.trim()) undrawn.delete(message.type);
      if (card) expectAll({ untranslated: [rawKeys(card), []] });
    }
    expectAll({ undrawn: [[...undrawn], []] });
  },

  async tray(scratch) {
    const ask = await post("ask", { area: participantOf(await scratch.area()) });
    const allow = () => mainPage().querySelector(`#sid-tray [data-card="${ask.id}"] [data-do=allow]`);
    await expectSoon("drawn", () => !!allow(), true);
    const tray = present(mainPage().getElementById("sid-tray"), "tray");
    const { left, top, right, bottom, width } = tray.getBoundingClientRect();
    expectAll({
      onScreen: [width > 0 && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight, true],
      untranslated: [rawKeys(tray), []],
      sound: [
        [typeof foundry.audio.AudioHelper.play, typeof game.audio.locked],
        ["function", "boolean"],
      ],
    });
    await answerAsk(ask, "deny");
    await expectSoon("drawn", () => !!allow(), false);
  },

  keyboard() {
    expectAll({
      downKeys: [game.keyboard.downKeys instanceof Set, true],
      bindings: [Array.isArray(game.keybindings.get(game.system.id, "skipDialog")), true],
    });
  },
};
