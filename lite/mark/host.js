// The page's side of host.py, which has a sandbox of its own and never runs a notebook.

/** @import { Dispatch } from "./types.js" */
import { notebookImage, NotebookPython, Sandbox } from "./sandbox.js";

export class Host {
  #sandbox = new Sandbox(new AbortController().signal);
  /** @type {Promise<unknown>} */
  #queue = this.#sandbox.start();

  constructor() {
    notebookImage().catch(() => {}); // It is made meanwhile, and tried again when it is needed.
  }

  /** @param {() => Promise<any>} ask */
  #inTurn(ask) {
    const answer = this.#queue.then(ask);
    this.#queue = this.#queue.then(() => answer.catch(() => {}));
    this.#queue.catch(() => {}); // A failed start is reported through `answer`.
    return answer;
  }

  /** @param {string} name @param {File} file */
  async put(name, file) {
    const bytes = await file.arrayBuffer();
    await this.#inTurn(() => this.#sandbox.ask({ file: `/home/pyodide/inbox/${name}`, bytes }));
  }

  /** @param {string} method @param {unknown[]} values @returns {Promise<any>} */
  async call(method, ...values) {
    const text = await this.#inTurn(() => this.#sandbox.ask({ method, values }));
    const { value, refusal } = JSON.parse(text);
    if (refusal) throw new Error(`${refusal[0].toUpperCase()}${refusal.slice(1)}.`);
    return value;
  }

  /**
   * Start some work, and carry its orders to the Python that runs the notebook.
   * @param {string} method @param {number} ticket @param {AbortSignal} signal
   */
  async complete(method, ticket, signal) {
    const python = new NotebookPython(signal);
    try {
      /** @type {Dispatch | null} */
      let dispatch = await this.call(method, ticket);
      while (dispatch)
        dispatch = await this.call("resume", ticket, ...(await python.reply(dispatch)));
    } finally {
      python.close();
    }
  }

  close() {
    this.#sandbox.close();
  }
}
