// Who is at this tab. Each pupil has a desk: storage of their own, for files and open notebooks.
// The first desk is JupyterLite's usual storage, and has no name until someone gives it one.

/** @import { ServiceManagerPlugin, Workspace } from "@jupyterlab/services" */
import { PageConfig } from "@jupyterlab/coreutils";
import { IDefaultDrive, IWorkspaceManager } from "@jupyterlab/services";
import { LiteWorkspaceManager } from "@jupyterlite/apputils";
import { ILocalForage } from "@jupyterlite/localforage";
import { Token, UUID } from "@lumino/coreutils";
import { Signal } from "@lumino/signaling";
import { createStore } from "idb-keyval";
import { make } from "../../../seasons/static/dom.js";
import { linkedGame, linkedPaths } from "../links.js";
import { ask, button, openDialog } from "../notice.js";
import { home, page } from "../site.js";
import { convertOldNotes, notesOf } from "./draft.js";
import { DeskDrive } from "./drive.js";

const FIRST = "first";
/** The console opens with code from a link, so it has no pupil's files. */
const CONSOLE = "console";
const NOBODY = "nobody";
const AT_THIS_TAB = `seasons-desk ${home}`;
const LONGEST_NAME = 80;
const MS_BETWEEN_TRIES = 1000;

export class Desk {
  /** @type {Signal<Desk, void>} */
  named = new Signal(this);
  #forage;

  /** @param {LocalForage} localforage @param {string} id @param {string} name */
  constructor(localforage, id, name) {
    this.#forage = localforage;
    this.id = id;
    this.name = name;
    const storageName = storageOf(id);
    this.drive = new DeskDrive({ storageName, localforage, alone, askWhich, mayErase });
    /** Reaches the other tabs at this desk. */
    this.tabs = new BroadcastChannel(storageName);
    this.tabs.addEventListener("message", ({ data }) => {
      if (data.isRemoved) this.leave();
      if (data.name) this.#callIt(data.name);
    });
    this.hasLeft = false;
  }

  /** @param {string} name */
  async rename(name) {
    this.#callIt(name);
    this.tabs.postMessage({ name });
    await this.#keepName();
  }

  /** On a full disk this tab holds the name until there is room, or later work would be nobody's. */
  async #keepName() {
    if (this.hasLeft) return;
    try {
      await namesIn(this.#forage).setItem(this.id, this.name);
      atThisTab.set(`${AT_THIS_TAB} ${this.id}`, "");
    } catch {
      atThisTab.set(`${AT_THIS_TAB} ${this.id}`, this.name);
      setTimeout(() => this.#keepName(), MS_BETWEEN_TRIES);
    }
  }

  /** @param {string} name */
  #callIt(name) {
    this.name = name;
    this.named.emit();
  }

  /** Ask again who is there. @param {string} [path]  to open for them */
  leave(path) {
    this.hasLeft = true;
    atThisTab.set(AT_THIS_TAB, NOBODY);
    location.assign(location.pathname + (path ? `?${new URLSearchParams({ path })}` : ""));
  }

