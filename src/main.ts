import "../styles/index.css";
import * as cards from "./features/cards";
import { api } from "./api";
import { withCheckedArguments } from "./api-arguments";
import { registerCombatTracker } from "./applications/combat-tracker";
import { registerSheets } from "./applications/sheets/register";
import { registerTools } from "./applications/tools";
import { registerCards } from "./chat";
import { isNewerWorld, registerRuleset, registerSettings } from "./data";
import { migrate } from "./data/migrations";
import { registerDocuments } from "./documents/register";
import { followLayouts } from "./features/places/layout";
import { startRefereeing } from "./features/refereeing";
import { registerStatuses } from "./features/statuses/register";
import { noteAction } from "./features/time/acted";
import { watchHunt } from "./features/time/hunt-watch";
import { registerTurn } from "./features/time/turn";
import { registerTurnLines } from "./features/time/turn-card";
import { notify, t, watchConnection } from "./foundry";
import { redrawAll, registerRedraws } from "./ui";

Hooks.once("init", () => {
  Object.assign(game.system, { api: withCheckedArguments(api) });
  registerRuleset(() => {
    registerStatuses();
    redrawAll();
  });
  registerSettings(redrawAll);
  watchConnection();
  registerTurn();
  registerTurnLines();
  Hooks.once("ready", watchHunt);
  registerDocuments();
  registerCards(cards);
  registerRedraws();
  followLayouts();
  registerSheets();
  registerTools();
  registerCombatTracker();
  Hooks.on("createChatMessage", noteAction);
});

// The default statuses are named in the user's language, which `init` does not have yet.
Hooks.once("setup", registerStatuses);

Hooks.once("ready", () => {
  if (isNewerWorld()) notify("error", t("SID.Refusal.newerWorld"), { permanent: true });
  else void migrate().then(startRefereeing);
});
