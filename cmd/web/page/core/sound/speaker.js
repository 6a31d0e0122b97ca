// Plays a game's sounds: those that its rules give as seeds, and the files that its art names.

import { bytesOf } from "../dom.js";
import { sampleRate, synthesize } from "./synth.js";

/** @import { Description, RoomEvent } from "../../puzzleroom/puzzleroom.js" */
/** @import { Store } from "../store.js" */

/** @typedef {"title" | "start_game" | "end_game" | "start_level" | "show_message" | "close_message" | "undo" | "restart"} Moment */

/** Seeds make loud sounds, and several may come at once. */
const seedVolume = 0.22;

export class Speaker {
  #store;
  #muted;
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Map<string, AudioBuffer>} */
  #bySeed = new Map();
  /** @type {Map<string, AudioBuffer>} */
  #byName = new Map();

  /** @param {Store} store It remembers whether the sound is off. */
  constructor(store) {
    this.#store = store;
    this.#muted = store.get("muted") === true;
    // Browsers allow sound only once the person has done something, and Safari only from within that event.
    for (const type of ["keydown", "pointerup", "touchend"]) addEventListener(type, () => this.#wake(), { capture: true });
  }

  get muted() {
    return this.#muted;
  }

  toggle() {
    this.#muted = !this.#muted;
    this.#store.jot("muted", this.#muted);
    if (this.#muted) this.#context?.suspend();
    else this.#wake();
  }

  /**
   * Decodes sound files. One in a format that this browser cannot read stays silent.
   * @param {Record<string, string>} files In base64, by the event or the moment that each is for.
   */
  async load(files) {
    const decoder = new OfflineAudioContext(1, 1, 44100);
    const decode = async (/** @type {[string, string]} */ [name, base64]) => this.#byName.set(name, await decoder.decodeAudioData(bytesOf(base64).buffer));
    await Promise.allSettled(Object.entries(files).map(decode));
  }

  /**
   * Plays the sounds of one frame, each once.
   * @param {RoomEvent[]} events
   */
  playEvents(events) {
    for (const type of new Set(events.map((event) => event.type))) this.#play(this.#byName.get(type));
    for (const seed of new Set(events.filter(({ type }) => type === "sound").map(({ text }) => text))) this.#playSeed(seed);
  }

  /**
   * @param {Moment} moment
   * @param {Description} about
   */
  playMoment(moment, about) {
    if (this.#byName.has(moment)) this.#play(this.#byName.get(moment));
    else this.#playSeed(/** @type {Record<string, string | undefined>} */ (about.sounds ?? {})[moment]);
  }

  /** @param {string | undefined} seed */
  #playSeed(seed) {
    if (!seed || this.#muted) return;
    if (!this.#bySeed.has(seed)) {
      const samples = synthesize(seed).map((sample) => sample * seedVolume);
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      this.#bySeed.set(seed, buffer);
    }
    this.#play(this.#bySeed.get(seed));
  }

  /** @param {AudioBuffer | undefined} buffer */
  #play(buffer) {
    if (!buffer || this.#muted) return;
    this.#wake(); // A gamepad sends no events.
    if (!this.#context) return;
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start();
  }

  #wake() {
    if (this.#muted || navigator.userActivation?.hasBeenActive === false) return;
    this.#context ??= new AudioContext();
    if (this.#context.state !== "running") this.#context.resume();
  }
}
