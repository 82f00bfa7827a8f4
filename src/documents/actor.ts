import { asArea, asClock, asCreature, detachTokensFrom, iconFor, REFEREE_WRITE } from "../data";
import { markDown } from "../features/fight/down";
import {
  type Data,
  findDocument,
  inBackground,
  TAB_ID,
  tokensOf,
  updatePaths,
  updateSourcePaths,
  valueAt,
} from "../foundry";

export class SidActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  /** Players reach an area through its token, so it stays out of their sidebar. So does a secret clock. */
  override get visible(): boolean {
    return super.visible && (this.isOwner || !asArea(this)) && asClock(this)?.isKnown !== false;
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    // Rotation is locked, because core turns a token to face its movement, which would lay a portrait on its side.
    if (valueAt(args[0], "prototypeToken.lockRotation") === undefined)
      updateSourcePaths(this, { "prototypeToken.lockRotation": true });
    // A duplicate's token takes the duplicate's name. Core would leave it the original's.
    const original = findDocument(this._stats.duplicateSource ?? "");
    if (original instanceof Actor && original.name === this.prototypeToken.name)
      updateSourcePaths(this, { "prototypeToken.name": this.name });
    if (original instanceof Actor && game.user.isGM && !asArea(this)) this.#dropRightsCopiedFrom(original);
    return undefined;
  }

  /** Takes a duplicate away from the players who have the original, since the Master's duplicate is preparation. */
  #dropRightsCopiedFrom(original: Pick<Actor.Implementation, "ownership">): void {
    for (const [id, level] of Object.entries(original.ownership)) {
      const isCopied = this.ownership[id] === level && !game.users.get(id)?.isGM;
      if (isCopied) updateSourcePaths(this, { [`ownership.${id}`]: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE });
    }
  }

  protected override async _preUpdate(...[changes, options, user]: Parameters<Actor["_preUpdate"]>) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const was = { name: this.name, img: this.img };
    // Every tab hears of the update. Record which one follows it up, and what the tokens showed.
    Object.assign(options, { sidTab: TAB_ID, sidWas: was });
    if (this.isToken) return undefined;
    // The referee's undo of a wound that a base actor once took must reach the tokens that the wound reached.
    if (!valueAt(options, REFEREE_WRITE)) await detachTokensFrom(this, changes);
    const passedOn = this.#passedOn(this.prototypeToken, changes, was);
    for (const [path, value] of Object.entries(passedOn)) {
      foundry.utils.setProperty(changes, `prototypeToken.${path}`, value);
    }
    return undefined;
  }

  protected override _onUpdate(...[changes, options, userId]: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(changes, options, userId);
    if (valueAt(options, "sidTab") !== TAB_ID || valueAt(options, REFEREE_WRITE) || this.pack) return;
    if (asCreature(this) && valueAt(changes, "system.health") !== undefined) void markDown(this);
    if (!(changes.name ?? changes.img) || this.#keepsCover) return;
    const was = { name: valueAt(options, "sidWas.name"), img: valueAt(options, "sidWas.img") };
    for (const token of tokensOf(this).filter(({ isOwner }) => isOwner))
      inBackground(token, updatePaths(token, this.#passedOn(token._source, changes, was)));
  }

  /** Whether its tokens keep their name and picture. Once an NPC is on a map, those may be a cover. */
  get #keepsCover(): boolean {
    return this.type === "npc" && (this.isToken || this.getDependentTokens().length > 0);
  }

  /**
   * The changes that an actor's new name or portrait brings to a token, which is what cards show. The token takes the
   * new one if it bore the old one, or only our icon.
   */
  #passedOn(token: object, changes: object, was: { name: unknown; img: unknown }): Data {
    const passed: Data = {};
    const bore = (path: string, old: unknown) => !this.#keepsCover && valueAt(token, path) === old;
    function pass(path: string, value: unknown): void {
      if (value) passed[path] = valueAt(changes, `prototypeToken.${path}`) ?? value;
    }
    if (bore("name", was.name)) pass("name", valueAt(changes, "name"));
    const hasOurIcon = valueAt(token, "texture.src") === iconFor(this.type);
    if (!asArea(this) && (hasOurIcon || bore("texture.src", was.img))) pass("texture.src", valueAt(changes, "img"));
    return passed;
  }
}
