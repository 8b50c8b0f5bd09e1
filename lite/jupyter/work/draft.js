// An open document's typing, kept safe from other tabs and from a page that closes.
//
// A save first takes in what other tabs have saved. It takes a moment, which a closing page does not
// get, so typing is also noted in `localStorage`, which is written at once, until it is saved.

/** @import { Contents } from "@jupyterlab/services" */
/** @import { DeskDrive } from "./drive.js" */
/** @import { Typing } from "./typing.js" */
import { UUID } from "@lumino/coreutils";
import { fileWith, merge, textOf, textTyping, typingInNotebook } from "./typing.js";

/**
 * @typedef {object} Document
 * @property {() => string} path
 * @property {boolean} isNotebook
 * @property {() => Typing} read
 * @property {(typing: Typing, hasClash: boolean) => void} write
 * @property {() => Promise<unknown>} save
 */

/**
 * @typedef {object} Note  of typing that is not saved
 * @property {string} desk  the name of its storage
 * @property {string} path
 * @property {Typing} [base]  as last saved
 * @property {Typing} mine
 * @property {number} time  0 once its page has closed
 */

const PREFIX = "seasons-typing ";
/** A page that is alive has saved its typing by then. */
const ABANDONED_MS = 5000;

const isAbandoned = (/** @type {number} */ time) => Date.now() - time > ABANDONED_MS;

export class Draft {
  #key = PREFIX + UUID.uuid4();
  #drive;
  #document;
  /** What the file held when this tab last read or wrote it. */
  #base;

  /** @param {DeskDrive} drive @param {Document} document  just read from its file */
  constructor(drive, document) {
    this.#drive = drive;
    this.#document = document;
    this.#base = document.read();
  }

  get isSaved() {
    return JSON.stringify(this.#document.read()) === JSON.stringify(this.#base);
  }

  /** Call it at each change. @param {number} [time] */
  note(time = Date.now()) {
    if (this.isSaved) return this.discard();
    const [desk, path] = [this.#drive.storageName, this.#document.path()];
    /** @type {Note} */
    const note = { desk, path, base: this.#base, mine: this.#document.read(), time };
    try {
      localStorage.setItem(this.#key, JSON.stringify(note));
    } catch {
      this.discard(); // Storage is full, and an older note would clash with a later save.
    }
  }

  discard() {
    localStorage.removeItem(this.#key);
  }

  catchUp() {
    return this.#drive.alone(() => this.#takeIn());
  }

  save() {
    return this.#drive.alone(async () => {
      await this.#takeIn();
      const saving = this.#document.read();
      await this.#document.save();
      this.#base = saving;
      this.note();
    });
  }

  async #takeIn() {
    const file = await this.#drive.own(this.#document.path());
    const stored = file && this.#typingIn(file);
    if (stored) {
      const wasSaved = this.isSaved;
      this.#show(merge(this.#base, this.#document.read(), stored));
      // The file's own IDs may be missing, so its cells are taken as a merge would name them.
      this.#base = wasSaved ? this.#document.read() : merge(this.#base, this.#base, stored).merged;
    }
    for (const [key, { path, base, mine, time }] of notesOf(this.#drive.storageName)) {
      if (key === this.#key || !isAbandoned(time) || path !== this.#document.path()) continue;
      this.#show(merge(base ?? this.#document.read(), mine, this.#document.read()));
      localStorage.removeItem(key);
    }
    this.note();
  }

  /** @param {Contents.IModel} file */
  #typingIn(file) {
    return this.#document.isNotebook ? typingInNotebook(file) : textTyping(textOf(file));
  }

  /** @param {ReturnType<typeof merge>} outcome */
  #show({ merged, hasClash }) {
    const isNew = JSON.stringify(merged) !== JSON.stringify(this.#document.read());
    if (isNew) this.#document.write(merged, hasClash);
  }
}

/** @param {string} desk  the name of its storage @returns {[string, Note][]} by key */
export function notesOf(desk) {
  return keysFrom(PREFIX)
    .map(
      (key) => /** @type {[string, Note]} */ ([key, JSON.parse(localStorage.getItem(key) ?? "{}")]),
    )
    .filter(([, note]) => note.desk === desk);
}

/** Typing whose file another tab took away becomes a file again. @param {DeskDrive} drive */
export async function rescueNotes(drive) {
  for (const [key, { path, mine, time }] of notesOf(drive.storageName)) {
    if (!isAbandoned(time) || (await drive.isTaken(path))) continue;
    await drive.addBeside(path, fileWith(mine));
    localStorage.removeItem(key);
  }
}

/** @param {string} prefix */
function keysFrom(prefix) {
  const keys = Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at) ?? "");
  return keys.filter((key) => key.startsWith(prefix));
}

/** @param {string} desk @param {string} from @param {string} to  a file's or a folder's new path */
export function moveNotes(desk, from, to) {
  for (const [key, note] of notesOf(desk)) {
    if (note.path !== from && !note.path.startsWith(`${from}/`)) continue;
    localStorage.setItem(key, JSON.stringify({ ...note, path: to + note.path.slice(from.length) }));
  }
}

/** Release 3 noted only the typing, by its file's address. @param {string} desk @param {string} folder  JupyterLite's */
export function convertOldNotes(desk, folder) {
  const prefix = `seasons-unsaved ${folder}`;
  for (const key of keysFrom(prefix)) {
    const typed = JSON.parse(localStorage.getItem(key) ?? "[]");
    const mine = typeof typed === "string" ? textTyping(typed) : typed;
    const note = { desk, path: key.slice(prefix.length), mine, time: 0 };
    try {
      localStorage.setItem(PREFIX + UUID.uuid4(), JSON.stringify(note));
      localStorage.removeItem(key);
    } catch {
      // It waits for a visit on which there is room.
    }
  }
}
