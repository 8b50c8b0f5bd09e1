// What has been typed in a document, and how the typing of two tabs is put together.

/** @import { ISharedFile, ISharedNotebook } from "@jupyter/ydoc" */
/** @import { INotebookContent } from "@jupyterlab/nbformat" */
/** @import { Contents } from "@jupyterlab/services" */
import { UUID } from "@lumino/coreutils";

/**
 * A text file counts as one cell.
 * @typedef {{id: string, cell_type: string, source: string, metadata?: {tags?: string[]}}} Typed
 * @typedef {Typed[]} Typing
 */

/** @param {string} source @returns {Typing} */
export const textTyping = (source) => [{ id: "text", cell_type: "text", source }];

/** @param {Typed} one @param {Typed | undefined} other */
const isSame = (one, other) => one.source === other?.source && one.cell_type === other.cell_type;

/** Jupyter itself may add an empty cell, or give the cells new IDs. @param {Typing} typing */
export function wordsOf(typing) {
  const written = typing.filter(({ source }) => source);
  return JSON.stringify(written.map((cell) => [cell.cell_type, cell.source]));
}

/**
 * Each side's changes since `base`. A cell that both changed is there twice, mine last.
 * @param {Typing} base @param {Typing} mine @param {Typing} stored
 * @returns {{merged: Typing, hasClash: boolean}}
 */
export function merge(base, mine, stored) {
  if (wordsOf(stored) === wordsOf(base)) return { merged: mine, hasClash: false };
  const theirs = identified(stored, base);
  if (JSON.stringify(mine) === JSON.stringify(base)) return { merged: theirs, hasClash: false };
  const among = (/** @type {Typing} */ cells, /** @type {Typed} */ { id }) =>
    cells.find((cell) => cell.id === id);
  let hasClash = false;
  const merged = mine.flatMap((cell) => {
    const [was, other] = [among(base, cell), among(theirs, cell)];
    if (isSame(cell, was)) return other ?? [];
    if (!other || isSame(other, was) || isSame(other, cell)) return cell;
    hasClash = true;
    return [{ ...other, id: UUID.uuid4() }, cell];
  });
  let place = 0;
  for (const cell of theirs) {
    const here = among(merged, cell);
    if (here) place = merged.indexOf(here) + 1;
    else if (!isSame(cell, among(base, cell))) merged.splice(place++, 0, cell);
  }
  return { merged, hasClash };
}

/** Older notebooks' cells have no IDs, and others' may share one. @param {Typing} cells @param {Typing} base */
function identified(cells, base) {
  const used = new Set();
  return cells.map((cell) => {
    const twin = () => base.find((old) => isSame(cell, old) && !used.has(old.id));
    const id = cell.id && !used.has(cell.id) ? cell.id : (twin()?.id ?? UUID.uuid4());
    used.add(id);
    return { ...cell, id };
  });
}

/** @param {Partial<Contents.IModel>} file @returns {Uint8Array<ArrayBuffer>} */
export function bytesOf({ format, content }) {
  if (format === "base64") {
    // `Uint8Array.from` would first list the letters, and a large file would crash the page.
    const letters = atob(content ?? "");
    return new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  }
  const text = format === "json" && content ? JSON.stringify(content, null, 1) : content;
  return new TextEncoder().encode(text ?? "");
}

/** @param {Partial<Contents.IModel>} file @returns {Typing | undefined} nothing for a damaged notebook */
export function typingInNotebook(file) {
  try {
    /** @type {INotebookContent} */
    const { cells } = file.format === "json" ? file.content : JSON.parse(textOf(file));
    return cells.map(({ id, cell_type, source, metadata }) => ({
      id: String(id ?? ""),
      cell_type,
      source: [source].flat().join(""),
      metadata: { tags: /** @type {string[] | undefined} */ (metadata?.tags) },
    }));
  } catch {
    return undefined;
  }
}

/** @param {Typing} typing @returns {Pick<Contents.IModel, "format" | "content">} */
export function fileWith(typing) {
  if (typing[0]?.cell_type === "text") return { format: "text", content: typing[0].source };
  const notRun = { outputs: [], execution_count: null };
  const cells = typing.map((cell) => ({ ...cell, ...(cell.cell_type === "code" && notRun) }));
  return { format: "json", content: { nbformat: 4, nbformat_minor: 5, metadata: {}, cells } };
}

/** @param {Partial<Contents.IModel>} file */
export const textOf = (file) => new TextDecoder().decode(bytesOf(file)).replace(/\r\n?/g, "\n");

/** @param {ISharedNotebook | ISharedFile} document @returns {Typing} */
export function typingOnScreen(document) {
  if (!("cells" in document)) return textTyping(document.getSource());
  return document.cells.map((cell) => ({
    id: cell.getId(),
    cell_type: cell.cell_type,
    source: cell.getSource(),
    metadata: { tags: /** @type {string[] | undefined} */ (cell.getMetadata("tags")) },
  }));
}

/** Cells that are still there keep their outputs. @param {ISharedNotebook | ISharedFile} document @param {Typing} typing */
export function putOnScreen(document, typing) {
  if (!("cells" in document)) {
    return document.setSource(typing.map(({ source }) => source).join("\n\n"));
  }
  typing.forEach((cell, index) => {
    const found = document.cells.findIndex(
      (one, at) => at >= index && one.getId() === cell.id && one.cell_type === cell.cell_type,
    );
    if (found < 0) return void document.insertCell(index, cell);
    if (found > index) document.moveCell(found, index);
    const kept = document.getCell(index);
    if (kept.getSource() !== cell.source) kept.setSource(cell.source);
  });
  document.deleteCellRange(typing.length, document.cells.length);
}
