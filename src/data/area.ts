import { tokensOf, updateSource, valueAt } from "../foundry/documents";
import { choice, flag, group, html, list, record, type Schema, tableLink, text, whole } from "../foundry/fields";
import { typeModel } from "../foundry/model";
import { assetPath } from "../foundry/system";
import { RANGES } from "../rules/numbers";
import { type Condition, EXHAUSTED, LADDER, shiftOf, type Supply, thrownDie, whyClosed } from "../rules/supply";
import { Account, type Books } from "./account";
import { fillDefaults, isPlaceholder } from "./defaults";
import { ruleset } from "./ruleset";

const FIRST_DIE = 6;

interface AreaData extends Supply {
  fullDie: number;
  access: "world" | "ask" | "free";
  lootRule: "world" | "on" | "off";
  conditions: Condition[];
  repair: { skill: string; difficulty: number };
  description: string;
  /** The roll table for searches that name nothing. */
  table: string | null;
  books: Books<Supply>;
}

export const dieArt = (supply: Supply): string => assetPath(`dice/${whyClosed(supply) ?? `d${supply.die}`}`);

/** A picture that the Master chose is left alone. */
export const followsDie = (src: string | null | undefined): boolean =>
  isPlaceholder(src) || !!src?.startsWith(assetPath("dice/").replace(".svg", ""));

export class AreaModel extends typeModel<AreaData, Actor.Implementation>() {
  static override defineSchema(): Schema<AreaData> {
    return {
      die: whole(FIRST_DIE, { choices: [...LADDER, EXHAUSTED] }),
      fullDie: whole(FIRST_DIE, { choices: LADDER }),
      damaged: flag(),
      access: choice(["world", "ask", "free"]),
      lootRule: choice(["world", "on", "off"]),
      conditions: list(group({ name: text(), shift: whole(0, RANGES.shift) })),
      repair: group({ skill: text("technology"), difficulty: whole(15, RANGES.difficulty) }),
      description: html(),
      table: tableLink(),
      books: record(),
    };
  }

  get account(): Account<Supply> {
    const { books, die, damaged } = this._source;
    const paths = { die: "die", damaged: "damaged" };
    return new Account({ subject: this.parent, books, stored: { die, damaged }, paths });
  }

  get shift(): number {
    return shiftOf(this.conditions);
  }

  get thrownDie(): number {
    return thrownDie(this.account.state.die, this.shift);
  }

  get isFree(): boolean {
    return this.access === "world" ? ruleset().freeSearch : this.access === "free";
  }

  get canBeLooted(): boolean {
    return this.lootRule === "world" ? ruleset().lootRule : this.lootRule === "on";
  }

  /** The tokens that show this very stock, on any scene. */
  get tokens(): TokenDocument.Implementation[] {
    return tokensOf(this.parent);
  }

  isWithinReachOf(user: User.Implementation): boolean {
    if (user.isGM) return true;
    return this.parent.testUserPermission(user, "LIMITED") && this.tokens.some((token) => !token.hidden);
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    Object.assign(this, this.account.state);
  }

  protected override async _preCreate(data: object, options: object, user: User.Implementation) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const actor = this.parent;
    const { LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    fillDefaults(actor, data, {
      "system.fullDie": this.die || FIRST_DIE,
      "ownership.default": LIMITED,
      "prototypeToken.actorLink": true,
      "prototypeToken.disposition": CONST.TOKEN_DISPOSITIONS.NEUTRAL,
      "prototypeToken.displayName": CONST.TOKEN_DISPLAY_MODES.HOVER,
      "prototypeToken.lockRotation": true,
      "prototypeToken.bar1.attribute": null,
    });
    // An import clears ownership. Only data written by hand, with no `_stats`, means "players may not see this".
    if (valueAt(data, "_stats") && !actor.ownership.default) updateSource(actor, { "ownership.default": LIMITED });
    updateSource(actor, { ...this.art(this, {}), ...Account.blank(this._source.books) });
    return undefined;
  }

  protected override async _preUpdate(changes: object, options: object, user: User.Implementation) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    this.account.recordEdits(changes, options);
    const [die, damaged] = [valueAt(changes, "system.die"), valueAt(changes, "system.damaged")];
    if (die === undefined && damaged === undefined) return undefined;
    const art = this.art({ die: Number(die ?? this.die), damaged: Boolean(damaged ?? this.damaged) }, changes);
    for (const [path, src] of Object.entries(art)) foundry.utils.setProperty(changes, path, src);
    return undefined;
  }

  private art(supply: Supply, changes: object): Record<string, string> {
    const paths = this.parent.isToken ? ["img"] : ["img", "prototypeToken.texture.src"];
    const following = paths.filter((path) => {
      const src = valueAt(changes, path) ?? valueAt(this.parent, path);
      return typeof src !== "string" || followsDie(src);
    });
    return Object.fromEntries(following.map((path) => [path, dieArt(supply)]));
  }
}

/** The area behind an actor or a token's document. */
export function asArea(document: unknown): AreaModel | undefined {
  const actor = document instanceof TokenDocument ? document.actor : document;
  const system: unknown = actor instanceof Actor && actor.system;
  return system instanceof AreaModel ? system : undefined;
}
