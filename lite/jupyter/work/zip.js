// All of a pupil's work as one zip: each file at its path, and a list with the pupil's name.

/** @import { File } from "./drive.js" */
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { base64Of } from "../../../seasons/static/files.js";
import { bytesOf } from "./typing.js";

/** @typedef {{name: string, files: (File & {path: string})[]}} Work */
/** @typedef {{version: number, name: string, saved: Record<string, string | undefined>}} List */

const LIST = "seasons-work.json";
const VERSION = 1;
const LARGEST_MB = 200;
const LITTER = /(^|\/)(__MACOSX|Thumbs\.db|desktop\.ini|\.DS_Store|\._[^/]*|\.\.?)(\/|$)|\/$/;

/** A zip that was not made here, or is damaged. */
export class NotWork extends Error {}

/** @param {Work} work */
export function zipOf({ name, files }) {
  const saved = Object.fromEntries(files.map((file) => [file.path, file.last_modified]));
  const contents = Object.fromEntries(files.map((file) => [file.path, bytesOf(file)]));
  const list = strToU8(JSON.stringify({ version: VERSION, name, saved }, null, 1));
  return /** @type {Uint8Array<ArrayBuffer>} */ (zipSync({ ...contents, [LIST]: list }));
}

/** It may have been unpacked and zipped again, inside a folder. @param {Uint8Array} zip @returns {Promise<Work>} */
export async function workIn(zip) {
  /** @type {Map<string, number>} */
  const sizes = new Map();
  /** @param {(name: string, size: number) => boolean} wanted */
  function unzip(wanted) {
    try {
      return unzipSync(zip, { filter: ({ name, originalSize }) => wanted(name, originalSize) });
    } catch {
      throw new NotWork("it is not a zip, or it is damaged");
    }
  }
  unzip((name, size) => Boolean(LITTER.test(slashed(name)) || sizes.set(name, size)) && false);
  const lists = [...sizes.keys()].filter((name) => slashed(name).split("/").at(-1) === LIST);
  const [listed] = lists.sort((one, other) => one.length - other.length);
  if (!listed) throw new NotWork("it is not a zip from “Download all my work”");
  if ([...sizes.values()].reduce((sum, size) => sum + size) > LARGEST_MB * 1e6) {
    throw new Error(
      `it holds more than ${LARGEST_MB} MB. Unpack it, and upload the files that you need`,
    );
  }
  const root = listed.slice(0, -LIST.length);
  const { [listed]: text, ...contents } = unzip((name) => sizes.has(name) && name.startsWith(root));
  const list = listIn(strFromU8(text));
  const files = Object.entries(contents).map(async ([name, bytes]) => {
    const given = slashed(name.slice(root.length)).replace(/^\/+|\/(?=\/)/g, "");
    const path = respelt(given, Object.keys(list.saved));
    const time = list.saved[path];
    const last_modified = typeof time === "string" ? time : undefined;
    const file = await fileOf(path, /** @type {Uint8Array<ArrayBuffer>} */ (bytes));
    return { ...file, path, last_modified };
  });
  return { name: list.name, files: await Promise.all(files) };
}

/** @param {string} name */
const slashed = (name) => name.replaceAll("\\", "/");

/**
 * macOS and Windows do not say how they spell a name's accents, so it comes here as its bytes.
 * @param {string} name @param {string[]} listed  the paths as they were downloaded
 */
function respelt(name, listed) {
  try {
    return decodeURIComponent(escape(name)).normalize(); // UTF-8
  } catch {
    const blurred = (/** @type {string} */ path) => path.replace(/[^ -~]/g, "?");
    const alike = listed.filter((path) => blurred(path) === blurred(name));
    return alike.length === 1 ? alike[0] : name.normalize();
  }
}

/** @param {string} text @returns {List} */
function listIn(text) {
  let list;
  try {
    list = JSON.parse(text.trim());
  } catch {
    throw new Error(`its ${LIST} is damaged`);
  }
  if (list?.version > VERSION) throw new Error("it is from a newer version of this site");
  const name = typeof list?.name === "string" ? list.name : "";
  return { version: VERSION, name, saved: { ...list?.saved } };
}

/** @param {string} path @param {Uint8Array<ArrayBuffer>} bytes @returns {Promise<File>} */
export async function fileOf(path, bytes) {
  try {
    if (/\.ipynb$/i.test(path)) {
      const content = JSON.parse(new TextDecoder().decode(bytes));
      // Or the scripts in its outputs would run as it opens, whoever had written them.
      for (const cell of content.cells) delete cell.metadata?.trusted;
      return { type: "notebook", format: "json", content };
    }
  } catch {
    // Jupyter says what is wrong with it when it is opened.
  }
  return { type: "file", format: "base64", content: await base64Of(new Blob([bytes])) };
}
