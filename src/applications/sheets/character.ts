import { asCharacter, asCreature } from "../../data";
import { isUnnamed } from "../../features/roles/blank-characters";
import { openPortraits } from "../../features/roles/portraits";
import { declineRoles, isBlank, offerRole, opensOnRoles, roleGroups } from "../../features/roles/roles";
import { dropData, loadDocument, type RenderOptions } from "../../foundry";
import { busyAction } from "../../ui";
import { CreatureSheet } from "./creature";
import { pointsContext } from "./points";

/** A creature's sheet that also counts points, offers the roles, and has our portraits. */
export class CharacterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS: object = {
    actions: {
      pickPortrait: busyAction((sheet: CharacterSheet) => openPortraits(sheet.document)),
      takeRole: busyAction((sheet: CharacterSheet, { dataset }) => sheet.#takeRole(dataset.role ?? "")),
      showRoles: busyAction((sheet: CharacterSheet) => sheet.#showRoles()),
      editByHand: busyAction((sheet: CharacterSheet) => sheet.#editByHand()),
    },
  };

  /** What the user has asked to see. Until they ask, the roles show for as long as the character is blank. */
  #askedFor?: "roles" | "numbers";

  protected override async _prepareContext(options: RenderOptions) {
    if (options.isFirstRender) this.#askedFor = undefined;
    const context = await super._prepareContext(options);
    const character = asCharacter(this.document);
    if (!character || this.document.limited) return context;
    const wantsRoles = this.#askedFor ? this.#askedFor === "roles" : opensOnRoles(character);
    const groups = wantsRoles && this.isEditable ? await roleGroups() : [];
    // The sheet that a role fills is ready to play.
    if (groups.length) this.isEditing = false;
    return {
      ...context,
      isCharacter: true,
      isBlank: isBlank(character),
      editing: this.isEditing && this.isEditable,
      roleGroups: groups.length > 0 && groups,
      asksName: this.isEditable && isUnnamed(this.document),
      points: pointsContext(character),
    };
  }

  /** A character that is dropped on the roles takes their place. */
  protected override async _onDrop(event: DragEvent): Promise<void> {
    const isRole = dropData(event).type === "Actor";
    if (isRole) this.#askedFor = undefined;
    await super._onDrop(event);
    if (isRole) await this.render();
  }

  async #showRoles(): Promise<void> {
    this.#askedFor = "roles";
    await this.render();
  }

  async #editByHand(): Promise<void> {
    this.#askedFor = "numbers";
    this.isEditing = true;
    await this.render();
    const character = asCharacter(this.document);
    if (character) await declineRoles(character);
  }

  async #takeRole(uuid: string): Promise<void> {
    const character = asCharacter(this.document);
    const role = asCreature(await loadDocument(uuid));
    if (character && role) await offerRole(character, role.parent, () => this.#askForName());
  }

  /** Leaves the roles, with the caret in the name if the character has none yet. */
  async #askForName(): Promise<void> {
    this.#askedFor = undefined;
    await this.render();
    if (this.rendered) this.element.querySelector<HTMLInputElement>("input[name=name]")?.focus();
  }
}
