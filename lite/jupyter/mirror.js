// Python reaches the pupil's files through a service worker, and plain HTTP has none. There it
// works on a copy: it gets what is new before a cell runs, and what it wrote is saved afterwards.

/** @import { Contents } from "@jupyterlab/services" */
/** @import { Changes, Given } from "./worker/mirror.js" */
import { PathExt } from "@jupyterlab/coreutils";
import { notify } from "./notice.js";
import { bytesOf } from "./work/typing.js";
import { fileOf } from "./work/zip.js";

export class Mirror {
  #worker;
  #contents;
  /** @type {string | undefined} */
  #start;
  /** When each file that Python has was last saved. @type {Map<string, string>} */
  #copied = new Map();
  #queue = Promise.resolve();

  /** @param {Worker} worker @param {Contents.IManager} contents @param {string} folder  the notebook's */
  constructor(worker, contents, folder) {
    this.#worker = worker;
    this.#contents = contents;
    this.#start = contents.localPath(folder);
  }

  /** Notebooks are left out, since they change with every key. */
  update() {
    return this.#inTurn(async () => {
      const listed = await this.#listed("");
      const files = listed.filter(({ type, path }) => type === "file" || this.#copied.has(path));
      const times = new Map(files.map((file) => [file.path, file.last_modified]));
      /** @type {Changes} */
      const changes = new Map();
      for (const path of this.#copied.keys()) if (!times.has(path)) changes.set(path, null);
      for (const [path, time] of times) {
        if (this.#copied.get(path) === time) continue;
        changes.set(path, bytesOf(await this.#contents.get(path, { content: true })));
      }
      const folders = listed.filter(({ type }) => type === "directory").map(({ path }) => path);
      const given = { start: this.#start, folders: ["", ...folders], changes };
      [this.#copied, this.#start] = [times, undefined];
      await this.#exchange(given);
    });
  }

  collect() {
    return this.#inTurn(() => this.#exchange({ folders: [], changes: new Map() }));
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    this.#queue = this.#queue.then(work).catch((error) => warn("Python's files", error));
    return this.#queue;
  }

  /** @param {string} folder @returns {Promise<Contents.IModel[]>} */
  async #listed(folder) {
    /** @type {Contents.IModel[]} */
    const items = (await this.#contents.get(folder, { content: true })).content;
    const folders = items.filter(({ type }) => type === "directory");
    return items.concat(...(await Promise.all(folders.map(({ path }) => this.#listed(path)))));
  }

  /** @param {Given} given */
  async #exchange(given) {
    const { port1, port2 } = new MessageChannel();
    this.#worker.postMessage({ mirror: given }, [port2]);
    /** @type {Changes | Error} */
    const written = await new Promise((got) => (port1.onmessage = ({ data }) => got(data)));
    port1.close();
    if (written instanceof Error) throw written;
    for (const [path, bytes] of written) {
      await this.#save(path, bytes).catch((error) => warn(path, error));
    }
  }

  /** @param {string} path @param {Uint8Array<ArrayBuffer> | null} bytes */
  async #save(path, bytes) {
    if (!bytes) {
      this.#copied.delete(path);
      return this.#contents.delete(path);
    }
    await this.#makeFolder(PathExt.dirname(path));
    // The drive puts a notebook in its bin when that is emptied.
    if (path.endsWith(".ipynb")) await this.#contents.save(path, { type: "file" });
    const saved = await this.#contents.save(path, await fileOf(path, bytes));
    this.#copied.set(path, saved.last_modified);
  }

  /** @param {string} path */
  async #makeFolder(path) {
    if (!path || (await this.#contents.get(path).catch(() => false))) return;
    await this.#makeFolder(PathExt.dirname(path));
    await this.#contents.save(path, { type: "directory", format: "json" });
  }
}

/** @param {string} what @param {Error} error */
function warn(what, error) {
  notify(`${what} could not be saved: ${error.message || "this computer has no room left"}.`, {
    stays: true,
  });
}
