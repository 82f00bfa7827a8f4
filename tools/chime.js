// `node tools/chime.js` writes the tray's sound: two soft notes, a fifth apart.
import { writeFileSync } from "node:fs";

const RATE = 22_050;
const SECONDS = 0.7;
const NOTES = [
  { start: 0, hertz: 587.33 },
  { start: 0.11, hertz: 880 },
];

/** A sine and a little of its octave, which rises in 12 ms and then dies away. */
function bell(time, hertz) {
  if (time < 0) return 0;
  const turn = 2 * Math.PI * hertz * time;
  return Math.min(1, time / 0.012) * Math.exp(-8 * time) * (Math.sin(turn) + 0.15 * Math.sin(2 * turn));
}

const samples = Buffer.alloc(2 * Math.round(RATE * SECONDS));
for (let index = 0; index < samples.length / 2; index++) {
  const time = index / RATE;
  const level = NOTES.reduce((sum, { start, hertz }) => sum + bell(time - start, hertz), 0);
  samples.writeInt16LE(Math.round(9000 * level * Math.min(1, (SECONDS - time) / 0.1)), 2 * index);
}

// A WAV header for one channel of 16-bit PCM.
const header = Buffer.from("RIFF....WAVEfmt ....................data....");
const words = {
  4: 36 + samples.length,
  16: 16,
  20: 0x1_0001,
  24: RATE,
  28: 2 * RATE,
  32: 0x10_0002,
  40: samples.length,
};
for (const [offset, word] of Object.entries(words)) header.writeUInt32LE(word, Number(offset));
writeFileSync(new URL("../assets/sounds/chime.wav", import.meta.url), Buffer.concat([header, samples]));