  async remove() {
    this.hasLeft = true;
    this.tabs.postMessage({ isRemoved: true });
    const { storageName } = this.drive;
    await alone(async () => {
      await this.drive.clearStorage();
      await this.#forage.createInstance({ name: storageName, storeName: "statedb" }).clear();
      await namesIn(this.#forage).removeItem(this.id);
    });
    for (const [key] of notesOf(storageName)) localStorage.removeItem(key);
    atThisTab.set(`${storageName} default`, "");
  }
}

/** @param {string} id */
function storageOf(id) {
  const usual = `JupyterLite Storage - ${PageConfig.getOption("baseUrl")}`;
  return id === FIRST ? usual : `${usual} ${id}`;
}

/** Each desk's name, by its ID. @param {LocalForage} forage */
const namesIn = (forage) => forage.createInstance({ name: `seasons-desks ${home}` });

/** What lasts through a reload, and is not in a new tab. A frame may be denied even this. */
const atThisTab = {
  /** @param {string} key */
  get(key) {
    try {
      return sessionStorage.getItem(key);
    } catch {
      return null;
    }
  },
  /** @param {string} key @param {string} value */
  set(key, value) {
    try {
      sessionStorage.setItem(key, value);
    } catch {
      // Then a reload asks again.
    }
  },
};

const lockStore = createStore(`seasons-lock ${home}`, "lock");
/** @type {Promise<unknown>} */
let lastInLine = Promise.resolve();

/**
 * Plain HTTP has no locks. There, a transaction that is kept busy holds up all others.
 * @template T @param {() => Promise<T>} work @returns {Promise<T>}
 */
async function alone(work) {
  if (navigator.locks && page !== "repl") return navigator.locks.request(AT_THIS_TAB, work);
  const turn = lastInLine.then(async () => {
    let isOver = false;
    /** @param {IDBObjectStore} store */
    const hold = (store) =>
      new Promise((held) => {
        const again = () => {
          if (!isOver) store.count().onsuccess = () => held(again());
        };
        again();
      });
    await Promise.resolve()
      .then(() => lockStore("readwrite", hold))
      .catch(() => {}); // With no IndexedDB, no other tab has these files.
    return work().finally(() => (isOver = true));
  });
  lastInLine = turn.catch(() => {});
  return turn;
}

/** @param {string} path @param {string} free */
function askWhich(path, free) {
  const [name, other] = [path, free].map((one) => one.split("/").at(-1));
  const text = `If you keep both, this one is called “${other}”. A file that you replace goes to your deleted files.`;
  const labels = { both: "Keep both", replace: "Replace", cancel: "Cancel" };
  return ask(`There is already a “${name}”`, text, labels);
}

/** @param {string} path */
async function mayErase(path) {
  const text =
    "This computer has no room to keep it in your deleted files, so it could not be brought back.";
  const labels = { cancel: "Cancel", erase: "Delete for good" };
  return (await ask(`Delete “${path.split("/").at(-1)}” for good?`, text, labels)) === "erase";
}

/** @param {LocalForage} forage @returns {Promise<Desk>} */
async function chooseDesk(forage) {
  if (page === "repl") return new Desk(forage, CONSOLE, "");
  convertOldNotes(storageOf(FIRST), `${home.pathname}jupyter/`);
  /** @type {Map<string, string>} */
  const names = new Map();
  await namesIn(forage).iterate((/** @type {string} */ name, id) => void names.set(id, name));
  let id = atThisTab.get(AT_THIS_TAB) ?? "";
  const kept = new Map(names);
  const waiting = atThisTab.get(`${AT_THIS_TAB} ${id}`);
  if (waiting) names.set(id, waiting);
  if (id !== FIRST && !names.has(id)) {
    const files = forage.createInstance({ name: storageOf(FIRST), storeName: "files" });
    const bin = forage.createInstance({ name: `${storageOf(FIRST)} bin`, storeName: "bin" });
    const holdsWork =
      (await files.length()) > 0 ||
      notesOf(storageOf(FIRST)).length > 0 ||
      (await bin.length()) > 0;
    // A game from the play page is no lesson, and nobody here has been a pupil.
    const isPlain = names.size === 0 && (!holdsWork || linkedGame);
    if (holdsWork && !names.has(FIRST)) names.set(FIRST, "");
    id = isPlain ? FIRST : await askWho(names, await files.keys());
  }
  atThisTab.set(AT_THIS_TAB, id);
  const desk = new Desk(forage, id, names.get(id) ?? "");
  if (desk.name && desk.name !== kept.get(id)) await desk.rename(desk.name);
  return desk;
}

/**
 * @param {Map<string, string>} names  gains a new pupil's
 * @param {string[]} paths  of the first desk's files
 * @returns {Promise<string>} a desk's ID
 */
function askWho(names, paths) {
  return new Promise((give) => {
    const choose = (/** @type {string} */ id) => dialog.close(id);
    const notebooks = paths.filter((path) => path.endsWith(".ipynb")).slice(0, 3);
    const choices = [...names]
      .sort(([, one], [, other]) => one.localeCompare(other))
      .flatMap(([id, name]) => [
        button(name || "The work already here", () => choose(id)),
        name ? "" : make("small", {}, notebooks.map((path) => path.split("/").at(-1)).join(", ")),
      ]);
    const form = nameForm("Someone new? Your full name", "Start", (name, field) => {
      const isTaken = [...names.values()].some(
        (other) => other.localeCompare(name, undefined, { sensitivity: "accent" }) === 0,
      );
      if (isTaken) {
        field.setCustomValidity("That name is above. Press it if it is you, or else add to yours.");
        return field.reportValidity();
      }
      const id = UUID.uuid4();
      names.set(id, name);
      choose(id);
    });
    const note = "Each person has their own lessons. They stay in this browser.";
    const list = make("div", { className: "seasons-names" }, ...choices);
    const dialog = openDialog("Who is there?", make("p", {}, note), list, form);
    form.querySelector("input")?.focus(); // Or Enter would open the first pupil's work.
    dialog.addEventListener("close", () => {
      if (dialog.returnValue) return give(dialog.returnValue);
      give(askWho(names, paths)); // Escape is no answer.
    });
  });
}

/**
 * @param {string} label @param {string} action  the button's
 * @param {(name: string, field: HTMLInputElement) => unknown} use
 */
export function nameForm(label, action, use) {
  const field = make("input", { required: true, pattern: ".*\\S.*", autocomplete: "off" });
  field.maxLength = LONGEST_NAME;
  field.oninput = () => field.setCustomValidity("");
  const go = make("button", { className: "seasons-action" }, action);
  const form = make("form", {}, make("label", {}, `${label} `, field), go);
  form.onsubmit = (event) => {
    event.preventDefault();
    use(field.value.trim().replace(/\s+/g, " "), field);
  };
  return form;
}

/** Each tab comes back to its own notebooks, and a link opens only what it names. */
class TabWorkspaces extends LiteWorkspaceManager {
  #storageName;
  #isLinked = Boolean(linkedGame) || linkedPaths.length > 0;

