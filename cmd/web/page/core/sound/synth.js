// Makes a short sound from a PuzzleScript seed. The seed's last digit names the family, and the digits before the last two choose within it.

export const sampleRate = 22050;

/**
 * @typedef {object} Note
 * @property {keyof typeof waves} wave
 * @property {number} hz
 * @property {number} seconds
 * @property {number} [slide] By the note's end its pitch has been multiplied by this.
 * @property {number} [vibrato] How far the pitch swings, as a share of itself.
 * @property {number} [fade] The share of the note during which it dies away. By default, most of it.
 * @property {number} [bright] From 0 to 1: less takes out more of the high frequencies.
 * @property {number} [loud] From 0 to 1.
 */

/** @typedef {(lowest: number, highest: number) => number} Between Draws a number. */

/** Each gives a sample from how far through its cycle the wave is, or from a random number that changes with the pitch. */
const waves = {
  /** @param {number} phase */
  square: (phase) => (phase < 0.5 ? 0.6 : -0.6),
  /** @param {number} phase */
  saw: (phase) => 0.8 * (1 - 2 * phase),
  /** @param {number} phase */
  sine: (phase) => Math.sin(2 * Math.PI * phase),
  /** @type {(phase: number, random: number) => number} */
  noise: (_, random) => random,
};

/** @type {(between: Between, ...choices: Note["wave"][]) => Note["wave"]} */
const oneOf = (between, ...choices) => choices[Math.floor(between(0, choices.length))];

/**
 * In the order of PuzzleScript's sound buttons.
 * @type {Record<string, (between: Between) => Note[]>}
 */
const families = {
  coin(between) {
    const hz = between(700, 1500);
    return [
      { wave: "square", hz, seconds: between(0.04, 0.09), fade: 0.05 },
      { wave: "square", hz: hz * between(1.25, 1.6), seconds: between(0.12, 0.3), fade: 1 },
    ];
  },
  laser: (between) => [{ wave: oneOf(between, "square", "saw", "sine"), hz: between(900, 2600), slide: between(0.08, 0.25), seconds: between(0.12, 0.3) }],
  explosion: (between) => [{ wave: "noise", hz: between(80, 420), slide: between(0.15, 0.6), seconds: between(0.3, 0.65), bright: between(0.3, 0.8), fade: 0.9 }],
  powerUp(between) {
    const [wave, hz, seconds] = [oneOf(between, "square", "saw"), between(220, 520), between(0.07, 0.12)];
    const rise = between(1.15, 1.35);
    return [0, 1, 2, 3].map((step) => ({ wave, hz: hz * rise ** step, slide: rise, seconds, fade: step === 3 ? 1 : 0.1 }));
  },
  hit: (between) => [{ wave: oneOf(between, "noise", "saw", "square"), hz: between(200, 800), slide: between(0.1, 0.3), seconds: between(0.07, 0.16) }],
  jump: (between) => [{ wave: "square", hz: between(220, 520), slide: between(1.8, 3), seconds: between(0.13, 0.28), bright: between(0.4, 1) }],
  blip: (between) => [{ wave: oneOf(between, "square", "saw"), hz: between(300, 1200), seconds: between(0.04, 0.09), fade: 0.4 }],
  // Games play this one at every step, so it is low and soft.
  push: (between) => [{ wave: "noise", hz: between(40, 200), slide: between(0.7, 1.8), seconds: between(0.08, 0.2), bright: between(0.08, 0.25), loud: 0.8 }],
  random: (between) => Array.from({ length: Math.floor(between(1, 4)) }, () => ({
    wave: oneOf(between, "square", "saw", "sine", "noise"),
    hz: 110 * 2 ** between(0, 3.5),
    slide: 2 ** between(-2, 1.5),
    vibrato: between(0, 0.25),
    seconds: between(0.08, 0.22),
  })),
  bird(between) {
    const chirp = { hz: between(1700, 3200), slide: 2 ** between(-0.6, 0.6), vibrato: between(0.02, 0.12), seconds: between(0.05, 0.11), loud: 0.6 };
    return Array.from({ length: Math.floor(between(1, 4)) }, () => ({ ...chirp, wave: "sine", hz: chirp.hz * between(0.95, 1.1) }));
  },
};

/** @param {string} seed In decimal. */
const familyOf = (seed) => Object.keys(families)[Number(seed.at(-1)) || 0];

/**
 * Returns the same samples for the same seed.
 * @param {string} seed In decimal.
 */
export function synthesize(seed) {
  const between = generatorFor(seed.slice(0, -2));
  return Float32Array.from(families[familyOf(seed)](between).flatMap((note) => samplesOf(note, between)));
}

/**
 * A linear congruential generator, of which only the well-mixed upper bits matter.
 * @param {string} digits
 * @returns {Between}
 */
function generatorFor(digits) {
  let state = 1;
  /** @param {number} added */
  const stir = (added) => (state = (Math.imul(state ^ (state >>> 15), 1664525) + added) >>> 0);
  for (const char of `${digits}...`) stir(char.charCodeAt(0));
  return (lowest, highest) => lowest + ((highest - lowest) * stir(1013904223)) / 2 ** 32;
}

/**
 * @param {Note} note
 * @param {Between} between
 */
function samplesOf({ wave, hz, seconds, slide = 1, vibrato = 0, fade = 0.7, bright = 0.85, loud = 1 }, between) {
  const [attackSamples, vibratoHz, noiseStepsPerCycle] = [40, 28, 16];
  const length = Math.round(seconds * sampleRate);
  let [cycles, noiseStep, random, filtered] = [0, -1, 0, 0];
  return Array.from({ length }, (_, index) => {
    const share = index / length;
    const swing = 1 + vibrato * Math.sin((2 * Math.PI * vibratoHz * index) / sampleRate);
    cycles += (hz * slide ** share * swing) / sampleRate;
    if (Math.floor(cycles * noiseStepsPerCycle) !== noiseStep) {
      noiseStep = Math.floor(cycles * noiseStepsPerCycle);
      random = between(-1, 1);
    }
    filtered += bright * (waves[wave](cycles % 1, random) - filtered);
    return filtered * loud * Math.min(index / attackSamples, (1 - share) / fade, 1);
  });
}
