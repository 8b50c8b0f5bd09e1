// A notebook's Python. It starts as soon as the page says, which may be before there is a kernel.
// JupyterLite's own worker runs beside this module, and takes it for Pyodide's.

/** @import { PyodideAPI } from "pyodide" */
/** @import { Settings } from "../site.js" */
import { startPython } from "../../shared/worker/python.js";
import { KernelImage } from "./image.js";
import { mirrorFiles } from "./mirror.js";
import requests from "./requests.py";
import start from "./start.py";
import { watchForStop } from "./stop.js";
import stop from "./stop.py";

const MODULES = { seasons_requests: requests, seasons_start: start, seasons_stop: stop };

/** @type {Promise<PyodideAPI>} */
const started = new Promise((resolve) =>
  addEventListener("message", ({ data }) => data.begin && resolve(begin(data.home, data.begin))),
);
started.catch(() => {}); // The kernel hears of it when it asks.

/** @param {{stdout: (text: string) => void, stderr: (text: string) => void}} options */
export async function loadPyodide({ stdout, stderr }) {
  const python = await started;
  python.setStdout({ batched: stdout });
  python.setStderr({ batched: stderr });
  return python;
}

/** @param {string} home  the site's address @param {Settings} settings */
async function begin(home, { runtime, lock, later, first, sizes, image: name }) {
  const image = new KernelImage(home, name);
  const wheels = Object.values(first).map((path) => home + path);
  const files = {
    runtime: home + runtime,
    stdlib: `${home}${runtime}python_stdlib.zip`,
    archives: [wheels.slice(0, -1), wheels.slice(-1)],
    sizes: Object.fromEntries(Object.entries(sizes).map(([path, size]) => [home + path, size])),
  };
  const python = await startPython(files, {
    options: { lockFileContents: lock, packageBaseUrl: files.runtime },
    async prepare(python, [jupyters, ours]) {
      const extractDir = sitePackages(python);
      const unpack = (/** @type {Uint8Array} */ zip) =>
        python.unpackArchive(zip, "zip", { extractDir });
      for (const [module, source] of Object.entries(MODULES)) {
        python.FS.writeFile(`${extractDir}/${module}.py`, source);
      }
      (await jupyters).forEach(unpack);
      python.runPython("__import__('seasons_start').warm_up_jupyter()");
      (await ours).forEach(unpack);
      python.runPython("__import__('seasons_start').warm_up_board()");
      image.collectFiles(python, [extractDir, python.FS.cwd()]);
    },
    restore: (python) => image.restoreFiles(python),
    image,
    report: (loaded, total) => postMessage({ downloaded: loaded / total }),
  });
  // To make an image, Pyodide puts a stand-in for `js`, through which browsers' own getters fail.
  python.registerJsModule("js", globalThis);
  for (const name of Object.keys(first)) python.loadedPackages[name] = "default channel";

  const extractDir = sitePackages(python);
  /** An import cannot wait for a promise. @param {string} path @returns {boolean} */
  function install(path) {
    const request = new XMLHttpRequest();
    request.open("GET", home + path, false);
    request.responseType = "arraybuffer";
    try {
      request.send();
      python.unpackArchive(request.response, "zip", { extractDir });
      return true;
    } catch {
      return false; // No connection, or a filter's page in place of the file.
    }
  }

  python.pyimport("seasons_start").start(python.toPy(later), install);
  watchForStop(python);
  letRenamesReplace(python);
  mirrorFiles(python);
  return python;
}

/** A program's `os.replace` must not wait for the question that a person's rename gets. @param {PyodideAPI} python */
function letRenamesReplace({ FS }) {
  const rename = FS.rename;
  FS.rename = (/** @type {string} */ from, /** @type {string} */ to) => {
    const [source, target] = [from, to].map((path) => FS.analyzePath(path));
    const areSaved = [source, target].every(
      ({ exists, path, object }) => exists && path.startsWith("/drive/") && FS.isFile(object.mode),
    );
    if (areSaved && source.path !== target.path) FS.unlink(to);
    rename(from, to);
  };
}

/** @param {PyodideAPI} python @returns {string} */
const sitePackages = (python) => python.runPython("__import__('site').getsitepackages()[0]");
