// The web worker: it starts Python, then passes the page's messages to host.py and back.

/** @import { Release } from "../types.js" */
import { Damaged, startPython } from "../../shared/worker/python.js";
import { MemoryImage, keepOffline } from "./caches.js";
import { fetchWeights } from "./weights.js";

/** @typedef {{receive(text: string): void, fetched(name: string, bytes: Uint8Array): void, delay(): number | undefined, tick(): void}} Host */

const ARCHIVE = "/seasons.zip";

/** @type {Host | undefined} */
let host;
/** @type {string[]} What the page sent while Python was starting. */
const early = [];
/** @type {number | undefined} */
let timer;
let tickIsQueued = false;
// Browsers stretch a chain of zero time-outs to 4 ms each. A channel has no such pause.
const soon = new MessageChannel();

/** @param {object} message */
const tell = (message) => postMessage(JSON.stringify(message));

/** @param {unknown} error @param {string} cause */
function fail(error, cause) {
  host = undefined;
  tell({ failure: cause, detail: String(error) });
}

/** Call into Python, then arrange for its background work. @param {(host: Host) => void} call */
function enter(call) {
  if (!host) return;
  try {
    call(host);
    const delay = host.delay();
    clearTimeout(timer);
    if (delay) timer = setTimeout(tick, delay * 1000);
    else if (delay === 0 && !tickIsQueued) {
      tickIsQueued = true;
      soon.port2.postMessage(null);
    }
  } catch (error) {
    fail(error, "stopped");
  }
}

function tick() {
  enter((host) => host.tick());
}

soon.port1.onmessage = () => {
  tickIsQueued = false;
  tick();
};

/** @param {Release} release */
function pythonFor({ archive, info, ...files }) {
  return startPython(
    { ...files, archives: [[archive]] },
    {
      options: { lockFileContents: { info, packages: {} } },
      async prepare(python, [batch]) {
        python.FS.writeFile(ARCHIVE, (await batch)[0]);
        python.runPython(
          `import sys; sys.path.insert(0, "${ARCHIVE}"); import lite.play.host as host; host.warm_up()`,
        );
      },
      restore: async (python, batches) => python.FS.writeFile(ARCHIVE, (await batches()[0])[0]),
      image: new MemoryImage(archive),
      report: (loaded, total) => tell({ loaded, total }),
      keep: keepOffline,
    },
  );
}

/** @param {Release} release */
async function start(release) {
  const fetch = (/** @type {string} */ name) => {
    fetchWeights(release.weights, name).then((bytes) => enter((host) => host.fetched(name, bytes)));
  };
  try {
    const python = await pythonFor(release);
    host = python
      .pyimport("lite.play.host")
      .Host((/** @type {string} */ text) => postMessage(text), fetch);
  } catch (error) {
    if (error instanceof Damaged) return fail(error, "damaged");
    return fail(error, error instanceof WebAssembly.CompileError ? "unsupported" : "download");
  }
  for (const text of early.splice(0)) enter((host) => host.receive(text));
}

onmessage = ({ data }) => {
  if (typeof data !== "string") start(data);
  else if (host) enter((host) => host.receive(data));
  else early.push(data);
};
