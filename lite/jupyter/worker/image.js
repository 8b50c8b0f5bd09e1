// Where a notebook's Python keeps its image. That is IndexedDB, since plain HTTP has no caches.
// Python's files are not in its memory, and unpacking them again would take as long as waking.

/** @import { PyodideAPI } from "pyodide" */
import { createStore, getMany, setMany } from "idb-keyval";
import { pack, unpack } from "../../shared/worker/image.js";

/** @typedef {{folders: string[], sizes: [string, number][], contents: Blob}} Files */

const MS_BEFORE_SAVING = 2500; // The first cell and the first move come first.
const ROOM_FOR_WORK = 200e6;

/** @param {string} home */
const storeFor = (home) => createStore(`seasons-python ${home}`, "image");

/** @param {string} home @param {string} name  of the release's Python */
export async function hasImage(home, name) {
  try {
    return (await getMany(["name"], storeFor(home)))[0] === name;
  } catch {
    return false; // A frame on another site may have no storage.
  }
}

/** There is one for each site, so a release's image takes the place of the last one's. */
export class KernelImage {
  /** @type {Files | undefined} */
  #files;
  /** @type {Promise<ArrayBuffer> | undefined} */
  #contents;

  /** @param {string} home @param {string} name */
  constructor(home, name) {
    this.home = home;
    this.name = name;
  }

  async read() {
    try {
      const [name, saved] = await getMany(["name", "saved"], storeFor(this.home));
      if (name !== this.name) return undefined;
      this.#files = saved.files;
      this.#contents = this.#files?.contents.arrayBuffer();
      this.#contents?.catch(() => {}); // That leads to a plain boot, when it is awaited.
      return unpack(saved.memory, saved.size);
    } catch {
      return undefined;
    }
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  async write(bytes) {
    await new Promise((wake) => setTimeout(wake, MS_BEFORE_SAVING));
    try {
      const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
      if (quota - usage < ROOM_FOR_WORK) return;
      const saved = { memory: pack(bytes), size: bytes.length, files: this.#files };
      await setMany(Object.entries({ name: this.name, saved }), storeFor(this.home));
    } catch {
      // With no storage, or no room, the next start is a plain boot too.
    }
    this.#files = undefined;
  }

  /** @param {PyodideAPI} python @param {string[]} roots */
  collectFiles({ FS }, roots) {
    const folders = [...roots];
    /** @type {[string, Uint8Array<ArrayBuffer>][]} */
    const files = [];
    for (const folder of folders) {
      for (const name of FS.readdir(folder)) {
        if (name === "." || name === "..") continue;
        const path = `${folder}/${name}`;
        if (FS.isDir(FS.stat(path).mode)) folders.push(path);
        else files.push([path, /** @type {Uint8Array<ArrayBuffer>} */ (FS.readFile(path))]);
      }
    }
    const contents = new Blob(files.map(([, bytes]) => bytes));
    this.#files = { folders, sizes: files.map(([path, bytes]) => [path, bytes.length]), contents };
  }

  /** @param {PyodideAPI} python */
  async restoreFiles({ FS }) {
    const contents = await this.#contents;
    if (!this.#files || !contents) throw new Error("the image has no files");
    for (const folder of this.#files.folders) FS.mkdirTree(folder);
    let from = 0;
    for (const [path, size] of this.#files.sizes) {
      const file = FS.open(path, "w");
      FS.write(file, new Uint8Array(contents, from, size), 0, size, 0, true);
      FS.close(file);
      from += size;
    }
  }
}
