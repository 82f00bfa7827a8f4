// Evidence: dnd5e's hotbar macros; socketlib; foundryvtt issue 14728 (one user can have two tabs).
import { PERMISSIONS, ROLES } from "../constants.js";
import { Document } from "../document.js";
import { ForeignField, image, name, number, text } from "../document-fields.js";
import { ObjectField } from "../fields.js";
import { game, unmodelled } from "../state.js";

export class User extends Document {
  static documentName = "User";

  active = false;
  viewedScene = null;
  targets = new Set();

  static defineSchema() {
    return {
      ...super.defineSchema(),
      name: name(),
      role: number(ROLES.PLAYER),
      color: text("#888888"),
      avatar: image(),
      character: new ForeignField("actors"),
      hotbar: new ObjectField(),
    };
  }

  get isGM() {
    return this.role >= ROLES.ASSISTANT;
  }

  get isActiveGM() {
    return game.users.activeGM === this;
  }

  get isSelf() {
    return this.id === game.userId;
  }

  can(permission) {
    return this.role >= (PERMISSIONS[permission] ?? unmodelled(`The permission ${permission}`));
  }

  hasPermission(permission) {
    return this.can(permission);
  }

  async assignHotbarMacro(macro, slot) {
    slot ??= Array.from({ length: 50 }, (_, index) => index + 1).find((free) => !this.hotbar[free]);
    const hotbar = { ...this.hotbar, [slot]: macro?.id };
    return this.update({ hotbar }, { diff: false, recursive: false, noHook: true });
  }
}
