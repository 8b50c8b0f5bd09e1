// JupyterLite's Python kernel, with a worker that starts early, and a Stop that reaches it.

/** @import { JupyterFrontEndPlugin } from "@jupyterlab/application" */
/** @import { NotebookPanel } from "@jupyterlab/notebook" */
/** @import { ServiceManagerPlugin } from "@jupyterlab/services" */
import { IServerSettings, KernelMessage } from "@jupyterlab/services";
import { IServiceWorkerManager } from "@jupyterlite/apputils";
import { PyodideKernel } from "@jupyterlite/pyodide-kernel";
import { IKernelClient, IKernelSpecs, LiteKernelClient } from "@jupyterlite/services";
import { Signal } from "@lumino/signaling";
import { make } from "../../seasons/static/dom.js";
import { canWorkOffline, isInControl, register, reload } from "../shared/offline.js";
import { Mirror } from "./mirror.js";
import { notify, show } from "./notice.js";
import { codeOf, home, python } from "./site.js";

/** JupyterLite's worker would install any of these that it is not told are there. */
const PRESENT = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"];
const CONTROL_PATIENCE = 3000;
const MS_BETWEEN_PRINTS = 50;
/** Characters that one cell may print freely. After that, only its latest lines are shown. */
const MOST_PRINTED = 100_000;
const FLOOD = { ms: 1000, characters: 400 };
const MOST_DISPLAYED = 1000;

/** Only a worker that starts under our service worker can reach the files and the offline copy. */
const isControlled = new Promise((go) => {
  if (!canWorkOffline) return go(null);
  const check = () => {
    if (isInControl(home)) go(null);
  };
  navigator.serviceWorker.addEventListener("controllerchange", check);
  check();
  register(home).then(() => setTimeout(go, CONTROL_PATIENCE), go);
});

/** @typedef {{worker: Worker, progress: HTMLProgressElement, lost: Promise<Event>}} Starting */

/** @returns {Promise<Starting>} */
async function startWorker() {
  await isControlled;
  const script = `${home}${python.worker}${crossOriginIsolated ? "coincident" : "comlink"}.js`;
  const [worker, progress] = [new Worker(script, { type: "module" }), make("progress", {})];
  worker.postMessage({ begin: python, home: home.href });
  worker.addEventListener("message", ({ data }) => {
    if (data?.downloaded) progress.value = data.downloaded;
  });
  // A script that does not arrive gives a plain event, and the kernel would wait for ever.
  const lost = new Promise((tell) =>
    worker.addEventListener("error", (event) => event instanceof ErrorEvent || tell(event)),
  );
  return { worker, progress, lost };
}

/** @type {Promise<Starting> | undefined} */
let early;
let starting = 0;

/** Start Python while JupyterLab is still setting itself up. The first kernel takes it. */
export function startPythonEarly() {
  early ??= startWorker();
}

export const isLoading = () => starting > 0;

/** Tells of each press of Stop: for which kernel, and when that has stopped. */
export const stopPressed = /** @type {Signal<object, {id: string, stopped: Promise<void>}>} */ (
  new Signal({})
);

/** Tells of each kernel whose Python could not be loaded, by its ID. */
export const loadFailed = /** @type {Signal<object, string>} */ (new Signal({}));

class StoppableKernel extends PyodideKernel {
  #worker;
  #mirror;
  /** Revoking this address tells the worker to stop. */
  #address = "";
  #isStopping = false;
  /** @type {Promise<void> | undefined} */
  #running;
  /** Answers the `input()` that is waiting, if one is. */
  giveUpOnInput = () => {};

  /** @param {PyodideKernel.IOptions & {worker: Worker}} options */
  constructor(options) {
    super(options);
    const { worker, mountDrive, contentsManager, location } = options;
    this.#worker = worker;
    this.#mirror = mountDrive ? undefined : new Mirror(worker, contentsManager, location);
    this.#arm();
  }

