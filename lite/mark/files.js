// The files that the teacher has dropped or chosen, and the lists that show them.

import { byId, make } from "../../seasons/static/dom.js";

const MAX_FILE_BYTES = 200e6;
const MAX_TOTAL_BYTES = 1000e6;

/**
 * @typedef {object} Chosen
 * @property {string} kind  what it was chosen as; empty for the class's work
 * @property {string} stamp  its size and date
 * @property {File} [file]  gone after a reload, when only host.py has what it held
 */

/** By their paths. @type {Map<string, Chosen>} */
export const chosen = new Map();

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Many students' files have the same name, and each must keep its row. @param {File} file */
export function choose(file, kind = "", path = file.webkitRelativePath || file.name) {
  const stamp = `${file.size} ${file.lastModified}`;
  if (kind === "marks" || kind === "class list")
    for (const [other, one] of chosen) if (one.kind === kind) chosen.delete(other);
  const isTaken = (/** @type {Chosen | undefined} */ one) =>
    one && (kind ? one.kind !== kind && one.stamp !== stamp : one.file || one.stamp !== stamp);
  let name = path;
  for (let copy = 2; isTaken(chosen.get(name)); copy += 1) name = `copy ${copy}/${path}`;
  chosen.set(name, { kind, stamp, file });
}

/** @param {DataTransfer} transfer */
export async function chooseDropped(transfer) {
  const items = [...transfer.items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  for (const { entry, file } of items) {
    if (entry?.isDirectory) await chooseEntry(entry);
    else if (file) choose(file);
  }
}

/** @param {FileSystemEntry} entry */
async function chooseEntry(entry) {
  if (entry.isFile) {
    const one = /** @type {FileSystemFileEntry} */ (entry);
    return choose(await new Promise((ok, fail) => one.file(ok, fail)), "", entry.fullPath.slice(1));
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((ok, fail) => reader.readEntries(ok, fail));
    if (!some.length) return;
    for (const inner of some) await chooseEntry(inner);
  }
}

/**
 * Give the files to host.py. Returns why any could not be used.
 * @param {import("./host.js").Host} host @returns {Promise<string[]>}
 */
export async function handOver(host) {
  /** @type {Record<string, string>} */
  const fresh = {};
  /** @type {string[][]} */
  const [kept, refusals] = [[], []];
  let room = MAX_TOTAL_BYTES;
  for (const [path, one] of [...chosen]) {
    const { file, kind } = one;
    let why = "";
    if (!file) kept.push(path);
    else if (file.size > MAX_FILE_BYTES)
      why = `the file is over ${MAX_FILE_BYTES / 1e6} MB. If it is a zip file, unpack it first`;
    else if ((room -= file.size) < 0) why = "too much at once: mark it in parts";
    else if (
      await host.put(path, file).then(
        () => true,
        () => false,
      )
    )
      fresh[path] = kind;
    else if (wasRead.has(file))
      kept.push(path); // It has been moved or changed since.
    else why = "it cannot be read";
    if (why) refusals.push(`${path}: ${why}`);
    else if (file) wasRead.add(file);
  }
  return [...refusals, ...(await host.call("read", fresh, kept))];
}

/** @type {WeakSet<File>} */
const wasRead = new WeakSet();

/**
 * @param {Record<string, string>} kinds  what each of the teacher's own files was taken for
 * @param {(path: string) => void} remove
 */
export function showChosen(kinds, remove) {
  byId("chosen").textContent = chosen.size ? `${counted(chosen.size, "file")} chosen.` : "";
  byId("clear").hidden = !chosen.size;
  const lines = [...chosen.keys()].map((path) => {
    const button = make("button", { type: "button" }, "×");
    button.setAttribute("aria-label", `Remove ${path}`);
    button.onclick = () => remove(path);
    return make("li", {}, button, path);
  });
  byId("chosen-files").replaceChildren(...lines);
  byId("recognised").textContent = Object.entries(kinds)
    .map(([path, kind]) => `${path}: ${kind}.`)
    .join(" ");
}

/** @param {Record<string, string>} reasons */
export function showLeftOut(reasons) {
  const section = byId("left-out");
  const lines = Object.entries(reasons).map(([file, why]) => make("li", {}, `${file}: ${why}`));
  section.hidden = !lines.length;
  section.querySelector("summary")?.replaceChildren(`${counted(lines.length, "file")} not marked`);
  section.querySelector("ul")?.replaceChildren(...lines);
}
