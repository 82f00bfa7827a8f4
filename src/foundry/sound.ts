import { SYSTEM_ID } from "./system";

const playedAt = new Map<string, number>();

/** Plays one of our sounds on this screen, at most once in `restMs`. */
export function playSound(name: string, restMs: number): void {
  // Audio is locked until the page's first gesture, and the sound would play late.
  if (game.audio.locked) return;
  const lastPlayed = playedAt.get(name) ?? -Infinity;
  if (performance.now() - lastPlayed < restMs) return;
  playedAt.set(name, performance.now());
  void foundry.audio.AudioHelper.play({ src: `systems/${SYSTEM_ID}/assets/sounds/${name}.wav`, volume: 0.6 }, false);
}

/** Plays core's sound of dice on this screen. */
export function playDiceSound(): void {
  if (!game.audio.locked) void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.dice }, false);
}
