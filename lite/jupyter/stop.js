// Help with running cells: a pointer to Stop, a restart where that fails, and running the cells above.

/** @import { JupyterFrontEnd } from "@jupyterlab/application" */
/** @import { ISessionContext } from "@jupyterlab/apputils" */
/** @import { CodeCell } from "@jupyterlab/cells" */
/** @import { NotebookPanel } from "@jupyterlab/notebook" */
import { KernelMessage } from "@jupyterlab/services";
import { make } from "../../seasons/static/dom.js";
import { stopPressed } from "./kernel.js";
import { button, notify } from "./notice.js";
import { codeCellsOf } from "./site.js";

const MS_BEFORE_POINTING = 4000;
const MS_BEFORE_GIVING_UP = 2000;
const RESTARTED = "Python has restarted, and has forgotten your variables.";
const SKIPPED = "This cell needs one further up, which has not been run since Python started.";

/** @param {ISessionContext} session */
export function offerRestartIfStuck(session) {
  /** Takes the offer away, or keeps it from being made. @type {(() => void) | undefined} */
  let withdraw;
  const forget = () => {
    withdraw?.();
    withdraw = undefined;
  };
  /** @param {object} _ @param {{id: string, stopped: Promise<void>}} press */
  function wait(_, { id, stopped }) {
    if (id !== session.session?.kernel?.id) return;
    forget();
    const timer = setTimeout(() => {
      const message = "Python cannot stop in the middle of this step. A restart keeps your typing.";
      const actions = { "Restart Python": () => session.restartKernel() };
      withdraw = notify(message, { stays: true, actions });
    }, MS_BEFORE_GIVING_UP);
    withdraw = () => clearTimeout(timer);
    stopped.then(forget);
  }
  stopPressed.connect(wait);
  session.statusChanged.connect((_, status) => status === "busy" || forget());
  session.disposed.connect(() => {
    stopPressed.disconnect(wait);
    forget();
  });
}

/** @param {JupyterFrontEnd} app @param {NotebookPanel} panel */
export function helpWithLongRuns(app, panel) {
  const session = panel.sessionContext;
  const stop = button("■ Stop", () => session.session?.kernel?.interrupt());
  const text = "Still running. If it should have ended by now, press Stop, here or in the toolbar.";
  const pointer = make("p", { className: "seasons-busy" }, stop, make("span", {}, text));
  /** The cell that is running, or that was last stopped. @type {CodeCell | undefined} */
  let unfinished;
  /** Those that this Python has run. @type {Set<CodeCell>} */
  const known = new Set();
  let [timer, wasStopped, closeOffer] = [0, false, () => {}];

  function stopPointing() {
    clearTimeout(timer);
    pointer.remove();
    panel.removeClass("seasons-long-run");
  }

  /** A widget's handler has no cell of its own. @param {CodeCell | undefined} cell */
  function point(cell) {
    if (session.pendingInput) return;
    (cell ?? panel.content.activeCell)?.inputArea?.node.parentElement?.after(pointer);
    panel.addClass("seasons-long-run");
  }

  function startAfresh() {
    known.clear();
    stopPointing();
    offerToRunAbove(unfinished, RESTARTED);
  }

  /** @param {CodeCell | undefined} cell @param {string} why */
  function offerToRunAbove(cell, why) {
    closeOffer();
    const runAbove = () => {
      app.shell.activateById(panel.id);
      const { content } = panel;
      if (cell && !cell.isDisposed) content.activeCellIndex = content.widgets.indexOf(cell);
      return app.commands.execute("notebook:run-all-above");
    };
    closeOffer = notify(why, { stays: true, actions: { "Run the cells above": runAbove } });
  }

  session.iopubMessage.connect((_, message) => {
    if (!KernelMessage.isStatusMsg(message) && !KernelMessage.isErrorMsg(message)) return;
    const { msg_id: id } = /** @type {KernelMessage.IHeader} */ (message.parent_header);
    const cells = codeCellsOf(panel);
    const cell = cells.find(({ outputArea }) => outputArea.future?.msg.header.msg_id === id);
    if (KernelMessage.isErrorMsg(message)) {
      const skipped = cells
        .slice(0, cell ? cells.indexOf(cell) : 0)
        .filter((one) => !known.has(one));
      if (mightDefine(skipped, message.content)) offerToRunAbove(cell, SKIPPED);
      return;
    }
    stopPointing();
    if (cell) known.add(cell);
    if (message.content.execution_state === "busy") {
      timer = setTimeout(point, MS_BEFORE_POINTING, cell);
      if (cell) [unfinished, wasStopped] = [cell, false];
      if (cell === cells[0]) closeOffer();
    } else if (cell && !wasStopped) unfinished = undefined;
  });
  stopPressed.connect((_, { id }) => (wasStopped ||= id === session.session?.kernel?.id), panel);
  session.statusChanged.connect((_, status) => /restarting/.test(status) && startAfresh());
  let hasHadKernel = false;
  session.kernelChanged.connect((_, { newValue }) => {
    stopPointing();
    if (newValue && hasHadKernel) startAfresh();
    hasHadKernel ||= Boolean(newValue);
  });
  panel.disposed.connect(() => {
    stopPointing();
    closeOffer();
  });
}

/** Whether an error is for want of a name that these cells have. @param {CodeCell[]} cells @param {{ename: string, evalue: string}} error */
function mightDefine(cells, { ename, evalue }) {
  const name = ename.includes("NameError") && /'(\w+)'/.exec(evalue)?.[1];
  const words = cells.flatMap(({ model }) => model.sharedModel.getSource().split(/\W+/));
  return words.some((word) => word === name);
}
