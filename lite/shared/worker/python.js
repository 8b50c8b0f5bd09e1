// Downloads and starts Pyodide, counting the bytes as they come. The first start saves an image of
// Python's memory, and later ones wake from it. The play page and the notebooks both start so.

/** @import { PyodideAPI } from "pyodide" */
/** @import { Image } from "./image.js" */

/**
 * @typedef {object} Files  each by its URL
 * @property {string} runtime  Pyodide's folder
 * @property {string} stdlib
 * @property {string[][]} archives  of Python code, in batches that are downloaded in turn
 * @property {Record<string, number>} sizes  in bytes
 * @property {RequestCache} [cache]  how to use the browser's copies
 */

/**
 * @typedef {object} Recipe  what a page wants of its Python
 * @property {object} options  for `loadPyodide`
 * @property {(python: PyodideAPI, batches: Batch[]) => Promise<void>} prepare  does all that the image is to hold
 * @property {(python: PyodideAPI, batches: () => Batch[]) => Promise<void>} restore  puts back the files, after waking
 * @property {{read(): Promise<Image | undefined>, write(bytes: Uint8Array<ArrayBuffer>): unknown}} image
 * @property {(loaded: number, total: number) => void} report
 * @property {(url: string, response: Response) => void} [keep]  is given each file that has arrived whole
 */

/** @typedef {Promise<Uint8Array[]>} Batch */

const REPORT_EVERY = 100_000;
const WASM_PAGE = 65_536;

/** A file that is not the one that the site published. */
export class Damaged extends Error {}

/** @param {Files} files @param {Recipe} recipe @returns {Promise<PyodideAPI>} */
export async function startPython({ runtime, stdlib, archives, sizes, cache }, recipe) {
  const wasm = `${runtime}pyodide.asm.wasm`;
  const count = counter(sizes, recipe.report);
  const script = (/** @type {string} */ url) => import(url).finally(() => count(sizes[url]));
  const scripts = Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => script(runtime + name)),
  );
  scripts.catch(() => {}); // It may fail while the image is read. That is reported when it is awaited.
  const saved = await recipe.image.read();
  saved?.filled.catch(() => {}); // That leads to a plain boot, once the scripts are in.

  // When a download or the WebAssembly fails, Pyodide only logs it and waits for ever.
  // So the files are fetched and checked here, and Pyodide is handed the responses.
  const [request, instantiate] = [self.fetch.bind(self), WebAssembly.instantiateStreaming];
  /** @type {Map<string, Promise<Response>>} */
  const responses = new Map();
  const download = async (/** @type {string} */ url) => {
    const coming = request(url, { cache });
    responses.set(url, coming);
    const response = await coming;
    // An image was made from these very files, so they have been checked before.
    if (saved && response.ok) count(sizes[url]);
    else await check(url, response, sizes[url], count).then((spare) => recipe.keep?.(url, spare));
    return response;
  };
  const downloaded = Promise.all([wasm, stdlib].map(download));
  const read = async (/** @type {string} */ url) =>
    new Uint8Array(await (await download(url)).arrayBuffer());
  // Each batch comes while Python is busy with what came before, and the line would be idle.
  function readArchives() {
    /** @type {Promise<unknown>} */
    let before = downloaded;
    return archives.map((urls) => {
      const batch = before.then(() => Promise.all(urls.map(read)));
      before = batch;
      return batch;
    });
  }
  self.fetch = async (url) => {
    const response = await responses.get(String(url))?.catch(() => undefined);
    if (!response?.ok) return new Promise(() => {});
    // Pyodide is handed its WebAssembly ready compiled. An image that failed has used the rest up.
    return response.bodyUsed && String(url) !== wasm ? request(url) : response;
  };
  const unsupported = compileAhead(self.fetch(wasm), downloaded);

  /**
   * @param {object} memory  Pyodide's experimental options, to make an image or to wake from one
   * @param {Image} [image]
   * @returns {Promise<PyodideAPI>}
   */
  async function load(memory, image) {
    const [{ loadPyodide }, { default: create }] = await scripts;
    /** @type {any} */
    let api;
    const createPyodideModule = async (/** @type {object} */ settings) => {
      const [module] = await Promise.all([create(settings), image?.filled]);
      const size = image?.bytes.length ?? 0;
      // Pyodide does not grow its memory to fit an image. The image replaces this allocation too.
      if (size >= module.HEAP8.length + WASM_PAGE) module._malloc(size);
      api = module.API;
      return module;
    };
    return loadPyodide({
      indexURL: runtime,
      stdLibURL: stdlib,
      createPyodideModule,
      _snapshotDeserializer: (/** @type {string[]} */ [owner, name]) =>
        (owner === "public" ? api.public_api : api)[name],
      ...recipe.options,
      ...memory,
    });
  }

  async function startAfresh() {
    const batches = readArchives();
    const prepared = load({ _makeSnapshot: true }).then(async (python) => {
      await recipe.prepare(python, batches);
      return python;
    });
    const [python] = await Promise.all([prepared, ...batches]);
    try {
      const bytes = python.makeMemorySnapshot({ serializer: (part) => nameOf(part, python) });
      recipe.image.write(/** @type {Uint8Array<ArrayBuffer>} */ (bytes));
    } catch (error) {
      console.warn("No image of Python was made, so the next visit starts afresh too.", error);
    }
    return python;
  }

  /** @param {Image} image */
  async function wake(image) {
    const python = await load({ _loadSnapshot: image.bytes }, image);
    await recipe.restore(python, readArchives);
    return python;
  }

  const boot = scripts.then(() => (saved ? wake(saved).catch(startAfresh) : startAfresh()));
  // The browser is blamed only once the files are known to be whole.
  const blame = downloaded.then(() => unsupported).then((error) => Promise.reject(error));
  const python = await Promise.race([boot, blame]);
  [self.fetch, WebAssembly.instantiateStreaming] = [request, instantiate];
  return python;
}

