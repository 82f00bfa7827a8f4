// The commands that only start something, which no card calls. The API and the windows fetch them on demand.

export { craft } from "./features/craft/craft";
export { hazard } from "./features/fight/hazard";
export { use } from "./features/fight/use";
export { volley } from "./features/fight/volley";
export { passTime } from "./features/time/pass-time";
