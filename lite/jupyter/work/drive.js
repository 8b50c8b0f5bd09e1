// One pupil's files. Nothing here writes over one: what is deleted or replaced goes to a bin.

/** @import { Contents } from "@jupyterlab/services" */
import { PathExt } from "@jupyterlab/coreutils";
import { BrowserStorageDrive } from "@jupyterlite/services";
import { UUID } from "@lumino/coreutils";
import { moveNotes } from "./draft.js";
import { bytesOf, typingInNotebook, wordsOf } from "./typing.js";

/**
 * @typedef {object} Surroundings
 * @property {string} storageName
 * @property {LocalForage} localforage
 * @property {<T>(work: () => Promise<T>) => Promise<T>} alone  keeps every tab's other work waiting
 * @property {(path: string, free: string) => Promise<string>} askWhich  "both", "replace", or else neither
 * @property {(path: string) => Promise<boolean>} mayErase  asked if the bin has no room for it
 */

/** @typedef {Pick<Contents.IModel, "format" | "content"> & Partial<Contents.IModel>} File */
/** @typedef {{file: Contents.IModel, time: number}} Binned */

/** A program may delete a file many times over. Notebooks stay until the pupil says. */
const DAYS_IN_BIN = 30;

export class DeskDrive extends BrowserStorageDrive {
  #askWhich;
  #mayErase;
  #bin;
  #folderOnTheMove = "";

  /** @param {Surroundings} surroundings */
  constructor({ storageName, localforage, alone, askWhich, mayErase }) {
    super({ storageName, localforage });
    this.storageName = storageName;
    /** @type {Surroundings["alone"]} */
    this.alone = (work) => alone(work).catch(explained);
    this.#askWhich = askWhich;
    this.#mayErase = mayErase;
    this.#bin = localforage.createInstance({ name: `${storageName} bin`, storeName: "bin" });
  }

  /** The pupil's copy, where `get` might give the published file. @param {string} path @returns {Promise<Contents.IModel | null>} */
  async own(path) {
    return (await this.storage).getItem(path);
  }

  /** All but the folders. */
  async ownFiles() {
    /** @type {Contents.IModel[]} */
    const files = [];
    await (
      await this.storage
    ).iterate((/** @type {Contents.IModel} */ file, path) => {
      if (file.type !== "directory") files.push({ ...file, path });
    });
    return files;
  }

  /** @param {string} path */
  isTaken(path) {
    return this.get(path).then(Boolean, () => false);
  }

  /** @param {string} path */
  async freePath(path) {
    let number = 1;
    while (await this.isTaken(numbered(path, number))) number += 1;
    return numbered(path, number);
  }

