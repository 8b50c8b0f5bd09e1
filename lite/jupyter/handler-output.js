// What a widget's handler prints or raises appears under the cell that the widget is in.
// JupyterLab would put it in a log that students never open.

/** @import { CodeCell } from "@jupyterlab/cells" */
/** @import { NotebookPanel } from "@jupyterlab/notebook" */
/** @import { IOutputAreaModel } from "@jupyterlab/outputarea" */
import { KernelMessage } from "@jupyterlab/services";
import { codeCellsOf } from "./site.js";

const MOST_SHOWN = 5000;

/** @param {NotebookPanel} panel */
export function showHandlerOutput(panel) {
  /** The cell that was last touched. @type {CodeCell | undefined} */
  let cell;
  let [event, captured, text] = ["", "", ""];

  for (const type of ["pointerdown", "keydown", "click"]) {
    const note = (/** @type {Event} */ { target }) =>
      (cell = codeCellsOf(panel).find((one) => one.node.contains(/** @type {Node} */ (target))));
    panel.node.addEventListener(type, note, true);
  }
  panel.sessionContext.iopubMessage.connect((_, message) => {
    if (KernelMessage.isCommMsgMsg(message)) {
      const { state } = /** @type {{state?: {msg_id?: string}}} */ (message.content.data);
      captured = state?.msg_id || captured; // An Output widget shows these itself.
    }
    const parent = /** @type {Partial<KernelMessage.IHeader>} */ (message.parent_header);
    if (!KernelMessage.isStreamMsg(message) || parent.msg_type !== "comm_msg") return;
    if (parent.msg_id === captured || !cell || cell.isDisposed) return;
    text = ((parent.msg_id === event ? text : "") + message.content.text).slice(-MOST_SHOWN);
    event = parent.msg_id ?? "";
    showLast(cell.model.outputs, message.content.name, text);
  });
}

/** Each event's output takes the place of the last one's. @param {IOutputAreaModel} outputs @param {string} stream @param {string} text */
function showLast(outputs, stream, text) {
  const data = { [`application/vnd.jupyter.${stream}`]: text };
  const output = { output_type: "display_data", data, metadata: { fromHandler: true } };
  const last = outputs.length - 1;
  if (outputs.get(last)?.metadata.fromHandler) outputs.remove(last);
  outputs.add(output);
}
