// A sandboxed Python. It can fetch nothing, so the page hands it every file.

/** @import { PyodideAPI } from "pyodide" */
/** @import { Image, Order, Runtime } from "../types.js" */

const MEMORY_LIMIT = 2 ** 30;
const PAGE_BYTES = 2 ** 16;
const RUNNER = "from seasons.classroom.marking.runner import warm_runner; warm_runner()";
const PACKAGES = "import site; site.getsitepackages()[0]";

/** @type {PyodideAPI} */
let python;
/** @type {((method: string, text: string) => string) | undefined} */
let callHost;
/** @type {((order: string) => string | Promise<string>) | undefined} */
let runner;

onmessage = ({ ports: [port] }) => {
  onmessage = null;
  port.onmessage = async ({ data }) => {
    try {
      port.postMessage({ answer: await obey(data, port) });
    } catch (error) {
      port.postMessage({ failure: String(error) });
    }
  };
  // Python's fatal errors are thrown outside the call that caused them.
  const uncaught = (/** @type {Event} */ event, /** @type {any} */ error) => {
    event.preventDefault();
    if (error?.pyodide_fatal_error || error?.name === "ExitStatus") {
      port.postMessage({ failure: "Python crashed" });
    }
  };
  addEventListener("error", (event) => uncaught(event, event.error));
  addEventListener("unhandledrejection", (event) => uncaught(event, event.reason));
};

/** @param {Order} order @param {MessagePort} port */
async function obey(order, port) {
  if ("imageWithout" in order) return makeImage(order.runtime, order.imageWithout);
  if ("runtime" in order) return start(order.runtime, order.image);
  if ("file" in order) {
    python.FS.mkdirTree(order.file.slice(0, order.file.lastIndexOf("/")));
    return python.FS.writeFile(order.file, new Uint8Array(order.bytes), { canOwn: true });
  }
  if ("order" in order) {
    runner ??= python.runPython(`${RUNNER}.pulse = pulse; warm_runner().obey`, {
      globals: python.toPy({ pulse: () => port.postMessage({ pulse: true }) }),
    });
    return runner?.(order.order);
  }
  callHost ??= python.runPython(`from lite.${order.page ?? "mark"}.host import Host; Host().call`);
  return callHost?.(order.method, JSON.stringify(order.values));
}

/** @param {Runtime} runtime @param {Image<Blob>} [image] */
async function start(runtime, image) {
  await load(runtime, image && { _loadSnapshot: new Uint8Array(await image.memory.arrayBuffer()) });
  if (image) {
    const [bytes, folders] = [await image.files.arrayBuffer(), new Set()];
    let at = 0;
    for (const [path, size] of image.sizes) {
      const folder = path.slice(0, path.lastIndexOf("/"));
      if (!folders.has(folder)) python.FS.mkdirTree(folder);
      folders.add(folder);
      python.FS.writeFile(path, new Uint8Array(bytes, at, size), { canOwn: true });
      at += size;
    }
  }
  const extractDir = python.runPython(PACKAGES, { globals: python.toPy({}) });
  for (const wheel of runtime.wheels)
    python.unpackArchive(await wheel.arrayBuffer(), "zip", { extractDir });
  python.runPython("__import__('importlib').invalidate_caches()");
}

/**
 * What is withheld is never unpacked, so not even the memory holds any of it.
 * @param {Runtime} runtime @param {string[]} withheld @returns {Promise<Image<ArrayBuffer>>}
 */
async function makeImage(runtime, withheld) {
  await load(runtime, { _makeSnapshot: true });
  /** @type {string[]} */
  const paths = [];
  for (const wheel of runtime.wheels) {
    python.FS.writeFile("/wheel", new Uint8Array(await wheel.arrayBuffer()));
    const unpacked = python.runPython(`
      import json, site, zipfile
      with zipfile.ZipFile("/wheel") as wheel:
          names = [n for n in wheel.namelist() if not n.startswith(tuple(${JSON.stringify(withheld)}))]
          paths = [wheel.extract(n, site.getsitepackages()[0]) for n in names if n[-1] != "/"]
      json.dumps(paths)`);
    paths.push(...JSON.parse(unpacked));
  }
  // `import IPython` would load its whole terminal, only to offer `IPython.embed`.
  python.runPython(`
    import sys, types
    sys.modules["IPython.terminal.embed"] = types.SimpleNamespace(embed=None)
    ${RUNNER}; None`);
  const contents = paths.map(
    (path) => /** @type {Uint8Array<ArrayBuffer>} */ (python.FS.readFile(path)),
  );
  return {
    memory: /** @type {ArrayBuffer} */ (python.makeMemorySnapshot().buffer),
    files: await new Blob(contents).arrayBuffer(),
    sizes: paths.map((path, at) => [path, contents[at].length]),
  };
}

/**
 * @param {Runtime} runtime
 * @param {{_makeSnapshot?: boolean, _loadSnapshot?: Uint8Array}} [memory]  experimental in Pyodide
 */
async function load({ scripts, wasm, stdlib, info }, memory = {}) {
  limitMemory();
  // A worker of the notebook's own would have no memory limit. Under WebDriver, starting one can
  // also freeze Firefox.
  Reflect.deleteProperty(self, "Worker");
  // Pyodide asks for its files by address, and refuses any worker in which this function works.
  Reflect.set(self, "importScripts", undefined);
  const { fetch } = self;
  self.fetch = async () => new Response(stdlib);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await WebAssembly.compile(await wasm.arrayBuffer());
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  const [{ loadPyodide }, { default: create }] = await Promise.all(
    scripts.map(
      (text) => import(URL.createObjectURL(new Blob([text], { type: "text/javascript" }))),
    ),
  );
  const createPyodideModule = async (/** @type {object} */ settings) => {
    const module = await create(settings);
    module._malloc(memory._loadSnapshot?.length ?? 0); // Pyodide does not make room for an image.
    return module;
  };
  const quiet = () => {};
  python = await loadPyodide({
    indexURL: "https://sandbox.invalid/",
    lockFileContents: { info, packages: {} },
    createPyodideModule,
    stdout: quiet,
    stderr: quiet,
    env: { PYTHONHASHSEED: "0" }, // So that marking again repeats.
    ...memory,
  });
  self.fetch = fetch;
}

/** So that a list that grows for ever is a MemoryError, and not the end of the tab. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MEMORY_LIMIT) throw new RangeError("full");
    return grow.call(this, pages);
  };
}
