// A Python in a worker, in a frame that has an origin of its own and may reach no address.

/** @import { Image, Dispatch, Order } from "./types.js" */
import { downloads, optionalWheels, withheld } from "./runtime.js";

const START_SECONDS = 180;
const LONGEST_REPLY = 20_000_000;

export class TimedOut extends Error {}

export class Sandbox {
  /** Called when it speaks unasked. */
  onstray = () => {};
  #frame = document.createElement("iframe");
  #channel = new MessageChannel();
  #life;
  /** @type {((reason: unknown) => void) | undefined} */
  #fail;
  #end = () => this.#fail?.(this.#life.reason);

  /** @param {AbortSignal} signal  ends it */
  constructor(signal) {
    this.#life = signal;
    signal.addEventListener("abort", this.#end);
  }

  /**
   * @param {{image?: Image<Blob>, imageWithout?: string[]}} [how]
   * @param {Blob[]} [wheels]  in place of the usual ones
   */
  async start(how = {}, wheels) {
    const { frame, worker, runtime: usual } = await downloads();
    const runtime = { ...usual, wheels: wheels ?? usual.wheels };
    this.#life.throwIfAborted();
    this.#frame.sandbox.add("allow-scripts");
    // A sandboxed frame is given its text, since it cannot load an address from the offline copy.
    Object.assign(this.#frame, { hidden: true, srcdoc: frame });
    await new Promise((loaded) => {
      this.#frame.onload = loaded;
      document.body.append(this.#frame);
    });
    this.#frame.contentWindow?.postMessage(worker, "*", [this.#channel.port2]);
    const slow = new Error("Python did not start. Try an up-to-date Chrome, Edge or Firefox.");
    return this.ask({ runtime, ...how }, () => START_SECONDS * 1000).catch((error) => {
      throw this.#life.aborted ? error : Object.assign(slow, { cause: error });
    });
  }

  /**
   * One order at a time. Nothing that comes back is trusted to be what it should.
   * @param {Order} order
   * @param {() => number} [patience]  the milliseconds to wait, asked again at each pulse
   * @returns {Promise<unknown>}
   */
  ask(order, patience) {
    let timer = 0;
    return new Promise((resolve, reject) => {
      this.#life.throwIfAborted();
      this.#fail = reject;
      const wait = () => {
        clearTimeout(timer);
        if (!patience) return;
        if (patience() <= 0) reject(new TimedOut());
        timer = setTimeout(() => reject(new TimedOut()), Math.min(patience(), 2 ** 31 - 1));
      };
      this.#channel.port1.onmessage = ({ data }) => {
        if (data?.pulse) wait();
        else if (data?.failure) reject(new Error(String(data.failure)));
        else resolve(data?.answer);
      };
      wait();
      this.#channel.port1.postMessage(order);
    }).finally(() => {
      clearTimeout(timer);
      this.#channel.port1.onmessage = this.onstray;
    });
  }

  close() {
    this.#life.removeEventListener("abort", this.#end);
    this.#channel.port1.close();
    this.#frame.remove();
  }
}

/** @type {Promise<Image<Blob>> | undefined} */
let image;

/** Every notebook's Python wakes from one image, made in a sandbox that runs no notebook. */
export function notebookImage() {
  const make = async () => {
    const sandbox = new Sandbox(new AbortController().signal);
    const made = sandbox.start({ imageWithout: withheld }).finally(() => sandbox.close());
    const { memory, files, sizes } = /** @type {Image<ArrayBuffer>} */ (await made);
    return { memory: new Blob([memory]), files: new Blob([files]), sizes };
  };
  return (image ??= make().catch((error) => {
    image = undefined;
    throw error;
  }));
}

/** The Python that runs one notebook, and any that takes its place. */
export class NotebookPython {
  /** @type {Sandbox | undefined} */
  #sandbox;
  #signal;
  #limit = 0;
  #end = 0;

  /** @param {AbortSignal} signal  ends it */
  constructor(signal) {
    this.#signal = signal;
  }

  /**
   * Its reply, or null if it has ended; and whether its time ran out.
   * @param {Dispatch} dispatch @returns {Promise<[string | null, boolean]>}
   */
  async reply([order, newPython]) {
    if (newPython) await this.#start(...newPython);
    const patience = () => Math.min(this.#limit, this.#end - performance.now());
    try {
      const text = await this.#sandbox?.ask({ order }, patience);
      return [typeof text === "string" && text.length < LONGEST_REPLY ? text : null, false];
    } catch (error) {
      this.#signal.throwIfAborted();
      return [null, error instanceof TimedOut];
    }
  }

  /** @param {number} timeLimit @param {number} lifetime @param {boolean} needsNumPy */
  async #start(timeLimit, lifetime, needsNumPy) {
    this.close();
    const how = { image: await notebookImage() };
    this.#sandbox = new Sandbox(this.#signal);
    await this.#sandbox.start(how, needsNumPy ? await optionalWheels() : []);
    [this.#limit, this.#end] = [timeLimit * 1000, performance.now() + lifetime * 1000];
  }

  close() {
    this.#sandbox?.close();
  }
}
