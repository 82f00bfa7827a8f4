import {
  busyAction,
  glyphStyle,
  labelled,
  modifierRows,
  opener,
  prompt,
  resetField,
  rowKeyAt,
  SidWindow,
} from "../../ui";
import { ruleset } from "../../data";
import { attempt, delegate, notify, onEnter, pickImage, SYSTEM_ID, t, templatePath } from "../../foundry";
import {
  COMBAT_USES,
  COUNTER_BLOWS,
  defaultRuleset,
  followsPreset,
  PRESETS,
  type Ruleset,
  writeRulesetFile,
} from "../../rules";
import { addSkill, addStatus, BUTTON_EDITS, fieldEdit, importRules, rowEdit, ruleRowKeys } from "./edits";
import { editedRules, editRules, type RulesEdit, rulesIn } from "./house-rules";

async function exportRules() {
  foundry.utils.saveDataToFile(writeRulesetFile(await editedRules()), "application/json", `${SYSTEM_ID}-regole.json`);
}

/** What a refusal calls a field. */
const labelOf = (field: HTMLInputElement): string | undefined =>
  field.ariaLabel ?? field.labels?.[0]?.querySelector("span")?.textContent ?? undefined;

/** Saves at each change, and can take back every change made since it was opened. */
class HouseRules extends SidWindow {
  static override DEFAULT_OPTIONS = {
    id: "sid-house-rules",
    classes: ["sid", "sid-rules"],
    window: { title: "SID.Tool.houseRules", icon: "fa-solid fa-scale-balanced", resizable: true },
    position: { width: 720, height: 720 },
    actions: {
      edit: busyAction((editor: HouseRules, button) => editor.#edit(button)),
      addSkill: busyAction((editor: HouseRules) => editor.#add("[data-new-skill]", addSkill)),
      addStatus: busyAction((editor: HouseRules) => editor.#add("[data-new-status]", addStatus)),
      pickIcon: busyAction((editor: HouseRules, button) => editor.#pickIcon(button)),
      undo: busyAction((editor: HouseRules) => editor.#undo()),
      reset: busyAction((editor: HouseRules) => editor.#reset()),
      export: busyAction(exportRules),
      import: busyAction((editor: HouseRules) => editor.#find("[type=file]")?.click()),
    },
  };

  static override PARTS = {
    body: {
      template: templatePath("house-rules/window"),
      templates: ["house-rules/scale", "house-rules/statuses"].map(templatePath),
    },
    footer: { template: templatePath("house-rules/footer") },
  };

  /** The rules as they were before each change, oldest first. Undo takes the last. */
  #earlier: Ruleset[] = [];

  protected override _prepareContext() {
    const rules = ruleset();
    return Promise.resolve({
      rules,
      skills: rules.skills.map((skill) => ({ ...skill, glyph: glyphStyle(skill.id) })),
      statuses: rules.statuses.map((status) => ({
        ...status,
        modifiers: modifierRows(status.modifiers, ruleRowKeys(`statuses.${status.id}.modifiers`)),
      })),
      difficulties: ruleRowKeys("difficulties").addTo(rules.difficulties),
      qualities: ruleRowKeys("qualities").addTo(rules.qualities),
      uses: labelled(COMBAT_USES, "SID.Rules.Use"),
      counterBlows: labelled(COUNTER_BLOWS, "SID.Rules.CounterBlow"),
      presets: PRESETS.map((value) => ({
        value,
        label: t(`SID.Rules.Preset.${value}`),
        chosen: followsPreset(rules.skills, value),
      })),
      canUndo: this.#earlier.length > 0,
    });
  }

  protected override _attachFrameListeners() {
    super._attachFrameListeners();
    delegate(this.element, "change", "input, select", (field) => this.#onChange(field));
    // What is being typed can be undone too.
    delegate(this.element, "input", "[name]", () => this.#find("[data-action=undo]")?.removeAttribute("disabled"));
    onEnter(this.element, "[data-new-skill], [data-new-status]", (field) =>
      field.parentElement?.querySelector("button")?.click(),
    );
    this.whenClosed(() => (this.#earlier = []));
  }

  /** Saves the field that is being typed in. */
  override close(options?: object): Promise<this> {
    if (this.rendered) this.#find("input:focus")?.blur();
    return super.close(options);
  }

  #find(selector: string) {
    return this.element.querySelector<HTMLInputElement>(selector);
  }

  async #store(edit: RulesEdit, label?: string): Promise<void> {
    const before = await editRules(edit, label);
    if (before) this.#earlier.push(before);
    await this.render();
  }

  async #onChange(field: HTMLInputElement) {
    if (field.files) return attempt(() => this.#load(field));
    if (!field.name) return;
    const typed = field.value;
    const value = field.type === "checkbox" ? field.checked : typed;
    const label = labelOf(field);
    const rowKey = rowKeyAt(field);
    const edit = rowKey ? rowEdit(field.name, value, rowKey) : fieldEdit(field.name, value);
    await attempt(() => this.#store(edit, label));
    // Show the stored value, which may differ from what was typed, unless the Master is still typing.
    if (field.value === typed) resetField(field);
  }

  async #load(picker: HTMLInputElement) {
    const [file] = picker.files ?? [];
    if (!file) return;
    picker.value = "";
    const rules = await rulesIn(file);
    const words = { name: file.name };
    await prompt({
      // Each file gets its own question, so that a button never imports another file than the one that it names.
      id: `importRules ${foundry.utils.randomID()}`,
      title: t("SID.Tool.houseRules"),
      template: "shared/confirm",
      context: () => ({ text: t("SID.Rules.confirmImport", words), button: t("SID.Rules.doImport") }),
      submit: async () => {
        await this.#store(importRules(rules));
        notify("info", t("SID.Rules.imported", words));
      },
    });
  }

  #edit(button: HTMLElement) {
    const data: DOMStringMap = { ...Object.fromEntries(Object.entries(button.dataset)), row: rowKeyAt(button) };
    const label = button.closest("section")?.querySelector("h2")?.textContent ?? undefined;
    return this.#store((rules) => BUTTON_EDITS[data.change ?? ""]?.(rules, data), label);
  }

  #reset() {
    return prompt({
      id: "resetRules",
      title: t("SID.Tool.houseRules"),
      template: "shared/confirm",
      context: () => ({ text: t("SID.Rules.confirmReset"), button: t("SID.Rules.doReset") }),
      submit: () => this.#store((rules) => Object.assign(rules, defaultRuleset(t))),
    });
  }

  #pickIcon({ dataset: { id = "" }, ariaLabel }: HTMLElement) {
    const save = (path: string) => attempt(() => this.#store(fieldEdit(`statuses.${id}.img`, path), ariaLabel ?? ""));
    return pickImage(ruleset().statuses.find((status) => status.id === id)?.img, save);
  }

  async #add(selector: string, edit: (name: string) => RulesEdit) {
    const field = this.#find(selector);
    if (!field) return;
    const name = field.value;
    await this.#store(edit(name), field.placeholder);
    if (field.value === name) field.value = "";
    field.scrollIntoView({ block: "nearest" });
  }

  async #undo() {
    await editRules((rules) => Object.assign(rules, this.#earlier.pop()));
    await this.render();
  }
}

export const openHouseRules = opener(HouseRules);
