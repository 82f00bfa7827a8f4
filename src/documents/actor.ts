import { asArea, asClock, asCreature, detachTokensFrom, iconFor, REFEREE_WRITE } from "../data";
import { markDown } from "../features/fight/down";
import { type Data, findDocument, TAB_ID, tokensOf, updatePaths, updateSourcePaths, valueAt } from "../foundry";

export class SidActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  /** Players reach an area through its token, so it stays out of their sidebar. So does a secret clock. */
  override get visible(): boolean {
    return super.visible && (this.isOwner || !asArea(this)) && asClock(this)?.isKnown !== false;
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    // Core turns a token to face its movement, which would lay a portrait on its side.
    if (valueAt(args[0], "prototypeToken.lockRotation") === undefined)
      updateSourcePaths(this, { "prototypeToken.lockRotation": true });
    // Core names a duplicate anew, and leaves its token the original's name.
    const original = findDocument(this._stats.duplicateSource ?? "");
    if (original instanceof Actor && original.name === this.prototypeToken.name)
      updateSourcePaths(this, { "prototypeToken.name": this.name });
    if (original instanceof Actor && game.user.isGM && !asArea(this)) this.#dropRightsCopiedFrom(original);
    return undefined;
  }

  /** The Master's duplicate is preparation, so it does not go to the players who have the original. */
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
    for (const [path, value] of Object.entries(this.#passedOn(this.prototypeToken, changes, was)))
      foundry.utils.setProperty(changes, `prototypeToken.${path}`, value);
    return undefined;
  }

  protected override _onUpdate(...[changes, options, userId]: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(changes, options, userId);
    if (valueAt(options, "sidTab") !== TAB_ID || valueAt(options, REFEREE_WRITE) || this.pack) return;
    if (asCreature(this) && valueAt(changes, "system.health") !== undefined) void markDown(this);
    if (!(changes.name ?? changes.img) || this.#keepsCover) return;
    const was = { name: valueAt(options, "sidWas.name"), img: valueAt(options, "sidWas.img") };
    for (const token of tokensOf(this).filter(({ isOwner }) => isOwner))
      void updatePaths(token, this.#passedOn(token._source, changes, was));
  }

  /** Once an NPC is on a map, its tokens' name and picture may be a cover, and the actor's new ones a secret. */
  get #keepsCover(): boolean {
    return this.type === "npc" && (this.isToken || this.getDependentTokens().length > 0);
  }

  /** Cards show the token, so one that bore the actor's name or portrait, or only our icon, takes the new one. */
  #passedOn(token: object, changes: object, was: { name: unknown; img: unknown }): Data {
    const bore = (path: string, old: unknown) => !this.#keepsCover && valueAt(token, path) === old;
    const isBlank = valueAt(token, "texture.src") === iconFor(this.type);
    const take = (path: string, value: unknown) =>
      value ? { [path]: valueAt(changes, `prototypeToken.${path}`) ?? value } : {};
    return {
      ...take("name", bore("name", was.name) && valueAt(changes, "name")),
      ...take("texture.src", !asArea(this) && (isBlank || bore("texture.src", was.img)) && valueAt(changes, "img")),
    };
  }
}
