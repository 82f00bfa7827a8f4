import { SYSTEM_ID } from "./system";

const playedAt = new Map<string, number>();

/** Plays one of our sounds on this screen, once for a burst. Before the page's first gesture it would play late. */
export function playSound(name: string, restMs: number): void {
  if (game.audio.locked || performance.now() - (playedAt.get(name) ?? -Infinity) < restMs) return;
  playedAt.set(name, performance.now());
  void foundry.audio.AudioHelper.play({ src: `systems/${SYSTEM_ID}/assets/sounds/${name}.wav`, volume: 0.6 }, false);
}

/** Plays core's sound of dice on this screen. */
export function playDiceSound(): void {
  if (!game.audio.locked) void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.dice }, false);
}
