import "../styles/index.css";
import { api } from "./api";
import { repaintAll } from "./apps/cards/copies";
import { registerCards } from "./apps/cards/register";
import { registerDiagnostics } from "./apps/diagnostics/register";
import { registerMasterTools } from "./apps/master/register";
import { redrawWindows } from "./apps/redraw";
import { registerSheets } from "./apps/sheets/register";
import { registerCanvas } from "./canvas/register";
import { recordFormat, registerFormat } from "./data/format";
import { registerRuleset } from "./data/ruleset";
import { registerSwitches } from "./data/settings";
import { registerDocuments } from "./documents/register";
import { followMessages } from "./flows/follow";
import { startReferee } from "./flows/referee/duties";

Hooks.once("init", () => {
  Object.assign(game.system, { api });
  registerDocuments();
  registerFormat();
  registerRuleset(redrawWindows, repaintAll);
  registerSwitches(repaintAll);
  followMessages();
  registerCards();
  registerSheets();
  registerMasterTools();
  registerCanvas();
  registerDiagnostics();
});

Hooks.once("ready", () => {
  void recordFormat();
  startReferee();
});
