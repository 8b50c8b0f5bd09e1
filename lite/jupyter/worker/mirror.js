// Python's copy of the pupil's files, where it cannot reach the files themselves: see `../mirror.js`.

/** @import { PyodideAPI } from "pyodide" */

/** @typedef {Map<string, Uint8Array<ArrayBuffer> | null>} Changes  by path; null if a file has gone */
/** @typedef {{start?: string, folders: string[], changes: Changes}} Given  `start` is a folder to work in */

const ROOT = "/drive/";

/** Answer the page's changes with those that Python has made since. @param {PyodideAPI} python */
export function mirrorFiles({ FS }) {
  /** @param {string} folder @returns {[string, string][]} each file, and what changes when it does */
  const stampsIn = (folder) =>
    FS.readdir(ROOT + folder).flatMap((/** @type {string} */ name) => {
      if (name === "." || name === "..") return [];
      const { mode, mtime, size } = FS.lstat(ROOT + folder + name);
      if (FS.isDir(mode)) return stampsIn(`${folder}${name}/`);
      return FS.isFile(mode) ? [[folder + name, `${Number(mtime)} ${size}`]] : [];
    });
  /** @type {Map<string, string>} */
  let before = new Map();

  /** @param {Given} given @returns {Changes} */
  function exchange({ start, folders, changes }) {
    for (const folder of ["", ...folders]) FS.mkdirTree(ROOT + folder);
    if (start !== undefined && folders.includes(start)) FS.chdir(ROOT + start);
    const now = new Map(stampsIn(""));
    /** @type {Changes} */
    const written = new Map();
    for (const path of new Set([...before.keys(), ...now.keys()])) {
      if (before.get(path) === now.get(path)) continue;
      const bytes = now.has(path) ? FS.readFile(ROOT + path) : null;
      written.set(path, /** @type {Uint8Array<ArrayBuffer> | null} */ (bytes));
    }
    for (const [path, bytes] of changes) {
      if (written.has(path)) continue;
      if (bytes) FS.writeFile(ROOT + path, bytes);
      else if (now.has(path)) FS.unlink(ROOT + path);
    }
    before = new Map(stampsIn(""));
    return written;
  }

  addEventListener("message", ({ data, ports: [port] }) => {
    if (!data.mirror) return;
    try {
      port.postMessage(exchange(data.mirror));
    } catch (error) {
      port.postMessage(new Error(/** @type {Error} */ (error).message));
    }
  });
}
