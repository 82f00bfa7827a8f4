import { CRAFT } from "./craft.js";
import { GENERAL } from "./general.js";
import { TIME } from "./time.js";

export const SCENARIOS = { general: GENERAL, time: TIME, craft: CRAFT };

/** Of every five seeds, three are played at the general table, and one at each of the others. */
export const scenarioOf = (seed) => ["time", "craft", "general", "general", "general"][seed % 5];