  /** @param {PyodideKernel.IOptions & {worker: Worker}} options */
  initWorker(options) {
    return options.worker;
  }

  /** @param {KernelMessage.IMessage} message */
  async handleMessage(message) {
    if (message.header.msg_type === "input_reply") return super.handleMessage(message);
    try {
      await (this.#running = this.#run(message));
    } finally {
      this.#running = undefined;
      if (this.#isStopping) this.#arm();
    }
  }

  /** @param {KernelMessage.IMessage} message */
  async #run(message) {
    if (!this.#mirror) return super.handleMessage(message);
    await this.ready;
    if (message.header.msg_type === "execute_request") await this.#mirror.update();
    await super.handleMessage(message);
    this.#mirror.collect();
  }

  /** @returns {boolean} whether anything was running */
  stop() {
    this.#isStopping = true;
    URL.revokeObjectURL(this.#address);
    this.#worker.postMessage({ stopAddress: null });
    this.giveUpOnInput();
    this.inputReply({ status: "ok", value: "" });
    if (this.#running) stopPressed.emit({ id: this.id, stopped: this.#running.catch(() => {}) });
    else this.#arm();
    return Boolean(this.#running);
  }

  #arm() {
    this.#isStopping = false;
    this.#address = URL.createObjectURL(new Blob(["."]));
    this.#worker.postMessage({ stopAddress: this.#address });
  }
}

class KernelClient extends LiteKernelClient {
  /** JupyterLite's own only drops the cells that wait. @param {string} id */
  async interrupt(id) {
    const kernel = await this.getModel(id);
    if (!(kernel instanceof StoppableKernel && kernel.stop())) await super.interrupt(id);
  }

  /** @param {KernelMessage.IInputRequestMsg} request */
  async handleStdin(request) {
    const kernels = await Promise.all(
      (await this.listRunning()).map(({ id }) => this.getModel(id)),
    );
    const asker = kernels
      .filter((kernel) => kernel instanceof StoppableKernel)
      .find((kernel) => kernel.parentHeader?.msg_id === request.parent_header.msg_id);
    const givenUp = new Promise((answer) => {
      if (asker) asker.giveUpOnInput = () => answer({ content: { value: "" } });
    });
    return Promise.race([super.handleStdin(request), givenUp]);
  }
}

/**
 * A loop that prints would keep the page too busy to hear Stop, so its lines go in batches.
 * @param {(message: KernelMessage.IMessage) => void} send
 * @returns {(message: KernelMessage.IMessage) => void}
 */
function batchingPrints(send) {
  /** @type {KernelMessage.IStreamMsg | undefined} */
  let held;
  let [timer, printed, request] = [0, 0, ""];
  function flush() {
    clearTimeout(timer);
    if (!held) return;
    const { text } = held.content;
    if (printed > MOST_PRINTED && text.length > FLOOD.characters) {
      const latest = text.slice(-FLOOD.characters).replace(/^.*\n(?=.)/, "");
      held.content.text = `\n[Too much is printed, so some is left out.]\n${latest}`;
    }
    printed += text.length;
    send(held);
    held = undefined;
  }
  return (message) => {
    if (!KernelMessage.isStreamMsg(message)) {
      flush();
      return send(message);
    }
    const { msg_id: asker } = /** @type {KernelMessage.IHeader} */ (message.parent_header);
    if (asker !== request || message.content.name !== held?.content.name) flush();
    if (asker !== request) [printed, request] = [0, asker];
    if (held) held.content.text += message.content.text;
    else {
      held = message;
      // The more there is, the longer Jupyter takes to add to it.
      timer = setTimeout(flush, MS_BETWEEN_PRINTS + FLOOD.ms * Math.min(1, printed / MOST_PRINTED));
    }
  };
}

/**
 * A loop that displays would do the same, and would fill the disk with the saved notebook.
 * @param {(message: KernelMessage.IMessage) => void} send
 * @returns {(message: KernelMessage.IMessage) => void}
 */
function limitingDisplays(send) {
  let count = 0;
  return (message) => {
    if (KernelMessage.isStatusMsg(message) || KernelMessage.isClearOutputMsg(message)) count = 0;
    if (!KernelMessage.isDisplayDataMsg(message) || ++count <= MOST_DISPLAYED) return send(message);
    if (count > MOST_DISPLAYED + 1) return;
    message.content.data = { "text/plain": "[Too much is displayed, so the rest is left out.]" };
    send(message);
  };
}

/** @param {StoppableKernel} kernel @param {Starting} start */
async function showLoading(kernel, { progress, lost }) {
  const text = make("span", {}, "Starting Python. You can read and type meanwhile.");
  const close = show(make("label", { className: "seasons-loading" }, text, progress));
  starting += 1;
  await Promise.race([kernel.ready, lost.then((event) => Promise.reject(event))]).catch((cause) => {
    if (kernel.isDisposed) return;
    console.error(cause);
    loadFailed.emit(kernel.id);
    const message = "Python could not be loaded. Check the connection. Your work is kept.";
    notify(message, { stays: true, actions: { Reload: reload } });
  });
  starting -= 1;
  close();
}

/** @type {ServiceManagerPlugin<IKernelClient>} */
export const kernelClient = {
  id: "seasons-desk:kernel-client",
  autoStart: true,
  requires: [IKernelSpecs, IServerSettings],
  provides: IKernelClient,
  activate: (_, kernelSpecs, serverSettings) => new KernelClient({ kernelSpecs, serverSettings }),
};

/** @type {JupyterFrontEndPlugin<void>} */
export const pythonKernel = {
  id: "seasons-desk:kernel",
  autoStart: true,
  requires: [IKernelSpecs, IServiceWorkerManager],
  /** @param {IKernelSpecs} kernelSpecs @param {IServiceWorkerManager} serviceWorker */
  activate(app, kernelSpecs, serviceWorker) {
    const icon = `${home}icon.svg`;
    kernelSpecs.register({
      spec: {
        name: "python",
        display_name: "Python (Pyodide)",
        language: "python",
        argv: [],
        resources: { "logo-32x32": icon, "logo-64x64": icon },
      },
      async create(options) {
        const taken = early ?? startWorker();
        early = undefined;
        const start = await taken;
        const kernel = new StoppableKernel({
          ...options,
          worker: start.worker,
          sendMessage: limitingDisplays(batchingPrints(options.sendMessage)),
          pyodideUrl: `${home}${python.worker}main.js`,
          loadPyodideOptions: { lockFileURL: "", packages: PRESENT },
          pipliteUrls: [],
          disablePyPIFallback: true,
          mountDrive: serviceWorker.enabled || crossOriginIsolated,
          browsingContextId: serviceWorker.browsingContextId,
          contentsManager: app.serviceManager.contents,
        });
        showLoading(kernel, start);
        return kernel;
      },
    });
  },
};

/** A page that is only for reading need not start Python. @param {NotebookPanel} panel */
export function startKernelOnlyForCode(panel) {
  const { sessionContext: session, model } = panel.context;
  const initialize = session.initialize.bind(session);
  const prefer = (/** @type {boolean} */ shouldStart) =>
    (session.kernelPreference = { ...session.kernelPreference, shouldStart });
  // The session is kept waiting, since the widgets' manager fails on one that is ready and empty.
  session.initialize = async () => {
    if (isOnlyText(panel)) {
      prefer(false);
      await new Promise((wake) => model.cells.changed.connect(() => isOnlyText(panel) || wake(0)));
      prefer(true);
    }
    return initialize();
  };
}

/** @param {NotebookPanel} panel */
export function isOnlyText(panel) {
  return panel.context.model.cells.length > 0 && codeOf(panel).length === 0;
}
