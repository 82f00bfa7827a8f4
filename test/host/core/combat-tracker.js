// What the combat tracker lists; `page/table/panels.js` draws it. It masks nothing, whatever a token's `displayName`.
// Evidence: the trackers of dnd5e and Draw Steel, which extend `CONFIG.ui.combat` and override these two methods.
import { announce, CONFIG, game, ui } from "./state.js";

class CombatTracker {
  get viewed() {
    return game.combat;
  }

  async render() {
    announce({ type: "CombatTracker" });
    return this;
  }

  async _prepareTrackerContext(context) {
    const combat = this.viewed;
    context.turns = [];
    for (const [index, combatant] of (combat?.turns ?? []).entries()) {
      if (combatant.visible) context.turns.push(await this._prepareTurnContext(combat, combatant, index));
    }
  }

  async _prepareTurnContext(combat, combatant, index) {
    const { id, name, img, initiative, hidden, isDefeated, isOwner } = combatant;
    return { id, name, img, initiative, hidden, isDefeated, isOwner, active: combat.started && combat.turn === index };
  }
}

/** Gives the class for `CONFIG.ui.combat`. `ui.combat` is of whichever class is there once the documents are loaded. */
export function installCombatTracker() {
  let tracker;
  Object.defineProperty(ui, "combat", { get: () => game.user && (tracker ??= new CONFIG.ui.combat()) });
  return CombatTracker;
}
