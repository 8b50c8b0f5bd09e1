// What a link may ask for: notebooks to open, a game from the play page, or code for the console.
// Anyone can write a link, so the only code that runs unasked is code that we have written.

/** @import { JupyterFrontEnd } from "@jupyterlab/application" */
/** @import { ConsolePanel } from "@jupyterlab/console" */
/** @import { NotebookPanel } from "@jupyterlab/notebook" */
/** @import { DeskDrive } from "./work/drive.js" */
import { isEmbed, quotedLines } from "./linked-code.js";
import { notify } from "./notice.js";
import { codeCellsOf, page } from "./site.js";
import { showBoardIn } from "./small-screens.js";

const LINKED_CODE =
  "This link came with code, which has not been run. Code can read or delete the work saved in " +
  "this browser, so run it only if you trust whoever sent it.";
const CELL = "game";
const RECORD = String.raw`"""\\\n(?:[^"\\]|\\["\\x])*"""`;
const LOADS = String.raw`seasons\.(?:Tree\.)?loads\(${RECORD}\)\n`;
const OUR_LINES = new RegExp(
  String.raw`^(game|tree) = ${LOADS}board = seasons\.play\(\1\)\n` +
    String.raw`(?:board\.(game|tree) = \2 = ${LOADS})*(?:game = board\.game\n)?`,
  "m",
);

const query = new URLSearchParams(location.search);
const fragment = new URLSearchParams(location.hash.slice(1));
export const linkedPaths = query.getAll("path");
export const linkedGame = page === "lab" ? fragment.get("record") : null;

/** The console's settings may be in either part of its address. */
const consoleLink = fragment.has("code") ? fragment : query;
const linkedCode = consoleLink.getAll("code");
const isBoard = page === "repl" && isEmbed(linkedCode.join("\n"));

export function showOnlyTheBoard() {
  const wantsConsole = consoleLink.has("toolbar") || consoleLink.get("execute") === "0";
  document.documentElement.classList.toggle("seasons-embed", isBoard && !wantsConsole);
}

/** JupyterLite runs a link's code by `inject`. @param {ConsolePanel} panel */
export function holdLinkedCode({ console: shown }) {
  const inject = shown.inject.bind(shown);
  let close = () => {};
  shown.inject = async (code) => {
    if (isBoard && linkedCode.includes(code)) return inject(code);
    const prompt = shown.promptCell?.model.sharedModel;
    prompt?.setSource([prompt.getSource(), code].filter(Boolean).join("\n"));
    close();
    close = notify(LINKED_CODE, { stays: true, actions: { Run: () => shown.execute(true) } });
  };
  shown.executed.connect(() => close());
}

/** `#record=…` becomes a notebook. @param {JupyterFrontEnd} app @param {DeskDrive} drive */
export async function openLinkedGame(app, drive) {
  if (!linkedGame) return;
  history.replaceState(null, "", location.pathname + location.search);
  let number = 1;
  while (await drive.isTaken(`game-${number}.ipynb`)) number += 1;
  const content = notebookFor(linkedGame);
  const { path } = await drive.addBeside(`game-${number}.ipynb`, { format: "json", content });
  /** @type {NotebookPanel} */
  const panel = await app.commands.execute("docmanager:open", { path });
  await panel.context.ready;
  await panel.sessionContext.ready;
  app.shell.activateById(panel.id);
  await app.commands.execute("notebook:run-all-cells");
  showBoardIn(panel.content, panel.content.widgets[0]);
}

/**
 * The board's saved picture carries its records, and they are written back into the cell.
 * @param {NotebookPanel} panel
 */
export async function followOpenedGame(panel) {
  await panel.context.ready;
  const cell = codeCellsOf(panel).find(({ model }) => model.id === CELL)?.model;
  cell?.outputs.changed.connect(() => {
    const outputs = /** @type {{metadata?: {seasons?: {records: string[]}}}[]} */ (
      cell.outputs.toJSON()
    );
    const pictures = outputs.flatMap(({ metadata }) => metadata?.seasons ?? []);
    const before = cell.sharedModel.getSource();
    if (pictures.length !== 1) return;
    const after = before.replace(OUR_LINES, () => linesFor(pictures[0].records));
    if (after !== before) queueMicrotask(() => cell.sharedModel.setSource(after));
  });
}

/** @param {string[]} records  of the board's games, the live one last */
function linesFor(records) {
  const lines = records.map((record, index) => {
    const [name, reader] = hasNotes(record) ? ["tree", "seasons.Tree"] : ["game", "seasons"];
    const line = `${name} = ${reader}.loads(${quotedLines(record)})\n`;
    return index ? `board.${name} = ${line}` : `${line}board = seasons.play(${name})\n`;
  });
  return lines.join("") + (hasNotes(records[records.length - 1]) ? "game = board.game\n" : "");
}

/** Whether it has variations or comments. @param {string} record */
function hasNotes(record) {
  return record.startsWith("Seasons record 3\n");
}

/** @param {string} record */
function notebookFor(record) {
  const source = `import seasons\n\n${linesFor([record])}board`;
  return {
    nbformat: 4,
    nbformat_minor: 5,
    metadata: { kernelspec: { name: "python", display_name: "Python (Pyodide)" } },
    cells: [
      { id: CELL, cell_type: "code", source, metadata: {}, outputs: [], execution_count: null },
    ],
  };
}
