import { nameOf, participantOf } from "../../chat";
import { asCreature, asItem, requireSpeed } from "../../data";
import { searchHere } from "../../features/clicks/search-here";
import { openGear } from "../../features/gear/give";
import { placeOf } from "../../features/places/places";
import { isBlank } from "../../features/roles/roles";
import { setStatus } from "../../features/statuses/statuses";
import {
  answered,
  attempt,
  createAndOpen,
  delegate,
  openSheet,
  Refusal,
  type RenderOptions,
  type Subject,
  t,
  valueAt,
} from "../../foundry";
import { USUAL_SPEED } from "../../rules";
import { attackBareHanded, type RollGesture, rollSkill, useItem } from "../../features/clicks/actions";
import { asSomeone, busyAction, soleActor } from "../../ui";
import { onItem, SidActorSheet } from "./actor";
import { edit, sheetParts, sheetTabs } from "./base";
import { creatureContext } from "./creature-context";
import { craftFrom } from "./recipes";
import { followSkillMenu } from "./skill-menu";

/** What the sheets of characters and NPCs share. */
export class CreatureSheet extends SidActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["sid-creature"],
    position: { width: 600, height: 580 },
    actions: {
      toggleMode: busyAction((sheet: CreatureSheet) => {
        sheet.isEditing = !sheet.isEditing;
        void sheet.render();
      }),
      rollSkill: busyAction((sheet: CreatureSheet, { dataset }, event) => sheet.#rollSkill({ event }, dataset.skill)),
      configureRoll: busyAction((sheet: CreatureSheet) => sheet.#rollSkill({ configure: true })),
      bareHands: busyAction((sheet: CreatureSheet) => attackBareHanded(sheet.document)),
      searchHere: busyAction(({ document }: CreatureSheet, _control, event) => searchHere(document, event)),
      openPlace: busyAction(({ document }: CreatureSheet) =>
        openSheet(placeOf(soleActor(document) ?? document) ?? undefined),
      ),
      wield: onItem((item, event) => useItem(item, { event })),
      use: onItem((item) => useItem(item, { onlyUse: true })),
      craft: onItem((recipe, _event, sheet: CreatureSheet) => craftFrom(sheet.document, recipe, sheet.#place)),
      equip: edit((sheet: CreatureSheet, control) => {
        const item = sheet.itemAt(control);
        return item && answered(item.update({ system: { equipped: !asItem(item)?.equipped } }));
      }),
      toggleStatus: edit(({ document }: CreatureSheet, { dataset, ariaPressed }) =>
        setStatus(document, dataset.status ?? "", { active: ariaPressed === "false" }),
      ),
      createItem: edit(({ document }, { dataset: { type = "" } }) =>
        createAndOpen(document, "Item", { type, name: t(`SID.Sheet.New.${type}`) }),
      ),
      openGear: edit(({ document }: CreatureSheet) => {
        const isOpen = asCreature(document)?.lootable;
        return isOpen ? openGear(document, false) : asSomeone(document, openGear);
      }),
    },
  };

  static override PARTS = sheetParts("creature", [
    "base-actor",
    "vitals",
    "hunt",
    "place",
    "rolls",
    "skills",
    "inventory",
    "recipes",
    "effects",
    "statuses",
    "active-statuses",
    "exposures",
    "points",
    "roles",
  ]);
  static override TABS = sheetTabs("skills", "items", "recipes", "effects", "notes");

  protected isEditing = false;
  /** What the recipes' menu of places shows. */
  #place = "";

  /** With limited rights, an NPC's sheet has the name that cards show, since the real one may be a secret. */
  override get title(): string {
    const { document } = this;
    return document.limited && document.type === "npc" ? nameOf(participantOf(document)) : document.name;
  }

  protected override async _prepareContext(options: RenderOptions) {
    const { document } = this;
    const context = { ...(await super._prepareContext(options)), ...this.sharedContext };
    const creature = asCreature(document);
    if (!creature || document.limited) return { ...context, limited: true };
    const craftsIn = this.tabGroups.primary === "recipes" ? this.#place : undefined;
    const view = await creatureContext(creature, craftsIn);
    if (options.isFirstRender) this.isEditing = isBlank(creature);
    const editing = this.isEditing && this.isEditable;
    // The Recipes tab is hidden from a creature that knows no recipe.
    if (!view.knowsRecipes && !editing && this.tabGroups.primary !== "recipes") delete context.tabs?.recipes;
    return { ...context, ...view, editing, prose: await this.prose("system.notes") };
  }

  /** Recipes and inventory can both be long, so the recipes' tab draws only the first, and the others the second. */
  override changeTab(...args: Parameters<SidActorSheet["changeTab"]>): void {
    const wasOnRecipes = this.tabGroups.primary === "recipes";
    super.changeTab(...args);
    if (wasOnRecipes || args[0] === "recipes") void this.render();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    delegate(this.element, "change", "[name=place]", ({ value }) => {
      this.#place = value;
      void this.render();
    });
    followSkillMenu(this.element, (event) => void attempt(() => this.#rollSkill({ event })));
  }

  /** The menu lists each attack skill twice: the second time as `check:<id>`, for a plain check. */
  #rollSkill(gesture: RollGesture, named?: string): Promise<boolean> {
    const picked = named ?? this.element.querySelector<HTMLSelectElement>("select[name=skill]")?.value;
    if (!picked) throw new Refusal("pickSkill");
    const skill = picked.replace("check:", "");
    const difficulty = skill === picked ? undefined : null;
    return rollSkill(this.document, skill, { ...gesture, difficulty });
  }

  /** Someone unhurt stays unhurt when their maximum is changed, with whatever effects add to it. */
  protected override async save(subject: Subject, path: string, value: unknown): Promise<void> {
    const creature = asCreature(subject);
    const isUnhurt = !!creature && creature.health.value >= creature.health.max;
    if (path !== "system.health.max" || !isUnhurt) return super.save(subject, path, value);
    const max = Number(value);
    const fromEffects = creature.health.max - creature._source.health.max;
    await answered(creature.parent.update({ system: { health: { value: max + fromEffects, max } } }));
  }
}

export class NpcSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = { classes: ["sid-compact"], position: { width: 560, height: 580 } };

  /** The hunt is the Master's secret. Its switch shows in edit mode, and in play only on an NPC that hunts. */
  protected override async _prepareContext(options: RenderOptions) {
    const context = await super._prepareContext(options);
    const isShown = (this.isEditing && this.isEditable) || !!valueAt(this.document._source, "system.hunt.speed");
    const hunt = valueAt(this.document._source, "system.hunt");
    return { ...context, hunt: game.user.isGM && isShown && hunt };
  }

  /** The hunt's switch has no field of its own: an NPC hunts when it has a speed. */
  protected override async save(subject: Subject, path: string, value: unknown): Promise<void> {
    if (path === "system.hunt") return super.save(subject, "system.hunt.speed", value ? USUAL_SPEED : 0);
    return super.save(subject, path, path === "system.hunt.speed" ? requireSpeed(String(value)) : value);
  }
}
