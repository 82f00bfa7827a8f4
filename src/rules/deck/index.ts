// The deck is left out of the index of `rules`, so that it loads on demand with the notes window.

export * from "./boxes";
export * from "./lay-out";
export * from "./random";
export * from "./types";
