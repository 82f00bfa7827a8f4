import { asArea, asClock, dieArt, dieIn, followsDie, startingStateOf } from "../data";
import { allCombatants } from "../features/fight/initiative";
import { inBackground, startDelta, TAB_ID, updatePaths, updateSourcePaths, valueAt } from "../foundry";

/** "Goblin" for "Goblin (2)", and nothing for a name that has no number. */
const stemOf = (name: string) => /^(.+) \(\d+\)$/.exec(name)?.[1];

export class SidTokenDocument extends TokenDocument {
  protected override async _preCreate(...[data, options, user]: Parameters<TokenDocument["_preCreate"]>) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const baseActor = game.actors.get(this.actorId ?? "");
    // A macro's token takes these from the prototype, or it would turn as it walks and appear on cards as nobody.
    for (const field of ["displayName", "lockRotation"] as const) {
      if (baseActor && valueAt(data, field) === undefined)
        updateSourcePaths(this, { [field]: baseActor.prototypeToken[field] });
    }
    if (baseActor?.prototypeToken.appendNumber) this.#numberAmongNamesakes();
    if (asClock(baseActor)?.secret) updateSourcePaths(this, { hidden: true });
    if (baseActor) this.#startFrom(baseActor, data);
    return undefined;
  }

  /** Gives an unlinked token its own copy of its base actor's state, but for what `data` sets, and a die its art. */
  #startFrom(baseActor: Actor.Implementation, data: object): void {
    const given = (path: string) => (this.actorLink ? undefined : valueAt(data, `delta.${path}`));
    const starting = Object.entries(startingStateOf(baseActor)).map(([path, value]) => {
      const own = given(path);
      return [path, own === undefined ? value : own] as const;
    });
    const state = foundry.utils.expandObject(Object.fromEntries(starting));
    if (!this.actorLink && starting.length) startDelta(this, { ...state });
    if (asArea(baseActor) && followsDie(this.texture.src)) {
      const supply = { die: dieIn(valueAt(state, "system.die")), damaged: !!valueAt(state, "system.damaged") };
      updateSourcePaths(this, { texture: { src: dieArt(supply) } });
    }
  }

  /** Gives the token a free number. Core numbers each actor's apart, so two Goblins would each have a "Goblin (1)". */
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
    if (valueAt(options, "sidUnlinkedIn") === TAB_ID) this.#copyBaseState();
    if ("hidden" in changes && valueAt(options, "sidHiddenIn") === TAB_ID) this.#passHiddenToCombatants();
  }

  /** Gives a token that has just been unlinked its own copy of its base actor's state. */
  #copyBaseState(): void {
    const baseActor = game.actors.get(this.actorId ?? "");
    if (!baseActor || !this.actor) return;
    inBackground(this, updatePaths(this.actor, startingStateOf(baseActor), { diff: false }));
  }

  /** Hides or shows the token's combatants. Core does so only when the token joins the combat. */
  #passHiddenToCombatants(): void {
    const { hidden } = this;
    const own = allCombatants().filter((combatant) => combatant.token === this);
    for (const combatant of own) inBackground(combatant, combatant.update({ hidden }));
  }
}
