// Two buttons in the toolbar of a notebook that sets exercises.

/** @import { JupyterFrontEnd } from "@jupyterlab/application" */
/** @import { NotebookPanel } from "@jupyterlab/notebook" */
/** @import { DeskDrive } from "./work/drive.js" */
import { Widget } from "@lumino/widgets";
import { download } from "../../seasons/static/files.js";
import { button, notify } from "./notice.js";
import { answerTo, codeCellsOf, codeOf, home, requestFor } from "./site.js";

/** @param {JupyterFrontEnd} app @param {DeskDrive} drive @param {NotebookPanel} panel */
export async function offerStudentCopy(app, drive, panel) {
  await panel.context.ready;
  const offer = () => {
    if (!codeOf(panel).some((code) => /^@[\w.]*exercise\b/m.test(code))) return;
    panel.context.model.contentChanged.disconnect(offer);
    addButton(panel, "Mark a class", () => open(`${home}mark/`, "_blank", "noopener"));
    addButton(panel, "Students’ copy", () =>
      makeCopy(app, drive, panel).catch(({ message }) =>
        notify(`No copy was made: ${message}.`, { stays: true }),
      ),
    );
  };
  panel.context.model.contentChanged.connect(offer);
  offer();
}

/** @param {NotebookPanel} panel @param {string} label @param {() => unknown} action */
function addButton(panel, label, action) {
  const node = button(label, async () => {
    node.disabled = true;
    await action();
    node.disabled = false;
  });
  panel.toolbar.insertItem(0, label, new Widget({ node }));
}

/** @param {JupyterFrontEnd} app @param {DeskDrive} drive @param {NotebookPanel} panel */
async function makeCopy(app, drive, panel) {
  app.shell.activateById(panel.id);
  await app.commands.execute("notebook:run-all-cells");
  const outputs = codeCellsOf(panel).flatMap(({ model }) => model.outputs.toJSON());
  const kernel = panel.sessionContext.session?.kernel;
  if (!kernel) throw new Error("Python is not running");
  if (outputs.some((output) => output.output_type === "error")) {
    throw new Error("a cell has an error, so mend that first");
  }
  const request = requestFor("copy_for_students", panel.context.model.toString());
  const { copy, refusal } = await answerTo(kernel, request);
  if (refusal) throw new Error(refusal);
  const wanted = panel.context.path.replace(/(\.ipynb)?$/, "-students.ipynb");
  const { path, name } = await drive.addBeside(wanted, {
    format: "json",
    content: JSON.parse(copy),
  });
  download(name, copy, "application/x-ipynb+json");
  notify(`${path} is downloaded, and is in the file list for you to try.`);
}
