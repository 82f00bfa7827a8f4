export * from "./area";
export * from "./base-actor";
<<<<<<< Updated upstream
export * from "./character";
=======
export * from "./causes";
>>>>>>> Stashed changes
export * from "./clock";
export * from "./creature";
export * from "./defaults";
export * from "./effects";
export * from "./formulas";
export * from "./guards";
export * from "./hazard";
export * from "./item";
export * from "./ledger";
export * from "./npc";
export * from "./recipe";
export * from "./ruleset";
export * from "./settings";
export * from "./stash";
