export { type DeckPlan, deckRefusal, type PlannedNpc, type PlannedRoom } from "./plan";
export { previewDeck } from "./preview";
export { createDeckScene, type DeckCast, type MadeScene } from "./scene";
