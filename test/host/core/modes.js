// Roll modes on v13, message modes on v14. Evidence: DCC's V14.md; dnd5e's basic-roll.mjs; foundryvtt issue 11442.
import { game, isV14, refuse, unmodelled } from "./state.js";

const V13 = { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" };
const V14 = { public: "public", gm: "gm", blind: "blind", self: "self", ic: "ic" };
const ICONS = { public: "globe", gm: "user-secret", blind: "eye-slash", self: "user", ic: "hat-wizard" };

export const modeKey = () => (isV14() ? "messageMode" : "rollMode");

/** This version's name for a mode → its meaning. */
export const modeMeanings = () => (isV14() ? V14 : V13);

export function modeConfig() {
  const describe = ([key, mode]) => [key, { label: `CHAT.MODES.${mode}`, icon: `fa-solid fa-${ICONS[mode]}` }];
  return Object.fromEntries(Object.entries(modeMeanings()).map(describe));
}

export function readMode(options) {
  const other = isV14() ? "rollMode" : "messageMode";
  if (options[other] !== undefined) unmodelled(`The option ${other}`);
  return options[modeKey()];
}

export function setMode(data, mode = game.settings.get("core", modeKey())) {
  const meaning = modeMeanings()[mode] ?? refuse(`"${mode}" is not a ${modeKey()}`);
  const masters = game.users.filter((user) => user.isGM).map((user) => user.id);
  if (meaning === "self") data.whisper = [game.userId];
  else if (meaning !== "gm" && meaning !== "blind") data.whisper = [];
  else if (!data.whisper?.length) data.whisper = masters;
  data.blind = meaning === "blind";
  return data;
}
