// The time that a game has taken, for those who like to see it.

/** @import { TableState } from "./types.js" */

/** A longer pause between two moves is time away from the game. */
export const MOST_SECONDS_A_MOVE = 120;

export class Clock {
  #seconds = 0;
  #movedAt = 0;
  #isRunning = false;
  /** @type {TableState | null} */
  #state = null;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;

  /** @param {HTMLElement} element @param {AbortSignal} signal */
  constructor(element, signal) {
    this.element = element;
    this.isOn = false;
    signal.addEventListener("abort", () => clearInterval(this.#timer));
  }

  /** @param {boolean} isOn */
  set isOn(isOn) {
    this.element.hidden = !isOn;
    clearInterval(this.#timer);
    if (isOn) this.#timer = setInterval(() => this.#draw(), 500);
    this.#draw();
  }

  /** @param {TableState} state @param {number} kept  the host's own count, which is the one that is stored */
  show(state, kept) {
    const [before, isSameGame] = [this.#state, this.#state?.round === state.round];
    this.#state = state;
    if (isSameGame && before?.moves === state.moves) return;
    this.#seconds = kept || (isSameGame ? this.#now() : 0);
    this.#movedAt = Date.now();
    this.#isRunning = !state.won;
    this.#draw();
  }

  #now() {
    const pause = this.#isRunning ? (Date.now() - this.#movedAt) / 1000 : 0;
    return this.#seconds + Math.min(pause, MOST_SECONDS_A_MOVE);
  }

  #draw() {
    if (!this.element.hidden) this.element.textContent = clockTime(Math.floor(this.#now()));
  }
}

/** As 4:07, or 1:04:07. @param {number} seconds */
export function clockTime(seconds) {
  const whole = Math.round(seconds);
  const parts = [whole / 3600, (whole / 60) % 60, whole % 60].map(Math.floor);
  const shown = parts[0] ? parts : parts.slice(1);
  return shown.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}
