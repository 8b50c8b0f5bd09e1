// "My work": take it away, bring it back, find what was deleted, and leave the desk to someone else.

/** @import { JupyterFrontEnd } from "@jupyterlab/application" */
/** @import { FileBrowserModel } from "@jupyterlab/filebrowser" */
/** @import { Contents } from "@jupyterlab/services" */
/** @import { Desk } from "./desks.js" */
/** @import { Work } from "./zip.js" */
import { PathExt } from "@jupyterlab/coreutils";
import { DocumentWidget } from "@jupyterlab/docregistry";
import { make } from "../../../seasons/static/dom.js";
import { download, onFileChosen } from "../../../seasons/static/files.js";
import { ask, bar, button, meanwhile, notify, openDialog } from "../notice.js";
import { nameForm } from "./desks.js";
import { notesOf, rescueNotes } from "./draft.js";
import { saveAll, unsaved } from "./saving.js";
import { fileWith } from "./typing.js";
import { publishedAt } from "./versions.js";
import { NotWork, fileOf, workIn, zipOf } from "./zip.js";

const MOST_DELETED_SHOWN = 200;

/** A name that every system allows for a file. @param {string} text */
export const fileNamed = (text) =>
  text
    .replace(/[\\/:*?"<>|\s]+/g, " ")
    .slice(0, 80)
    .trim();

export class MyWork {
  #app;
  #desk;

  /** @param {JupyterFrontEnd} app @param {Desk} desk */
  constructor(app, desk) {
    this.#app = app;
    this.#desk = desk;
    const commands = {
      "seasons:my-work": { label: "My Work…", execute: () => this.#open() },
      "seasons:download-work": { label: "Download All My Work", execute: () => this.#download() },
    };
    for (const [name, command] of Object.entries(commands)) app.commands.addCommand(name, command);

    const opener = button("", () => this.#open());
    opener.classList.add("seasons-who");
    const label = () => (opener.textContent = desk.name ? `${desk.name}: my work` : "My work");
    desk.named.connect(label);
    label();
    bar.node.append(opener);

    desk.drive.fileChanged.connect((_, { type, oldValue }) => {
      if (type === "delete" && oldValue?.path?.endsWith(".ipynb")) this.#offerUndo(oldValue.path);
    });
    app.restored.then(() => desk.drive.tidyBin().then(() => rescueNotes(desk.drive)));
  }

  /** Jupyter would only offer to overwrite. @param {FileBrowserModel} files */
  takeUploadsOf(files) {
    files.upload = async (chosen, folder = files.path) => {
      const bytes = new Uint8Array(await chosen.arrayBuffer());
      const path = PathExt.join(folder, chosen.name);
      const isWork = /\.zip$/i.test(path) && (await this.#bringBack(chosen.name, bytes, true));
      if (isWork) return /** @type {Contents.IModel} */ ({ name: chosen.name, path });
      const added = await this.#desk.drive.upload(path, await fileOf(path, bytes));
      if (!added) throw new Error(`${chosen.name} was not uploaded, and nothing has changed.`);
      return added;
    };
  }

  async #open() {
    const desk = this.#desk;
    const chooser = make("input", { type: "file", accept: ".zip", hidden: true });
    onFileChosen(chooser, async (file) => {
      dialog.close();
      await this.#bringBack(file.name, new Uint8Array(await file.arrayBuffer()), false);
    });
    const closing = (/** @type {string} */ label, /** @type {() => unknown} */ action) =>
      button(label, () => {
        dialog.close();
        action();
      });
    const naming = nameForm("Your full name", "Save", (name) => {
      dialog.close();
      return desk.rename(name);
    });
    for (const field of naming.querySelectorAll("input")) field.value = desk.name;
    const dialog = openDialog(
      desk.name ? `${desk.name}’s work` : "My work",
      make("p", {}, "Your work is kept only in this browser. Download it to take it with you."),
      make(
        "div",
        { className: "seasons-names" },
        closing("Download all my work", () => this.#download()),
        button("Bring back work from a zip", () => chooser.click()),
        closing("Deleted files", () => this.#showDeleted()),
        closing("Someone else is here", () => this.#leave()),
        closing("Remove my work from this computer", () => this.#remove()),
        chooser,
      ),
      naming,
      make(
        "footer",
        {},
        closing("Close", () => {}),
      ),
    );
  }

  /** @returns {Promise<string>} the zip's name */
  async #download() {
    await saveAll();
    const { name, drive } = this.#desk;
    /** @type {Work["files"]} */
    const onScreen = [...unsaved].map(({ path, model }) => ({
      path,
      format: "text",
      content: model.toString(),
      last_modified: new Date().toISOString(),
    }));
    const onlyNoted = notesOf(drive.storageName)
      .filter(([, note]) => !onScreen.some(({ path }) => path === note.path))
      .map(([, { path, mine }], index) => ({
        ...fileWith(mine),
        path: path.replace(/(\.\w+)?$/, ` (not saved ${index + 1})$1`),
      }));
    const pack = async () =>
      zipOf({ name, files: [...(await drive.ownFiles()), ...onScreen, ...onlyNoted] });
    const zip = await meanwhile("Packing your work…", pack());
    const file = `${fileNamed(name) || "My work"} - Seasons.zip`;
    download(file, zip, "application/zip");
    return file;
  }

  /**
   * @param {string} file @param {Uint8Array} bytes
   * @param {boolean} mayBeAnother  whether any other zip is welcome too
   * @returns {Promise<boolean>} false for such another
   */
  async #bringBack(file, bytes, mayBeAnother) {
    try {
      const work = await workIn(bytes);
      if (await this.#belongsHere(work.name)) {
        await meanwhile("Bringing back your work…", this.#add(work.files));
      }
    } catch (error) {
      if (mayBeAnother && error instanceof NotWork) return false;
      const why = /** @type {Error} */ (error).message;
      notify(`${file} could not be brought back: ${why}.`, { stays: true });
    }
    return true;
  }

  /** @param {string} name  of the pupil whose work has been brought */
  async #belongsHere(name) {
    const desk = this.#desk;
    await saveAll();
    const isEmpty = (await desk.drive.ownFiles()).length === 0;
    if (name && !desk.name && isEmpty) await desk.rename(name);
    if (!name || name.toLowerCase() === desk.name.toLowerCase()) return true;
    const here = desk.name ? `${desk.name}’s work` : "the work already here";
    const text = `Add it to ${here}? If that is not yours, choose “Someone else is here” first.`;
    const labels = { cancel: "Cancel", add: "Add it" };
    return (await ask(`This is ${name}’s work`, text, labels)) === "add";
  }

  /** @param {Work["files"]} files */
  async #add(files) {
    /** @type {string[]} */
    const outcomes = [];
    for (const file of files) {
      const outcome = await this.#desk.drive.bringBack(file.path, file);
      outcomes.push(outcome);
      // An open lesson has taken in the typing, but not the outputs.
      const shown = outcome !== "same" && this.#contextOf(file.path);
      if (shown && !shown.model.dirty) await shown.revert();
    }
    const [same, both] = ["same", "both"].map((kind) => outcomes.filter((one) => one === kind));
    const parts = [
      `Files brought back: ${outcomes.length - same.length}.`,
      same.length && `Here already: ${same.length}.`,
      both.length && `Where two differ, the older has a number after its name.`,
    ];
    notify(parts.filter(Boolean).join(" "), { stays: true });
  }

  /** @param {string} path */
  #contextOf(path) {
    return [...this.#app.shell.widgets("main")]
      .map((widget) => widget instanceof DocumentWidget && widget.context)
      .find((context) => context && context.path === path);
  }

  /** @param {string} path */
  async #offerUndo(path) {
    const [key, item] = (await this.#desk.drive.binned())[0] ?? [];
    if (!key || item?.file.path !== path || Date.now() - item.time > 10_000) return;
    const actions = { "Bring it back": () => this.#undelete(key) };
    notify(`${PathExt.basename(path)} is in your deleted files.`, { actions });
  }

  /** @param {string} key */
  async #undelete(key) {
    const path = await this.#desk.drive.undelete(key);
    if (path) notify(`${path} is back in the file list.`);
  }

  async #showDeleted() {
    const { drive } = this.#desk;
    const isNotebook = (/** @type {Contents.IModel} */ file) => Number(file.type === "notebook");
    const binned = await drive.binned();
    binned.sort(([, one], [, other]) => isNotebook(other.file) - isNotebook(one.file));
    const rows = binned.slice(0, MOST_DELETED_SHOWN).map(([key, { file, time }]) => {
      const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      const back = button("Bring it back", () => {
        dialog.close();
        this.#undelete(key);
      });
      return make("li", {}, make("span", {}, file.path, make("small", {}, when)), back);
    });
    const empty = button("Delete these for good", async () => {
      dialog.close();
      const labels = { cancel: "Cancel", empty: "Delete for good" };
      const text = "They cannot be brought back afterwards.";
      if ((await ask("Delete these for good?", text, labels)) === "empty") await drive.emptyBin();
    });
    const close = button("Close", () => dialog.close());
    const dialog = openDialog(
      "Deleted files",
      rows.length ? make("ul", {}, ...rows) : make("p", {}, "You have not deleted anything."),
      make("footer", {}, close, rows.length ? empty : ""),
    );
  }

  /** The next person most likely wants the same lesson. */
  async #lessonOnShow() {
    const { currentWidget } = this.#app.shell;
    const path = currentWidget instanceof DocumentWidget ? currentWidget.context.path : "";
    return path && (await publishedAt(path)) ? path : "lessons/00-start-here.ipynb";
  }

  async #leave() {
    await saveAll();
    if (unsaved.size) await this.#download();
    this.#desk.leave(await this.#lessonOnShow());
  }

  async #remove() {
    const zip = await this.#download();
    const text = `Afterwards your only copy is ${zip}. Check that you have it, and keep it somewhere safe.`;
    const labels = { cancel: "Cancel", remove: "Remove my work" };
    if ((await ask("Remove your work from this computer?", text, labels)) !== "remove") return;
    const lesson = await this.#lessonOnShow();
    await this.#desk.remove();
    await saveAll();
    this.#desk.leave(lesson);
  }
}
