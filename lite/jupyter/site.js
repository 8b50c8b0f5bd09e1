// What several features need to know of the site, and of JupyterLab.

/** @import { JupyterFrontEnd } from "@jupyterlab/application" */
/** @import { CodeCell } from "@jupyterlab/cells" */
/** @import { NotebookPanel } from "@jupyterlab/notebook" */
/** @import { Kernel } from "@jupyterlab/services" */
import { PageConfig } from "@jupyterlab/coreutils";

/**
 * A notebook's Python, as lite/build/kernel.py describes it. Addresses are relative to the site.
 * @typedef {object} Settings
 * @property {string} runtime  Pyodide's folder
 * @property {string} worker  the folder of our worker's scripts
 * @property {object} lock  Pyodide's lock file
 * @property {Record<string, string>} first  the wheels that it starts with, by package, ours last
 * @property {Record<string, string[]>} later  what an import downloads, by module
 * @property {Record<string, number>} sizes  of all that a first start downloads
 * @property {string} image  the name of its memory's image
 */

/** The site's own address. */
export const home = new URL("..", new URL(PageConfig.getBaseUrl(), location.href));

/** @type {Settings} */
export const python = JSON.parse(PageConfig.getOption("seasonsPython"));

/** Which of JupyterLite's pages this is: "lab", "notebooks", "repl" and so on. */
export const page = location.pathname.slice(home.pathname.length).split("/")[1];

/**
 * Run code round the commands whose names match, however they are called.
 * @param {JupyterFrontEnd} app @param {RegExp} names
 * @param {(run: () => Promise<unknown>) => Promise<unknown>} wrapper
 */
export function wrapCommands({ commands }, names, wrapper) {
  const execute = commands.execute.bind(commands);
  commands.execute = (name, values) =>
    names.test(name) ? wrapper(() => execute(name, values)) : execute(name, values);
}

/** @param {NotebookPanel} panel */
export function codeCellsOf({ content }) {
  return /** @type {CodeCell[]} */ (content.widgets.filter((cell) => cell.model.type === "code"));
}

/** @param {NotebookPanel} panel */
export function codeOf({ context }) {
  const cells = context.model.sharedModel.cells.filter((cell) => cell.cell_type === "code");
  return cells.map((cell) => cell.getSource());
}

export const REQUEST = "#seasons-request ";

/**
 * Code that calls a function of worker/requests.py, and leaves the pupil's cell numbers alone.
 * @param {string} name @param {unknown[]} values
 */
export const requestFor = (name, ...values) => REQUEST + JSON.stringify([name, ...values]);

/** @param {Kernel.IKernelConnection} kernel @param {string} code  from `requestFor` */
export async function answerTo(kernel, code) {
  const { content } = await kernel.requestExecute({ code, store_history: false }).done;
  if ("answer" in content) return JSON.parse(String(content.answer));
  throw new Error("evalue" in content ? content.evalue : "Python did not answer");
}
