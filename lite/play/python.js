// The page's handle on the worker that runs Python.

/** @import { Intent } from "../../seasons/static/types.js" */
/** @import { Release, Shown } from "./types.js" */
import { Refusal } from "../../seasons/static/dialogs/dialogs.js";
import { received } from "../../seasons/static/sentences.js";
import { MemoryImage } from "./worker/caches.js";

/** @typedef {"unsupported" | "download" | "damaged" | "stopped"} Cause */
/**
 * @typedef {object} Listener
 * @property {(shown: Shown) => void} shown
 * @property {(loaded: number, total: number) => void} progress
 * @property {(cause: Cause, detail: string) => void} failed
 */

// A browser that kills a worker tells no one, so a long silence is the only sign.
const SECONDS_FOR_A_MOVE = 15;
const SECONDS_FOR_A_QUESTION = 120;
const MS_OF_HEAD_START = 200;

export class Python {
  /** Whether the browser's cache may hold a bad copy of a file, which a reload would use again. */
  mustDownloadAfresh = false;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, {resolve(answer: any): void, reject(error: Error): void}>} */
  #questions = new Map();
  /** @type {Map<string, Promise<any>>} */
  #answers = new Map();
  #asked = 0;
  #moveIsUnanswered = false;
  #silentSeconds = 0;
  #hasShown = false;
  /** @type {[Cause, string] | null} */
  #failure = null;
  /** @type {Listener | null} */
  #listener = null;

  /** @param {Release} release */
  constructor(release) {
    this.release = release;
    // Counting ticks, not reading a clock, leaves out the time that a phone spends asleep.
    setInterval(() => this.#checkSilence(), 1000);
  }

  /** @param {Listener} listener  it hears at once of a failure that came before it */
  listen(listener) {
    this.#listener = listener;
    if (this.#failure) listener.failed(...this.#failure);
  }

  /** @returns {Promise<unknown>} when the worker runs, or has had its chance to */
  start() {
    this.#answers.clear(); // Those that a failed worker owed will never come.
    this.#failure = null;
    this.#hasShown = false;
    this.#silentSeconds = 0;
    if (typeof WebAssembly !== "object")
      return Promise.resolve(this.#fail("unsupported", "No WebAssembly"));
    this.#worker = new Worker(new URL("./worker/main.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#receive(received(JSON.parse(data)));
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#lose(event.message ?? "The worker did not load");
    };
    this.#worker.postMessage({
      ...this.release,
      cache: this.mustDownloadAfresh ? "reload" : "default",
    });
    return new Promise((resolve) => {
      this.#worker?.addEventListener("message", resolve, { once: true });
      setTimeout(resolve, MS_OF_HEAD_START);
    });
  }

  /** @param {Intent} intent */
  send(intent) {
    this.#moveIsUnanswered ||= "id" in intent; // Only these are sure of an answer.
    this.#worker?.postMessage(JSON.stringify({ intent }));
  }

  /**
   * Ask one of host.py's questions. If the worker fails, the answer never comes: the page then
   * offers a retry, which starts afresh.
   * @param {string} ask @param {unknown} [argument]
   * @returns {Promise<any>}
   */
  ask(ask, argument) {
    return new Promise((resolve, reject) => {
      const id = ++this.#asked;
      if (!this.#worker) return;
      this.#questions.set(id, { resolve, reject });
      this.#worker.postMessage(JSON.stringify({ id, ask, argument }));
    });
  }

  /** For a question whose answer never changes. @param {string} ask @param {string} argument */
  askOnce(ask, argument) {
    const answer = this.#answers.get(`${ask} ${argument}`) ?? this.ask(ask, argument);
    this.#answers.set(`${ask} ${argument}`, answer);
    return answer;
  }

  /** @param {any} message */
  #receive(message) {
    this.#silentSeconds = 0;
    if ("failure" in message) this.#fail(message.failure, message.detail);
    else if ("loaded" in message) this.#listener?.progress(message.loaded, message.total);
    else if ("state" in message) {
      this.#moveIsUnanswered = false;
      this.#hasShown = true;
      this.#listener?.shown(message);
    } else {
      const question = this.#questions.get(message.id);
      this.#questions.delete(message.id);
      if ("refusal" in message) question?.reject(new Refusal(message.refusal));
      else question?.resolve(message.answer);
    }
  }

  #checkSilence() {
    const waiting = this.#worker && (this.#moveIsUnanswered || this.#questions.size > 0);
    this.#silentSeconds = waiting ? this.#silentSeconds + 1 : 0;
    const limit = this.#questions.size ? SECONDS_FOR_A_QUESTION : SECONDS_FOR_A_MOVE;
    if (this.#silentSeconds >= limit) this.#lose(`No answer for ${limit} seconds`);
  }

  /** @param {string} detail */
  #lose(detail) {
    this.#fail(this.#hasShown ? "stopped" : "download", detail);
  }

  /** @param {Cause} cause @param {string} detail */
  #fail(cause, detail) {
    this.#worker?.terminate();
    this.#worker = null;
    this.#questions.clear();
    this.#moveIsUnanswered = false;
    this.mustDownloadAfresh = cause === "damaged";
    new MemoryImage(this.release.archive).forget(); // It may be to blame.
    this.#failure = [cause, detail];
    this.#listener?.failed(cause, detail);
  }
}
