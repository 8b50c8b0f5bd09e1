// What this site adds to JupyterLite, as one prebuilt extension.

/** @import { JupyterFrontEnd, JupyterFrontEndPlugin } from "@jupyterlab/application" */
/** @import { DocumentRegistry, IDocumentWidget } from "@jupyterlab/docregistry" */
/** @import { Desk } from "./work/desks.js" */
import { ILabShell } from "@jupyterlab/application";
import { IConsoleTracker } from "@jupyterlab/console";
import { IDefaultFileBrowser } from "@jupyterlab/filebrowser";
import { NotebookPanel } from "@jupyterlab/notebook";
import { standInForJupyterLite } from "../shared/offline.js";
import { addFoot } from "./foot.js";
import { showHandlerOutput } from "./handler-output.js";
import { isOnlyText, kernelClient, pythonKernel } from "./kernel.js";
import { startKernelOnlyForCode, startPythonEarly } from "./kernel.js";
import { followOpenedGame, holdLinkedCode, linkedGame } from "./links.js";
import { openLinkedGame, showOnlyTheBoard } from "./links.js";
import { makeRoomForNotices } from "./notice.js";
import { home, page, python, wrapCommands } from "./site.js";
import { bringBoardsIntoView, hideSideBarsOnAPhone } from "./small-screens.js";
import { helpWithLongRuns, offerRestartIfStuck } from "./stop.js";
import { offerStudentCopy } from "./teacher.js";
import { IDesk, deskPlugins } from "./work/desks.js";
import { MyWork } from "./work/my-work.js";
import { saveBeforeCopies, saveOften } from "./work/saving.js";
import { tellOfNewVersion } from "./work/versions.js";
import { hasImage } from "./worker/image.js";

const KERNEL_PATIENCE = 30_000;

standInForJupyterLite(home);
showOnlyTheBoard();
// Waking costs no download, so it is worth doing before it is known whether Python is wanted.
if (linkedGame || page === "repl") startPythonEarly();
else if (page === "lab" || page === "notebooks") {
  hasImage(home.href, python.image).then((has) => has && startPythonEarly());
}

/** @param {JupyterFrontEnd} app @param {string} factory @param {(widget: IDocumentWidget) => void} add */
function forEach(app, factory, add) {
  /** @type {DocumentRegistry.WidgetExtension} */
  const extension = { createNew: (widget) => add(/** @type {IDocumentWidget} */ (widget)) };
  app.docRegistry.addWidgetExtension(factory, extension);
}

/** Jupyter would ask which kernel to use, though the only one is on its way. @param {JupyterFrontEnd} app */
function runWhenReady(app) {
  wrapCommands(app, /^notebook:run-(cell|all)/, async (run) => {
    const panel = app.shell.currentWidget;
    if (panel instanceof NotebookPanel && !panel.sessionContext.session?.kernel) {
      await panel.context.ready;
      const patience = new Promise((wake) => setTimeout(wake, KERNEL_PATIENCE));
      if (!isOnlyText(panel)) await Promise.race([panel.sessionContext.ready, patience]);
    }
    return run();
  });
}

/** @type {JupyterFrontEndPlugin<void>} */
const documents = {
  id: "seasons-desk:documents",
  autoStart: true,
  requires: [IDesk],
  activate(app, /** @type {Desk} */ desk) {
    makeRoomForNotices(app);
    saveBeforeCopies(app);
    runWhenReady(app);
    bringBoardsIntoView();
    forEach(app, "Editor", ({ context }) => saveOften(app, desk, context));
    forEach(app, "Notebook", (panel) => {
      if (!(panel instanceof NotebookPanel)) return;
      tellOfNewVersion(app, desk.drive, panel);
      saveOften(app, desk, panel.context);
      startKernelOnlyForCode(panel);
      offerRestartIfStuck(panel.sessionContext);
      helpWithLongRuns(app, panel);
      showHandlerOutput(panel);
      followOpenedGame(panel);
      offerStudentCopy(app, desk.drive, panel);
      addFoot(app, desk, panel);
    });
    app.started.then(() => openLinkedGame(app, desk.drive));
  },
};

/** @type {JupyterFrontEndPlugin<void>} */
const myWork = {
  id: "seasons-desk:my-work",
  autoStart: true,
  requires: [IDesk],
  optional: [IDefaultFileBrowser, ILabShell],
  /** @param {Desk} desk @param {IDefaultFileBrowser | null} files @param {ILabShell | null} shell */
  activate(app, desk, files, shell) {
    if (page === "repl") return;
    const work = new MyWork(app, desk);
    if (files) work.takeUploadsOf(files.model);
    if (shell) app.restored.then(() => hideSideBarsOnAPhone(shell));
  },
};

/** @type {JupyterFrontEndPlugin<void>} */
const consoles = {
  id: "seasons-desk:consoles",
  autoStart: true,
  optional: [IConsoleTracker],
  activate(_, /** @type {IConsoleTracker | null} */ tracker) {
    tracker?.widgetAdded.connect((_, panel) => {
      if (page === "repl") holdLinkedCode(panel);
      offerRestartIfStuck(panel.sessionContext);
    });
  },
};

export default [...deskPlugins, kernelClient, pythonKernel, documents, myWork, consoles];