  /** @param {string} storageName @param {LocalForage} localforage */
  constructor(storageName, localforage) {
    super({ storageName, localforage });
    this.#storageName = storageName;
  }

  /** @param {string} id @returns {Promise<Workspace.IWorkspace>} */
  async fetch(id) {
    if (this.#isLinked && id === "default") return { data: {}, metadata: { id } };
    const kept = atThisTab.get(`${this.#storageName} ${id}`);
    return kept ? JSON.parse(kept) : super.fetch(id);
  }

  /** @param {string} id @param {Workspace.IWorkspace} workspace */
  save(id, workspace) {
    this.#isLinked = false;
    atThisTab.set(`${this.#storageName} ${id}`, JSON.stringify(workspace));
    return super.save(id, workspace);
  }
}

/** @type {Token<Desk>} */
export const IDesk = new Token("seasons-desk:desk");

/** JupyterLab's services, and so the whole app, wait for the answer. @type {ServiceManagerPlugin<unknown>[]} */
export const deskPlugins = [
  {
    id: "seasons-desk:desk",
    requires: [ILocalForage],
    provides: IDesk,
    activate: (_, /** @type {ILocalForage} */ { localforage }) => chooseDesk(localforage),
  },
  {
    id: "seasons-desk:drive",
    autoStart: true,
    requires: [IDesk],
    provides: IDefaultDrive,
    activate: (_, /** @type {Desk} */ desk) => desk.drive,
  },
  {
    id: "seasons-desk:workspaces",
    autoStart: true,
    requires: [IDesk, ILocalForage],
    provides: IWorkspaceManager,
    activate: (_, /** @type {Desk} */ desk, /** @type {ILocalForage} */ { localforage }) =>
      new TabWorkspaces(desk.drive.storageName, localforage),
  },
];
