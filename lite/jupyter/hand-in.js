// Hand in: writes the pupil's name, downloads the notebook, and checks it as marking will.

/** @import { JupyterFrontEnd } from "@jupyterlab/application" */
/** @import { NotebookPanel } from "@jupyterlab/notebook" */
/** @import { Kernel } from "@jupyterlab/services" */
/** @import { Desk } from "./work/desks.js" */
import { NotebookActions } from "@jupyterlab/notebook";
import { KernelMessage } from "@jupyterlab/services";
import { make } from "../../seasons/static/dom.js";
import { download } from "../../seasons/static/files.js";
import { loadFailed } from "./kernel.js";
import { REQUEST, codeCellsOf, codeOf, requestFor } from "./site.js";
import { nameForm } from "./work/desks.js";
import { fileNamed } from "./work/my-work.js";

/**
 * What a check says of itself: `Report.facts` in seasons/classroom/checking.py.
 * @typedef {{exercise: string, status: string, points: number, lesson: Record<string, number>}} Facts
 */

const FACTS = "application/vnd.seasons.check+json";
const NAME_LINE = /^student *= *(?:"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|([^#\n]*))/m;
const CHECK = /^check\((\w+)\)/gm;
/** Seconds before a cell is stopped. A race takes long, and a check has limits of its own. */
const PATIENCE = { cell: 30, check: 180, stop: 3 };

/** The names that its cells check. @param {string[]} cells */
export const exercisesIn = (cells) => [
  ...new Set(cells.flatMap((code) => [...code.matchAll(CHECK)].map(([, name]) => name))),
];

/**
 * A name that is typed into a lesson, and run, becomes that of work which has none.
 * @param {Desk} desk @param {NotebookPanel} panel  just opened
 */
export function learnName(desk, panel) {
  const asOpened = typedName(codeOf(panel));
  let learnt = "";
  NotebookActions.executed.connect((_, { notebook, cell }) => {
    if (notebook !== panel.content || desk.name !== learnt) return;
    const name = typedName([cell.model.sharedModel.getSource()]);
    if (name && name !== asOpened && exercisesIn(codeOf(panel)).length)
      desk.rename((learnt = name));
  }, panel);
}

export class HandIn {
  node = make("div", { role: "status" });
  #app;
  #desk;
  #panel;
  /** @type {Rehearsal | undefined} */
  #rehearsal;

  /** @param {JupyterFrontEnd} app @param {Desk} desk @param {NotebookPanel} panel */
  constructor(app, desk, panel) {
    this.#app = app;
    this.#desk = desk;
    this.#panel = panel;
    panel.disposed.connect(() => this.#rehearsal?.end());
  }

  /** @param {string} [given]  a name that has just been asked for */
  async begin(given) {
    const [panel, desk] = [this.#panel, this.#desk];
    const typed = typedName(codeOf(panel));
    const name = typed || given || desk.name;
    if (!name) {
      this.node.replaceChildren(nameForm("Your full name", "Download", (one) => this.begin(one)));
      return this.node.querySelector("input")?.focus();
    }
    if (!typed) writeName(panel, name);
    if (!desk.name) desk.rename(name);
    const { context } = panel;
    const file = `${fileNamed(name)} - ${context.path.split("/").at(-1)}`;
    const cells = codeOf(panel);
    // The file is made from the page, so that a full disk cannot cost a student their work.
    download(file, JSON.stringify(context.model.toJSON(), null, 1), "application/x-ipynb+json");
    const news = make(
      "p",
      {},
      make("b", {}, file),
      " is downloaded. Give that file to your teacher.",
    );
    context.save().catch(() => news.append(" This browser could not save its own copy."));

    const progress = make("progress", {});
    this.#show(
      news,
      make("p", {}, make("label", {}, "Checking your code from the top… ", progress)),
    );
    this.#rehearsal?.end();
    const rehearsal = (this.#rehearsal = new Rehearsal(this.#app.serviceManager.kernels));
    await rehearsal.run(cells, (share) => (progress.value = share));
    if (rehearsal === this.#rehearsal) this.#show(news, ...report(exercisesIn(cells), rehearsal));
  }

  /** @param {Node[]} parts */
  #show(...parts) {
    const { top, bottom } = this.node.getBoundingClientRect();
    this.node.replaceChildren(...parts);
    if (top < innerHeight && bottom > 0) this.node.scrollIntoView({ block: "nearest" });
  }
}

/** A run of the whole notebook in a new Python, which leaves the pupil's own alone. */
class Rehearsal {
  /** The last check of each exercise. @type {Map<string, Facts>} */
  facts = new Map();
  /** The code of each cell that had to be stopped. @type {string[]} */
  endless = [];
  isComplete = false;
  #kernel;

  /** @param {Kernel.IManager} kernels */
  constructor(kernels) {
    this.#kernel = kernels.startNew({ name: "python" }, { handleComms: false });
    loadFailed.connect(async (_, id) => id === (await this.#kernel).id && this.end());
  }

  /** @param {string[]} cells @param {(share: number) => void} progress */
  async run(cells, progress) {
    try {
      await this.#execute(requestFor("begin_rehearsal"), PATIENCE.check);
      for (const [index, code] of cells.entries()) {
        await this.#execute(code, exercisesIn([code]).length ? PATIENCE.check : PATIENCE.cell);
        progress((index + 1) / cells.length);
      }
      // A check tells which other exercises its lesson has, though their cells may be gone.
      await this.#execute(requestFor("finish_rehearsal", exercisesIn(cells)), PATIENCE.check);
      const others = Object.keys(this.worths).filter((name) => !exercisesIn(cells).includes(name));
      await this.#execute(requestFor("finish_rehearsal", others), PATIENCE.check);
      this.isComplete = true;
    } catch (error) {
      console.warn(error); // What it did not reach is reported as not checked.
    }
    await this.end();
  }

  /** Each exercise's worth. A stretch task has none. @returns {Record<string, number>} */
  get worths() {
    // A lesson may borrow a function or two from another, which does not make it that lesson.
    const share = (/** @type {object} */ lesson) =>
      Object.keys(lesson).filter((name) => this.facts.has(name)).length /
      Object.keys(lesson).length;
    const lessons = [...this.facts.values()].map(({ lesson }) => lesson);
    const most = Math.max(...lessons.map(share));
    return Object.assign({}, ...lessons.filter((one) => share(one) > 0.5 || share(one) === most));
  }

  async end() {
    const kernel = await this.#kernel.catch(console.warn);
    if (kernel && !kernel.isDisposed) await kernel.shutdown().catch(console.warn);
  }

  /** @param {string} code @param {number} seconds */
  async #execute(code, seconds) {
    const kernel = await this.#kernel;
    const request = kernel.requestExecute({ code, allow_stdin: false });
    request.onIOPub = (message) => {
      if (!KernelMessage.isDisplayDataMsg(message)) return;
      const facts = /** @type {Facts | undefined} */ (
        /** @type {unknown} */ (message.content.data[FACTS])
      );
      if (facts?.exercise) this.facts.set(facts.exercise, facts);
    };
    const timers = [
      setTimeout(() => {
        if (!code.startsWith(REQUEST)) this.endless.push(code);
        kernel.interrupt();
      }, seconds * 1000),
      setTimeout(() => this.end(), (seconds + PATIENCE.stop) * 1000),
    ];
    await request.done.finally(() => timers.forEach(clearTimeout));
  }
}

/** @param {string[]} checked  the names that the notebook checks @param {Rehearsal} rehearsal */
function report(checked, { facts, worths, endless, isComplete }) {
  const names = Object.keys(worths).length ? Object.keys(worths) : checked;
  const statusOf = (/** @type {string} */ name) => facts.get(name)?.status ?? "not checked";
  const counted = names.filter((name) => worths[name] !== 0);
  const passed = counted.filter((name) => statusOf(name) === "passed");
  const sum = (/** @type {number[]} */ numbers) => numbers.reduce((all, one) => all + one, 0);
  const most = sum(counted.map((name) => worths[name] ?? 1));
  const earned = sum(counted.map((name) => facts.get(name)?.points ?? 0));
  const hasPoints = most !== counted.length || earned !== passed.length;
  const isWhole = isComplete && counted.every((name) => statusOf(name) !== "not checked");
  const total = isWhole
    ? `Exercises passed: ${passed.length} of ${counted.length}.` +
      (hasPoints ? ` Points: ${Number(earned.toFixed(2))} of ${most}.` : "")
    : "Not all of it could be checked.";
  const lines = names.map((name) => {
    const aside = worths[name] === 0 ? " (a stretch task, which is not counted)" : "";
    return make("li", {}, make("code", {}, name), `: ${statusOf(name)}${aside}`);
  });
  const stopped = endless.map((code) => {
    const start = make("code", {}, code.trim().split("\n")[0].slice(0, 60));
    return make("p", {}, "The cell that starts ", start, " did not end. Mend it, or delete it.");
  });
  const caution =
    "Marking tries more cases, so your mark may differ. You can go on, and hand in again.";
  return [make("p", {}, total), make("ul", {}, ...lines), ...stopped, make("p", {}, caution)];
}

/** @param {string[]} cells */
function typedName(cells) {
  const names = cells.map((code) =>
    NAME_LINE.exec(code)
      ?.slice(1)
      .join("")
      .replace(/\\(.)|[“”]/g, "$1")
      .trim(),
  );
  return names.find(Boolean);
}

/** @param {NotebookPanel} panel @param {string} name */
function writeName(panel, name) {
  const line = `student = ${JSON.stringify(name)}`;
  const cells = codeCellsOf(panel).map(({ model }) => model.sharedModel);
  const cell = cells.find((one) => NAME_LINE.test(one.getSource()));
  if (cell) cell.setSource(cell.getSource().replace(NAME_LINE, () => line));
  else panel.context.model.sharedModel.insertCell(0, { cell_type: "code", source: line });
}
