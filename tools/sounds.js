// `node tools/sounds.js` synthesises the sounds of assets/sounds.
import { writeFileSync } from "node:fs";

const RATE = 22_050;

/** A sine and a little of its octave, which rises in 12 ms and then dies away. */
function bell(time, hertz) {
  if (time < 0) return 0;
  const turn = 2 * Math.PI * hertz * time;
  return Math.min(1, time / 0.012) * Math.exp(-8 * time) * (Math.sin(turn) + 0.15 * Math.sin(2 * turn));
}

/** Wood on wood: overtones that are no harmonics, and are gone at once. */
function knock(time, hertz) {
  if (time < 0) return 0;
  const mode = (ratio, decay) => Math.exp(-decay * time) * Math.sin(2 * Math.PI * hertz * ratio * time);
  return Math.min(1, time / 0.001) * (mode(1, 38) + 0.5 * mode(2.76, 70) + 0.25 * mode(5.4, 120));
}

/** A tracker's ping: a pure tone that is gone at once, with a faint echo. */
function ping(time, hertz) {
  const tone = (since) =>
    since < 0 ? 0 : Math.min(1, since / 0.004) * Math.exp(-32 * since) * Math.sin(2 * Math.PI * hertz * since);
  return tone(time) + 0.18 * tone(time - 0.07);
}

/** A tracker's beeps, `rest` seconds apart, each over a low thump. */
function beeps(count, rest, hertz) {
  const level = (time) => {
    const since = time - rest * Math.min(Math.floor(time / rest), count - 1);
    return ping(since, hertz) + 0.5 * knock(since, 92);
  };
  return { seconds: rest * (count - 1) + 0.3, level };
}

const SOUNDS = {
  /** A countdown: two notes a tritone apart, twice. */
  countdown: {
    seconds: 1.1,
    level: (time) =>
      bell(time, 739.99) + bell(time - 0.18, 523.25) + bell(time - 0.42, 739.99) + bell(time - 0.6, 523.25),
  },
  /** The tray: two soft notes, a fifth apart. */
  chime: { seconds: 0.7, level: (time) => bell(time, 587.33) + bell(time - 0.11, 880) },
  /** A die that drops: three knocks, each lower and sooner, onto a low note. */
  drop: {
    seconds: 0.8,
    level: (time) => knock(time, 620) + knock(time - 0.13, 470) + knock(time - 0.22, 350) + bell(time - 0.22, 146.83),
  },
  // A tracker beeps sooner and higher as its nearest contact closes.
  "tracker-slow": beeps(3, 1, 880),
  "tracker-steady": beeps(4, 0.6, 1046.5),
  "tracker-fast": beeps(6, 0.36, 1244.5),
  "tracker-frantic": beeps(11, 0.18, 1480),
};

/** One channel of 16-bit PCM. */
function wave({ seconds, level }) {
  const samples = Buffer.alloc(2 * Math.round(RATE * seconds));
  for (let index = 0; index < samples.length / 2; index++) {
    const time = index / RATE;
    samples.writeInt16LE(Math.round(9000 * level(time) * Math.min(1, (seconds - time) / 0.1)), 2 * index);
  }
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
  return Buffer.concat([header, samples]);
}

for (const [name, sound] of Object.entries(SOUNDS))
  writeFileSync(new URL(`../assets/sounds/${name}.wav`, import.meta.url), wave(sound));
