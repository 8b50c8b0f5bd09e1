// A browser with several tabs, for the desk's own drive and drafts. Only its storage is made up.

import { YNotebook } from "@jupyter/ydoc";
import { PageConfig } from "@jupyterlab/coreutils";
import { Draft } from "../../lite/jupyter/work/draft.js";
import { DeskDrive } from "../../lite/jupyter/work/drive.js";
import { putOnScreen, typingOnScreen } from "../../lite/jupyter/work/typing.js";

export const LESSON = "lesson.ipynb";
export const clock = { now: 1e12 };
Date.now = () => clock.now;

/** Before format 4.5, cells have no IDs. */
export function notebook(sources, minor = 5) {
  const cells = sources.map((source, index) => ({
    ...(minor < 5 ? {} : { id: `cell-${index}` }),
    cell_type: "code",
    source,
    metadata: {},
    outputs: [],
    execution_count: null,
  }));
  return { nbformat: 4, nbformat_minor: minor, metadata: {}, cells };
}

PageConfig.setOption("contentsAllJsonFile", "all.json");
globalThis.fetch = async (url) => {
  if (url.endsWith(LESSON)) return Response.json(notebook(["one", "two", "three"]));
  const isRoot = url.endsWith("contents/all.json");
  const listed = { name: LESSON, path: LESSON, type: "notebook", mimetype: "application/json" };
  return Response.json({ content: isRoot ? [listed] : [] });
};

export class Browser {
  tabs = [];
  isFull = false;
  #stores = new Map();
  #last = Promise.resolve();

  /** @param {() => Promise<void>} pause  comes before each use of storage */
  constructor(pause) {
    const notes = new Map();
    globalThis.localStorage = {
      get length() {
        return notes.size;
      },
      key: (index) => [...notes.keys()][index],
      getItem: (key) => notes.get(key) ?? null,
      setItem: (key, value) => notes.set(key, value),
      removeItem: (key) => notes.delete(key),
    };
    this.localforage = {
      createInstance: ({ name, storeName }) => this.#store(`${name}/${storeName}`, pause),
    };
  }

  #store(name, pause) {
    if (!this.#stores.has(name)) this.#stores.set(name, new Map());
    const items = this.#stores.get(name);
    const methods = {
      getItem: (key) => structuredClone(items.get(key) ?? null),
      setItem: (key, value) => {
        if (this.isFull) throw new DOMException("", "QuotaExceededError");
        return items.set(key, structuredClone(value)) && value;
      },
      removeItem: (key) => items.delete(key),
      keys: () => [...items.keys()],
      iterate: (visit) => items.forEach((value, key) => visit(structuredClone(value), key)),
      clear: () => items.clear(),
    };
    const slowly = ([name, method]) => [name, (...values) => pause().then(() => method(...values))];
    return Object.fromEntries(Object.entries(methods).map(slowly));
  }

  drive(askWhich, mayErase = async () => false) {
    const alone = (work) => {
      const turn = this.#last.then(work);
      this.#last = turn.catch(() => {});
      return turn;
    };
    return new DeskDrive({
      storageName: "desk",
      localforage: this.localforage,
      alone,
      askWhich,
      mayErase,
    });
  }
}

/** A tab with one notebook, which it reads, saves and follows as Jupyter does. */
export class Tab {
  clashes = 0;
  shown = new YNotebook();

  static async open(drive, path) {
    const tab = Object.assign(new Tab(), { drive, path });
    tab.shown.awareness.destroy(); // Its timer would keep the program running.
    tab.shown.fromJSON((await drive.get(path, { content: true, format: "json" })).content);
    drive.fileChanged.connect((_, { type, oldValue, newValue }) => {
      if (type !== "rename" || oldValue.path !== tab.path) return;
      tab.path = newValue.path;
      tab.draft.note();
    });
    tab.draft = new Draft(drive, {
      path: () => tab.path,
      isNotebook: true,
      read: () => typingOnScreen(tab.shown),
      write(typing, hasClash) {
        putOnScreen(tab.shown, typing);
        tab.clashes += hasClash;
      },
      save: () => drive.save(tab.path, { format: "json", content: tab.shown.toJSON() }),
    });
    await tab.draft.catchUp();
    return tab;
  }

  get sources() {
    return this.shown.cells.map((cell) => cell.getSource());
  }

  change(edit) {
    edit(this.shown);
    this.draft.note();
  }

  type(index, word) {
    this.change((shown) => shown.getCell(index).setSource(`${this.sources[index]} ${word}`));
  }

  close() {
    this.draft.note(0);
  }
}
