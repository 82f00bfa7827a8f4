import { type AreaModel, asArea, asClock, dieArt, followsDie } from "../data";
import { allCombatants } from "../features/fight/initiative";
import { startDelta, TAB_ID, updateSourcePaths, valueAt } from "../foundry";

/** An unlinked token gets its own copy of these. Otherwise it would follow every change to the area in the sidebar. */
function stockOf({ die, fullDie, damaged, conditions }: AreaModel) {
  return { die, fullDie, damaged, conditions: foundry.utils.deepClone(conditions) };
}

/** "Goblin" for "Goblin (2)", and nothing for a name that has no number. */
const stemOf = (name: string) => /^(.+) \(\d+\)$/.exec(name)?.[1];

export class SidTokenDocument extends TokenDocument {
  protected override async _preCreate(...[data, options, user]: Parameters<TokenDocument["_preCreate"]>) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const base = game.actors.get(this.actorId ?? "");
    // A token made by a macro would otherwise turn as it walks, hide its name, and appear on cards as nobody.
    for (const field of ["displayName", "lockRotation"] as const) {
      if (base && valueAt(data, field) === undefined) updateSourcePaths(this, { [field]: base.prototypeToken[field] });
    }
    if (base?.prototypeToken.appendNumber) this.#numberAmongNamesakes();
    if (asClock(base)?.secret) updateSourcePaths(this, { hidden: true });
    const area = asArea(base);
    if (!area) return undefined;
    const own = this.actorLink ? undefined : valueAt(data, "delta.system");
    const stock = { ...stockOf(area), ...(typeof own === "object" && own) };
    if (!this.actorLink) startDelta(this, { system: stock });
    if (followsDie(this.texture.src)) updateSourcePaths(this, { texture: { src: dieArt(stock) } });
    return undefined;
  }

  /** Core numbers the tokens of each actor apart, so two actors called Goblin would each have a "Goblin (1)". */
  #numberAmongNamesakes(): void {
    const stem = stemOf(this.name);
    const namesakes = this.parent?.tokens.filter(({ name }) => stemOf(name) === stem) ?? [];
    const taken = new Set(namesakes.map(({ name }) => name));
    if (!stem || !taken.has(this.name) || namesakes.every(({ actorId }) => actorId === this.actorId)) return;
    let number = 1;
    while (taken.has(`${stem} (${number})`)) number++;
    updateSourcePaths(this, { name: `${stem} (${number})` });
  }

  protected override async _preUpdate(...[changes, options, user]: Parameters<TokenDocument["_preUpdate"]>) {
    if (changes.actorLink === false && this.actorLink) Object.assign(options, { sidUnlinkedIn: TAB_ID });
    if (user.isGM && "hidden" in changes) Object.assign(options, { sidHiddenIn: TAB_ID });
    return super._preUpdate(changes, options, user);
  }

  protected override _onUpdate(...[changes, options, userId]: Parameters<TokenDocument["_onUpdate"]>): void {
    super._onUpdate(changes, options, userId);
    const area = valueAt(options, "sidUnlinkedIn") === TAB_ID && asArea(game.actors.get(this.actorId ?? ""));
    if (area && this.actor) void this.actor.update({ system: stockOf(area) }, { diff: false });
    if ("hidden" in changes && valueAt(options, "sidHiddenIn") === TAB_ID) this.#passHiddenToCombatants();
  }

  /** Core copies `hidden` to a combatant only when the token joins the combat. */
  #passHiddenToCombatants(): void {
    const { hidden } = this;
    for (const combatant of allCombatants()) if (combatant.token === this) void combatant.update({ hidden });
  }
}
