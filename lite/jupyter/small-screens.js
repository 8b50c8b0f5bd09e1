// Making the most of a small screen.

/** @import { ILabShell } from "@jupyterlab/application" */
/** @import { Cell } from "@jupyterlab/cells" */
/** @import { Notebook } from "@jupyterlab/notebook" */
import { DocumentWidget } from "@jupyterlab/docregistry";
import { NotebookActions } from "@jupyterlab/notebook";

const PHONE = matchMedia("(max-width: 760px)");
const BOARD_PATIENCE = 20_000;

/** @param {ILabShell} shell */
export function hideSideBarsOnAPhone(shell) {
  const closeFileList = () =>
    PHONE.matches && shell.currentWidget instanceof DocumentWidget && shell.collapseLeft();
  const fitSideBars = () => {
    closeFileList();
    for (const side of /** @type {const} */ (["left", "right"])) {
      if (shell.isSideTabBarVisible(side) === PHONE.matches) shell.toggleSideTabBarVisibility(side);
    }
  };
  fitSideBars();
  PHONE.addEventListener("change", fitSideBars);
  // Opening a notebook from the address also reveals it in the file list, a little later.
  let touched = false;
  addEventListener("pointerdown", () => (touched = true), { capture: true, once: true });
  shell.layoutModified.connect(() => touched || shell.leftCollapsed || closeFileList());
  shell.currentChanged.connect(closeFileList);
}

/** Jupyter scrolls before a widget has its size, and so leaves a board cut off. */
export function bringBoardsIntoView() {
  let [waiting, isAlone] = [0, false];
  NotebookActions.executionScheduled.connect(() => {
    isAlone = waiting === 0;
    waiting += 1;
    setTimeout(() => (waiting = 0));
  });
  NotebookActions.executed.connect((_, { notebook, cell }) => {
    // Jupyter may yet move on to the next cell.
    if (isAlone && cell.model.type === "code") setTimeout(showBoardIn, 0, notebook, cell);
  });
}

/** @param {Notebook} notebook @param {Cell} cell */
export function showBoardIn(notebook, cell) {
  const active = notebook.activeCell;
  const observer = new ResizeObserver(() => {
    const board = cell.node.querySelector(".seasons-board:has([data-moves]), .seasons-plain-board");
    if (notebook.activeCell === active) board?.scrollIntoView({ block: "nearest" });
  });
  const stop = () => observer.disconnect();
  observer.observe(cell.node);
  setTimeout(stop, BOARD_PATIENCE);
  for (const type of ["pointerdown", "wheel", "keydown"])
    addEventListener(type, stop, { capture: true, once: true });
}
