import { participantOf } from "../../chat";
import { asCreature, creatureAt, HAZARD_PROTECTIONS, itemsOf, requireArea, ruleset } from "../../data";
import { type AreaModel, asArea, dieArt, dieName } from "../../data/area";
import { LONGEST_FIND } from "../../features/gear/finds";
import { diceChoices } from "../../features/search/areas";
import { historyOf, undoEntry } from "../../features/search/history";
import { restock, withDie } from "../../features/search/upkeep";
import { answered, onEnter, openSheet, type RenderOptions, t } from "../../foundry";
import { findDocument, loadDocument, type Subject, valueAt } from "../../foundry/documents";
import { EVERY_CHECK, EXHAUSTED, LADDER, signed, supplyOdds, whyClosed } from "../../rules";
import { repairArea, searchArea } from "../actions";
import { busyAction, labelled, SELECTION, soleActor, whoActs, modifierRows, skillChoices, targetName } from "../shared";
import { SidActorSheet } from "./actor";
import { edit, sheetParts, sheetTabs } from "./base";
import { addRow } from "./fields";
import { itemRows } from "./inventory";
import { modifierChips } from "./place";

/** The choices for a rule that an area can override. The first follows the world's setting, and names it. */
function following(world: string, own: string[]) {
  const rule = t(`SID.Area.Rule.${world}`);
  return [{ value: "world", label: t("SID.Area.likeWorld", { rule }) }, ...labelled(own, "SID.Area.Rule")];
}

function tableChoices(chosen: string | null) {
  const tables = game.tables.map(({ uuid, name }): { value: string; label: string } => ({ value: uuid, label: name }));
  if (!chosen || tables.some(({ value }) => value === chosen)) return tables;
  const name = valueAt(findDocument(chosen) ?? {}, "name");
  return [{ value: chosen, label: typeof name === "string" ? name : t("SID.Area.tableGone") }, ...tables];
}

/** The characters that this user can search or repair with, if more than one. The Master can also choose nobody. */
function searcherChoices() {
  const [acting, meant] = [asCreature(soleActor())?.parent, whoActs().flatMap((one) => asCreature(one)?.parent ?? [])];
  const crew = game.actors.filter((actor) => !!asCreature(actor) && actor.isOwner && actor.hasPlayerOwner);
  const actors = new Set([...crew, ...meant]);
  const choices = [...actors].map<{ value: string; label: string }>((actor) => ({
    value: actor.uuid,
    label: actor.token?.name ?? actor.name,
  }));
  if (game.user.isGM) choices.unshift({ value: "", label: t("SID.Crew.nobody") });
  return choices.length > 1 && { choices, chosen: acting?.uuid };
}

function masterContext(area: AreaModel) {
  const clock = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "short", timeStyle: "short" });
  const { freeSearch, lootRule } = ruleset();
  return {
    ladder: diceChoices([...LADDER, EXHAUSTED], area.die),
    fullDice: diceChoices(LADDER),
    expected: supplyOdds(area.die, area.shift).mean,
    accesses: following(freeSearch ? "free" : "ask", ["ask", "free"]),
    lootRules: following(lootRule ? "on" : "off", ["on", "off"]),
    hazardProtections: labelled(HAZARD_PROTECTIONS, "SID.Hazard.Protection"),
    repairSkills: skillChoices(area.repair.skill),
    modifiers: modifierRows(area.modifiers),
    finds: itemRows(itemsOf(area.parent)),
    tables: tableChoices(area.table),
    history: historyOf(area).map((line) => ({ ...line, time: clock.format(line.at) })),
  };
}

export class AreaSheet extends SidActorSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 520, height: 680 },
    actions: {
      search: busyAction((sheet: AreaSheet, control) => sheet.#search("loot" in control.dataset)),
      repair: busyAction((sheet: AreaSheet) => repairArea(sheet.document, sheet.#searcher)),
      restock: edit(({ document }: AreaSheet) => restock(document)),
      chooseDie: edit(({ document }, { dataset }) => {
        const area = requireArea(document);
        return answered(area.parent.update({ system: withDie(Number(dataset.die))(area) }));
      }),
      addCondition: edit(({ document }) =>
        addRow(document, "system.conditions", { name: t("SID.Area.condition"), shift: -1 }),
      ),
      addModifier: edit(({ document }) => addRow(document, "system.modifiers", { target: EVERY_CHECK, value: 1 })),
      undo: busyAction(({ document }: AreaSheet, { dataset }) => undoEntry(document, dataset.entry ?? "")),
      async openTable(this: AreaSheet) {
        const table = await loadDocument(asArea(this.document)?.table ?? "");
        if (table instanceof RollTable) await openSheet(table);
      },
    },
  };

  static override PARTS = sheetParts("area", ["supply", "modifiers", "hazard", "finds"]);
  static override TABS = sheetTabs("supply", "place", "finds", "description", "masterNotes", "history");

  override get title(): string {
    return this.document.limited ? participantOf(this.document).name : this.document.name;
  }

  protected override async _prepareContext(options: RenderOptions) {
    const context = { ...(await super._prepareContext(options)), ...this.sharedContext };
    const area = asArea(this.document);
    if (!area) return context;
    const closed = whyClosed(area);
    return {
      ...context,
      ...(game.user.isGM && masterContext(area)),
      watches: [SELECTION],
      closed,
      art: dieArt(area),
      state: closed ? t(`SID.Area.${closed}`) : t("SID.Area.supplyDie", { die: dieName(area.die) }),
      rolled: !closed && area.thrownDie !== area.die && dieName(area.thrownDie),
      conditions: area.conditions.map(({ name, shift }) => ({ name, shift: signed(shift) })),
      chips: modifierChips(area),
      searchers: searcherChoices(),
      longestFind: LONGEST_FIND,
      repairSkill: targetName(area.repair.skill),
      prose: await this.prose("system.description"),
      masterNotes: game.user.isGM && (await this.prose("system.masterNotes")),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const search = () => this.element.querySelector<HTMLElement>("[data-action=search]")?.click();
    onEnter(this.element, "input[name=wanted]", (_field, { repeat }) => (repeat ? undefined : search()));
  }

  get #searcher() {
    const menu = this.element.querySelector<HTMLSelectElement>("select[name=searcher]");
    return menu ? (creatureAt(menu.value)?.parent ?? null) : undefined;
  }

  async #search(loot: boolean): Promise<void> {
    const field = this.scratch("wanted");
    const wanted = field?.value;
    const searched = await searchArea(this.document, { loot, wanted, searcher: this.#searcher });
    if (searched && field && field.value === wanted) field.value = "";
  }

  protected override save(subject: Subject, path: string, value: unknown): Promise<void> {
    if (path === "system.fullDie") return super.save(subject, path, Number(value));
    return super.save(subject, path, path === "system.table" && !value ? null : value);
  }
}