  /** @param {string} from @param {string} to @returns {Promise<Contents.IModel>} */
  async rename(from, to) {
    // JupyterLite moves a folder's contents by this same call.
    if (this.#folderOnTheMove && from.startsWith(this.#folderOnTheMove)) {
      return super.rename(from, to);
    }
    if (from === to) return this.get(from);
    if (to.includes("%")) throw new Error("A file's name cannot have % in it here.");
    if (to.startsWith(`${from}/`)) throw new Error("A folder cannot go inside itself.");
    // To drop a folder, Jupyter renames an empty one, and uses the one that is there if that fails.
    if ((await this.isTaken(to)) && (await this.#isEmptyFolder(from))) {
      throw new Error(`There is already a ${to}.`);
    }
    const renamed = await this.#takingName(to, async (path) => {
      this.#folderOnTheMove = `${from}/`;
      const moved = await super.rename(from, path).finally(() => (this.#folderOnTheMove = ""));
      moveNotes(this.storageName, from, path);
      return moved;
    });
    return renamed ?? this.get(from);
  }

  /** Add a file that the pupil has chosen. @param {string} path @param {File} file */
  upload(path, file) {
    return this.#takingName(usable(path), (free) => this.#put(free, file));
  }

  /** Add a file under the first free name. @param {string} path @param {File} file */
  addBeside(path, file) {
    return this.alone(async () => this.#put(await this.freePath(path), file));
  }

  /**
   * Put back a file that was elsewhere. If the name has other work, the newer of the two gets it.
   * @param {string} wanted @param {File} file
   * @returns {Promise<"same" | "added" | "both">}
   */
  bringBack(wanted, file) {
    return this.alone(() => this.#bringBack(usable(wanted), file));
  }

  /** @param {string} path @param {File} file */
  async #bringBack(path, file) {
    const here = await this.own(path);
    for (let number = 1, kept = here; kept; kept = await this.own(numbered(path, ++number))) {
      if (isSameWork(kept, file)) return "same";
    }
    if (!here) {
      const published = await this.get(path).catch(() => undefined);
      await this.#put(published?.type === "directory" ? await this.freePath(path) : path, file);
      return "added";
    }
    const isNewer = here.type !== "directory" && (file.last_modified ?? "") > here.last_modified;
    await this.#put(await this.freePath(path), isNewer ? here : file);
    if (isNewer) await this.#put(path, file);
    return "both";
  }

  /** JupyterLite counts its untitled files, and never looks at those that came another way. @param {Contents.ICreateOptions} [options] */
  newUntitled(options) {
    return this.alone(async () => {
      const kind = ["notebook", "directory"].find((one) => one === (options?.type ?? "notebook"));
      const paths = await (await this.storage).keys();
      const numbers = paths.map((path) => /(?:^|\/)untitled(?: folder)?(\d*)(?:\.|$)/i.exec(path));
      const last = Math.max(-1, ...numbers.map((found) => (found ? Number(found[1]) : -1)));
      await (await this.counters).setItem(kind ?? "file", last);
      return super.newUntitled(options);
    });
  }

  /** Python empties a file that it opens for writing. @param {string} path @param {Partial<Contents.IModel>} [file] */
  async save(path, file) {
    const isEmptied = path.endsWith(".ipynb") && !file?.content && (await this.own(path))?.content;
    if (isEmptied) await this.#copyToBin(path);
    return super.save(path, file);
  }

  /** @param {string} path @param {string} folder */
  copy(path, folder) {
    return this.alone(() => super.copy(path, folder));
  }

  /** @param {string} path */
  async delete(path) {
    try {
      await this.alone(() => this.#throwAway(path));
    } catch (error) {
      if (!isFull(error)) throw error;
      if (await this.#mayErase(path)) await this.alone(() => super.delete(path));
    }
  }

  /** Jupyter makes one as it opens a notebook, and starts no Python if that fails. @param {string} path */
  createCheckpoint(path) {
    const none = { id: "", last_modified: new Date().toISOString() };
    return super.createCheckpoint(path).catch(() => none);
  }

  /** @param {string} path @param {string} checkpoint */
  restoreCheckpoint(path, checkpoint) {
    return this.alone(async () => {
      await this.#copyToBin(path);
      await super.restoreCheckpoint(path, checkpoint);
    });
  }

  /** What is in the bin, by key, the latest first. @returns {Promise<[string, Binned][]>} */
  async binned() {
    /** @type {[string, Binned][]} */
    const all = [];
    await this.#bin.iterate((/** @type {Binned} */ item, key) => void all.push([key, item]));
    return all.sort(([, one], [, other]) => other.time - one.time);
  }

  /** @param {string} key @returns {Promise<string | undefined>} the file's path now */
  undelete(key) {
    return this.alone(async () => {
      /** @type {Binned | null} */
      const item = await this.#bin.getItem(key);
      if (!item) return undefined;
      const { path } = item.file;
      const free = (await this.own(path)) ? await this.freePath(path) : path;
      await this.#put(free, item.file);
      await this.#bin.removeItem(key);
      return free;
    });
  }

  emptyBin() {
    return this.#bin.clear();
  }

  async tidyBin() {
    for (const [key, { file, time }] of await this.binned()) {
      const isOld = Date.now() - time > DAYS_IN_BIN * 86_400_000;
      if (isOld && file.type !== "notebook") await this.#bin.removeItem(key);
    }
  }

  async clearStorage() {
    await Promise.all([super.clearStorage(), this.emptyBin()]);
  }

  /**
   * @param {string} path @param {(free: string) => Promise<Contents.IModel>} take
   * @returns {Promise<Contents.IModel | undefined>} nothing if the pupil thinks better of it
   */
  async #takingName(path, take) {
    const free = await this.freePath(path);
    const choice = free === path ? "both" : await this.#askWhich(path, free);
    if (choice !== "both" && choice !== "replace") return undefined;
    return this.alone(async () => {
      if (choice === "both") return take(await this.freePath(path));
      await this.#throwAway(path);
      return take(path);
    });
  }

  /** @param {string} path */
  async #isEmptyFolder(path) {
    const { type } = await this.get(path);
    return type === "directory" && !(await this.get(path, { content: true })).content.length;
  }

  /** @param {string} path */
  async #throwAway(path) {
    await this.#copyToBin(path);
    await super.delete(path);
  }

  /** @param {string} path  of a file or a folder */
  async #copyToBin(path) {
    for (const key of await (await this.storage).keys()) {
      const file = (key === path || key.startsWith(`${path}/`)) && (await this.own(key));
      if (!file || file.type === "directory") continue;
      await this.#bin.setItem(UUID.uuid4(), { file: { ...file, path: key }, time: Date.now() });
    }
  }

  /** @param {string} path @param {File} file @returns {Promise<Contents.IModel>} */
  async #put(path, { format, content, last_modified }) {
    const parts = path.split("/");
    for (let depth = 1; depth < parts.length; depth += 1) {
      const folder = parts.slice(0, depth).join("/");
      const found = await this.get(folder).catch(() => undefined);
      if (!found) await this.save(folder, { type: "directory", format: "json" });
      else if (found.type !== "directory")
        return this.#put(await this.freePath(parts.join(" ")), { format, content });
    }
    const saved = await this.save(path, { type: "file", format, content });
    return last_modified ? (await this.storage).setItem(path, { ...saved, last_modified }) : saved;
  }
}

/** @param {unknown} error */
const isFull = (error) => error instanceof DOMException && error.name === "QuotaExceededError";

/** The browser gives no words with a full disk. @param {Error} error @returns {never} */
function explained(error) {
  if (!isFull(error)) throw error;
  throw new DOMException("this computer has no room left", error.name);
}

/** `a.ipynb`, then `a (2).ipynb`. @param {string} path @param {number} number */
function numbered(path, number) {
  const stem = path.slice(0, path.length - PathExt.extname(path).length);
  return number === 1 ? path : `${stem} (${number})${path.slice(stem.length)}`;
}

/** JupyterLite cannot open a file that has one of these in its name. @param {string} path */
const usable = (path) => path.replace(/[%:\\]/g, "_");

/** @param {File} one @param {File} other */
function isSameWork(one, other) {
  const [first, second] = [one, other].map((file) => {
    const typing = file.type === "notebook" && typingInNotebook(file);
    return typing ? wordsOf(typing) : new TextDecoder("latin1").decode(bytesOf(file));
  });
  return one.type !== "directory" && first === second;
}
