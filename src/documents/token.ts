import { asArea, asClock, dieArt, followsDie, startingStateOf } from "../data";
import { allCombatants } from "../features/fight/initiative";
import { startDelta, TAB_ID, updatePaths, updateSourcePaths, valueAt } from "../foundry";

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
    if (base) this.#startFrom(base, data);
    return undefined;
  }

  /** An unlinked token gets its own copy of its base actor's state, but for what `data` gives it. A die shows its own. */
  #startFrom(base: Actor.Implementation, data: object): void {
    const given = (path: string) => (this.actorLink ? undefined : valueAt(data, `delta.${path}`));
    const starting = Object.entries(startingStateOf(base)).map(([path, value]) => {
      const own = given(path);
      return [path, own === undefined ? value : own] as const;
    });
    const state = foundry.utils.expandObject(Object.fromEntries(starting));
    if (!this.actorLink && starting.length) startDelta(this, { ...state });
    if (asArea(base) && followsDie(this.texture.src)) {
      const supply = { die: Number(valueAt(state, "system.die")), damaged: !!valueAt(state, "system.damaged") };
      updateSourcePaths(this, { texture: { src: dieArt(supply) } });
    }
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
    const base = valueAt(options, "sidUnlinkedIn") === TAB_ID && game.actors.get(this.actorId ?? "");
    if (base && this.actor) void updatePaths(this.actor, startingStateOf(base), { diff: false });
    if ("hidden" in changes && valueAt(options, "sidHiddenIn") === TAB_ID) this.#passHiddenToCombatants();
  }

  /** Core copies `hidden` to a combatant only when the token joins the combat. */
  #passHiddenToCombatants(): void {
    const { hidden } = this;
    for (const combatant of allCombatants()) if (combatant.token === this) void combatant.update({ hidden });
  }
}