/**
 * Python may hold parts of Pyodide's own JavaScript. An image has their names instead.
 * @param {unknown} part @param {any} python
 */
function nameOf(part, python) {
  for (const [owner, parts] of Object.entries({ public: python, internal: python._api })) {
    const name = Object.getOwnPropertyNames(parts).find((name) => parts[name] === part);
    if (name) return [owner, name];
  }
  throw new Error(`an image cannot hold ${part}`);
}

/** @param {Files["sizes"]} sizes @param {(loaded: number, total: number) => void} report */
function counter(sizes, report) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let [loaded, reported] = [0, 0];
  report(0, total);
  return (/** @type {number} */ bytes) => {
    loaded += bytes;
    if (loaded < total && loaded < reported + REPORT_EVERY) return;
    reported = loaded;
    report(loaded, total);
  };
}

/**
 * Follow a download to its end, without using the response up. Gives a spare copy of it.
 * @param {string} url @param {Response} response @param {number} size
 * @param {(bytes: number) => void} count
 */
async function check(url, response, size, count) {
  const name = url.split("/").at(-1);
  if (!response.ok) throw new Error(`${name}: the server answered ${response.status}`);
  const [reader, spare] = [response.clone().body?.getReader(), response.clone()];
  let arrived = 0;
  for (let chunk; (chunk = (await reader?.read())?.value); arrived += chunk.length) {
    count(chunk.length);
  }
  // A network's filter may answer with a page of its own, which must not be kept.
  if (arrived !== size) throw new Damaged(`${name} arrived damaged`);
  return spare;
}

/**
 * Pyodide would compile its WebAssembly only once its scripts and the image had been read.
 * @param {Promise<Response>} download
 * @param {Promise<unknown>} turn  when it may start, after which the worker is too busy to ask for a file
 * @returns {Promise<unknown>} the error, if it ever fails to start
 */
function compileAhead(download, turn) {
  // Browsers compile a download as it arrives only if the server names its type.
  const compiled = download.then(async (response) =>
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()),
  );
  return new Promise((failed) => {
    compiled.catch(failed);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const [module] = await Promise.all([compiled, turn]);
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(failed);
      return { module, instance: await instance };
    };
  });
}
