import { allCombatants, allowsInitiativeMessage, hasSecretFigure } from "../features/fight/initiative";
import { onWrite, type Write } from "../foundry";
import { follow, redraw } from "../ui";

/** The name under which the tracker is redrawn, also after a change of a setting. */
const TRACKER = "combatTracker";

/** The fields of a token or an actor that decide how its combatant looks, and to whom. */
const LOOK_FIELDS = ["hidden", "name", "displayName", "texture", "ownership"];

/** Prepares the combatants again, so that they take a token's new name and picture. Core need not do that itself. */
function refreshCombatants({ changes }: Write): void {
  if (!game.combats.size || !LOOK_FIELDS.some((field) => field in changes)) return;
  for (const combatant of allCombatants()) combatant.reset();
  redraw(TRACKER);
}

export function registerCombatTracker(): void {
  type Tracker = foundry.applications.sidebar.tabs.CombatTracker;

  /** Hides a secret initiative in the tracker's rows. The combatant must keep it, since each client sorts by it. */
  class SidCombatTracker extends CONFIG.ui.combat {
    protected override async _prepareTurnContext(...args: Parameters<Tracker["_prepareTurnContext"]>) {
      const turn = await super._prepareTurnContext(...args);
      const [, combatant] = args;
      if (!combatant.isOwner && hasSecretFigure(combatant)) Object.assign(turn, { initiative: null });
      return turn;
    }
  }
  CONFIG.ui.combat = SidCombatTracker;

  Hooks.on("preCreateChatMessage", allowsInitiativeMessage);
  onWrite(["Token", "Actor"], refreshCombatants);
  Hooks.once("ready", () => follow(TRACKER, () => ui.combat.render()));
}
