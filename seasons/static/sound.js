// Quiet sounds, made on the spot. They are off until the player asks for them.

/** @import { TableState } from "./types.js" */

/** Semitones above the lowest note. Any of a pentatonic scale's notes sound well together. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28];
const LOWEST_HZ = 294;

/** @type {AudioContext | undefined} Browsers allow a page only a few, so all tables share one. */
let audio;

export class Sound {
  on = false;

  /** Browsers start sound only during a touch or a key press, so call this from one. */
  wake() {
    if (!this.on) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  }

  /**
   * A tap for a move, a chime that climbs as a foundation fills, and a run of notes for a win.
   * @param {TableState} before @param {TableState} now
   */
  moved(before, now) {
    const risen = now.places.find(
      (place, index) => place.kind === "foundation" && place.count > before.places[index]?.count,
    );
    if (now.won) [0, 2, 3, 5, 7, 8, 10].forEach((step, index) => this.#chime(step, 0.11 * index));
    else if (risen) this.#chime(risen.count - 1, 0);
    else this.#note(170, 0, 0.07);
  }

  /** @param {number} step @param {number} delay */
  #chime(step, delay) {
    this.#note(LOWEST_HZ * 2 ** (SCALE[step] / 12), delay, 0.6);
  }

  /** @param {number} frequency @param {number} delay @param {number} seconds */
  #note(frequency, delay, seconds) {
    if (!this.on || audio?.state !== "running") return;
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0, start);
    level.gain.linearRampToValueAtTime(0.07, start + 0.005);
    level.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
