// Downloads and starts Pyodide, counting the bytes as they come.

/** @import { PyodideAPI } from "pyodide" */
/** @import { Release } from "../types.js" */
import { keepOffline } from "./caches.js";

const ARCHIVE = "/seasons.zip";
const REPORT_EVERY = 100_000;

/**
 * @param {Release} release
 * @param {(loaded: number, total: number) => void} report
 * @returns {Promise<PyodideAPI>}
 */
export async function startPython({ runtime, archive, sizes, info }, report) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let [loaded, reported] = [0, 0];
  const count = (/** @type {number} */ bytes) => {
    loaded += bytes;
    if (loaded < total && loaded < reported + REPORT_EVERY) return;
    reported = loaded;
    report(loaded, total);
  };
  const script = (/** @type {string} */ url) => import(url).finally(() => count(sizes[url]));

  // When a download or the WebAssembly fails, Pyodide only logs it and waits for ever.
  // So the files are fetched here, and each failure is caught on its way there.
  /** @type {(error: unknown) => void} */
  let giveUp = () => {};
  const failure = new Promise((_, reject) => (giveUp = reject));
  const responses = new Map(
    Object.keys(sizes)
      .filter((url) => !url.endsWith(".mjs"))
      .map((url) => [url, download(url, sizes[url], count, giveUp)]),
  );
  self.fetch = (url) => responses.get(String(url)) ?? Promise.reject(new Error(`no ${url} here`));
  watchWebAssembly(giveUp);

  async function boot() {
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
      script(`${runtime}pyodide.mjs`),
      script(`${runtime}pyodide.asm.mjs`),
    ]);
    const lockFileContents = { info, packages: {} };
    const python = await loadPyodide({ indexURL: runtime, lockFileContents, createPyodideModule });
    python.FS.writeFile(ARCHIVE, new Uint8Array(await (await fetch(archive)).arrayBuffer()));
    python.pyimport("sys").path.insert(0, ARCHIVE);
    return python;
  }
  return Promise.race([boot(), failure]);
}

/**
 * A response to read while it arrives. If it fails, this never settles and `giveUp` hears why.
 * @param {string} url @param {number} size
 * @param {(bytes: number) => void} count @param {(error: unknown) => void} giveUp
 * @returns {Promise<Response>}
 */
function download(url, size, count, giveUp) {
  return new Promise((resolve) => {
    const name = url.split("/").at(-1);
    fetch(url)
      .then(async (response) => {
        if (!response.ok) throw new Error(`${name}: the server answered ${response.status}`);
        const [counted, spare] = [response.clone(), response.clone()];
        resolve(response);
        // A network's filter may answer with a page of its own, which must not be kept.
        if ((await measure(counted, count)) !== size) throw new Error(`${name} arrived damaged`);
        keepOffline(url, spare);
      })
      .catch(giveUp);
  });
}

/** @param {Response} response @param {(bytes: number) => void} count */
async function measure(response, count) {
  const reader = response.body?.getReader();
  let size = 0;
  for (let chunk; (chunk = (await reader?.read())?.value); size += chunk.length) {
    count(chunk.length);
  }
  return size;
}

/** @param {(error: unknown) => void} giveUp */
function watchWebAssembly(giveUp) {
  const { instantiate, instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const response = await source;
    try {
      // Browsers compile a download as it arrives only if the server names its type.
      return response.headers.get("Content-Type") === "application/wasm"
        ? await instantiateStreaming(response, imports)
        : await instantiate(await response.arrayBuffer(), imports);
    } catch (error) {
      giveUp(error);
      throw error;
    }
  };
}
