// Work is saved a moment after each change, and before anything copies the file.

/** @import { ISharedFile, ISharedNotebook } from "@jupyter/ydoc" */
/** @import { JupyterFrontEnd } from "@jupyterlab/application" */
/** @import { DocumentRegistry } from "@jupyterlab/docregistry" */
/** @import { Desk } from "./desks.js" */
import { make } from "../../../seasons/static/dom.js";
import { button, notify, show } from "../notice.js";
import { wrapCommands } from "../site.js";
import { Draft } from "./draft.js";
import { putOnScreen, typingOnScreen } from "./typing.js";

const PAUSE = 1000;
const WARNED = "seasons-warned-of-erasing";
const READS_THE_FILE = /download|duplicate$|export-to|open-browser-tab|:(paste|rename|delete)$/;

/** For each open document, the way to save it now. @type {Map<DocumentRegistry.Context, () => Promise<void>>} */
const savers = new Map();
let askedToPersist = false;
/** The open documents whose last save failed. @type {Set<DocumentRegistry.Context>} */
export const unsaved = new Set();
/** @type {(() => void) | undefined} */
let endWarning;

export const saveAll = () => Promise.all([...savers.values()].map((save) => save()));

/** @param {JupyterFrontEnd} app */
export function saveBeforeCopies(app) {
  wrapCommands(app, READS_THE_FILE, (run) => saveAll().then(run));
  document.addEventListener("visibilitychange", saveAll);
  addEventListener("beforeunload", saveAll);
}

/** @param {JupyterFrontEnd} app @param {Desk} desk @param {DocumentRegistry.Context} context */
export async function saveOften(app, desk, context) {
  await context.ready;
  if (savers.has(context)) return; // A second view of the same document.
  const { model } = context;
  const shared = /** @type {ISharedNotebook | ISharedFile} */ (model.sharedModel);
  /**
   * Opening a lesson changes its metadata. Saving that would hide a teacher's later version.
   * @type {string | null} null once it has been worked on
   */
  let untouched = workIn(shared);
  let timer = 0;

  const draft = new Draft(desk.drive, {
    path: () => context.path,
    isNotebook: "cells" in shared,
    read: () => typingOnScreen(shared),
    write(typing, hasClash) {
      if (untouched !== workIn(shared)) untouched = null;
      const wasDirty = model.dirty;
      putOnScreen(shared, typing);
      model.dirty = wasDirty;
      untouched &&= workIn(shared);
      if (hasClash) {
        const message = "You changed the same place in two tabs. Both versions are kept.";
        notify(message, { stays: true });
      }
    },
    save: context.save.bind(context),
  });
  context.save = async () => {
    if (desk.hasLeft) return;
    try {
      await draft.save();
      unsaved.delete(context);
    } catch (error) {
      unsaved.add(context);
      model.dirty = true;
      throw error;
    } finally {
      warnWhileUnsaved(app);
    }
    desk.tabs.postMessage({ saved: context.path });
  };
  // Jupyter's own warning is a dialog with no reason in it, which would come up every second.
  const showError = Reflect.get(context, "_handleError").bind(context);
  Reflect.set(
    context,
    "_handleError",
    (/** @type {Error} */ error, /** @type {string} */ title) =>
      error instanceof DOMException || showError(error, title),
  );

  async function save() {
    clearTimeout(timer);
    timer = 0;
    if (context.isDisposed || model.readOnly) return;
    if (desk.hasLeft || (draft.isSaved && untouched === workIn(shared))) {
      model.dirty = false;
    } else if (model.dirty || !draft.isSaved) {
      untouched = null;
      await context.save().then(() => void askToPersist(app), console.warn);
    }
  }

  const saveSoon = () => (timer ||= setTimeout(save, PAUSE));
  const note = () => desk.hasLeft || draft.note();
  const catchUp = () => draft.catchUp().then(saveSoon, console.warn);
  const open = new AbortController();
  const { signal } = open;
  savers.set(context, save);
  model.contentChanged.connect(() => (note(), saveSoon()));
  model.stateChanged.connect(saveSoon);
  context.pathChanged.connect(note);
  addEventListener("pagehide", () => desk.hasLeft || draft.note(0), { signal });
  desk.tabs.addEventListener("message", ({ data }) => data.saved === context.path && catchUp(), {
    signal,
  });
  addEventListener("focus", catchUp, { signal });
  /** @type {Parameters<typeof desk.drive.fileChanged.connect>[0]} */
  const takeUpload = (_, { newValue }) => {
    if (newValue?.path === context.path) catchUp();
  };
  desk.drive.fileChanged.connect(takeUpload);
  context.disposed.connect(() => {
    desk.drive.fileChanged.disconnect(takeUpload);
    savers.delete(context);
    unsaved.delete(context);
    warnWhileUnsaved(app);
    open.abort();
    draft.discard();
  });
  await catchUp();
}

/** @param {JupyterFrontEnd} app */
function warnWhileUnsaved(app) {
  if (!unsaved.size) {
    endWarning?.();
    endWarning = undefined;
    return;
  }
  const text =
    "Your work is not being saved: this computer may be full. Download it before you leave.";
  const download = button("Download", () => app.commands.execute("seasons:download-work"));
  endWarning ??= show(make("div", { role: "alert" }, make("span", {}, text), download));
}

/** What was typed, and what was run. @param {ISharedNotebook | ISharedFile} document */
function workIn(document) {
  if (!("cells" in document)) return document.getSource();
  return JSON.stringify(
    document.cells.map((cell) => [
      cell.getSource(),
      "execution_count" in cell && cell.execution_count,
      { ...cell.getMetadata(), trusted: undefined },
    ]),
  );
}

/** @param {JupyterFrontEnd} app */
async function askToPersist(app) {
  if (askedToPersist) return;
  askedToPersist = true;
  // Firefox asks the student, who may never answer.
  const silence = new Promise((wake) => setTimeout(wake, 10_000, false));
  if (await Promise.race([navigator.storage?.persist?.().catch(() => false), silence])) return;
  if (localStorage.getItem(WARNED)) return;
  notify("Saved, but this browser may erase your work. Download it before you leave.", {
    actions: { Download: () => app.commands.execute("seasons:download-work") },
  });
  try {
    localStorage.setItem(WARNED, "yes");
  } catch {
    // Storage is full, so it is said again at the next visit.
  }
}
