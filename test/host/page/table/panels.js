// The sidebar's combat tracker and settings.
import { BooleanField, DataField, NumberField, StringField } from "../../core/fields.js";
import { game, host, ui } from "../../core/state.js";
import { formGroup, inputFor } from "../apps/templates.js";
import { FormDataExtended } from "../apps/ux.js";
import { h, icon, iconButton, say } from "../dom.js";

const button = (action, label, onclick) => h("button", { type: "button", "data-action": action, onclick }, label);

/** Evidence for the classes: dnd5e and DCC, which edit these elements. */
function combatantRow(combat, { id, name, img, initiative, active, isDefeated, isOwner }) {
  const classes = ["combatant entry", active && "active", isDefeated && "defeated"];
  const roll = { "data-action": "rollInitiative", onclick: () => combat.rollInitiative([id]) };
  const score = initiative ?? (isOwner && iconButton("dice-d20", say("Tira l'iniziativa", "Roll initiative"), roll));
  return h(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-combatant-id": id },
    img && h("img", { class: "token-image", src: img, alt: name }),
    h("a", { class: "token-name" }, h("span", { class: "name" }, name)),
    h("span", { class: "token-initiative" }, score),
  );
}

export function combatTracker() {
  const element = h("section", { id: "combat", class: "directory", "data-panel": "combat" });
  let latest;
  async function render() {
    if (element.hidden) return;
    const context = (latest = {});
    await ui.combat._prepareTrackerContext(context, {});
    if (context !== latest) return;
    const combat = ui.combat.viewed;
    const help = say(
      "Nessuno scontro. Clic destro su un token, poi lo scudo.",
      "No encounter. Right-click a token, then the shield.",
    );
    if (!combat) return element.replaceChildren(h("p", { class: "hint" }, help));
    const actions = game.user.isGM && [
      button("rollAll", say("Tira tutti", "Roll all"), () => combat.rollAll()),
      combat.started
        ? button("nextTurn", say("Avanti", "Next"), () => combat.nextTurn())
        : button("startCombat", say("Inizia", "Begin"), () => combat.startCombat()),
      button("endCombat", say("Termina", "End"), () => combat.delete()),
    ];
    const rows = context.turns.map((turn) => combatantRow(combat, turn));
    element.replaceChildren(
      h("h2", {}, `Round ${combat.round}`),
      h("ol", { class: "directory-list" }, rows),
      h("footer", { class: "action-buttons" }, actions),
    );
  }
  host.watchers.push(({ type }) => ["Combat", "Combatant", "ActiveEffect", "CombatTracker"].includes(type) && render());
  return { element, render };
}

const FIELDS = new Map([
  [Boolean, BooleanField],
  [Number, NumberField],
]);

function settingRow({ id, namespace, key, name, hint, type, choices }) {
  const field = type instanceof DataField ? type : new (FIELDS.get(type) ?? StringField)();
  const input = inputFor(field, { name: id, value: game.settings.get(namespace, key), choices, localize: true });
  input.addEventListener("change", () =>
    game.settings.set(namespace, key, new FormDataExtended(input.form).object[id]),
  );
  return formGroup(game.i18n.localize(name ?? field.label), input, game.i18n.localize(hint ?? field.hint));
}

function menuRow([id, { label, hint, icon: classes, type: Menu }]) {
  const onclick = () => new Menu().render({ force: true });
  const open = h(
    "button",
    { type: "button", "data-menu": id, onclick },
    classes && icon(classes),
    game.i18n.localize(label),
  );
  return h("div", {}, open, hint && h("p", { class: "hint" }, game.i18n.localize(hint)));
}

export function settingsPanel() {
  const element = h("form", {
    id: "settings",
    class: "standard-form",
    "data-panel": "settings",
    onsubmit: (event) => event.preventDefault(),
  });
  function render() {
    const { settings, menus } = game.settings;
    const manualDice = {
      ...settings.get("core.manualDice"),
      name: say("Inserisci i dadi a mano", "Enter dice by hand"),
    };
    const shown = [...settings.values()].filter(({ config, scope }) => config && (scope !== "world" || game.user.isGM));
    element.replaceChildren(
      h("h2", {}, game.system.title),
      ...[...menus].filter(([, menu]) => !menu.restricted || game.user.isGM).map(menuRow),
      ...shown.map(settingRow),
      h("h2", {}, say("Tavolo di prova", "Practice table")),
      settingRow(manualDice),
      h("a", { class: "button", href: "/" }, say("Cambia utente", "Change user")),
    );
  }
  return { element, render };
}
