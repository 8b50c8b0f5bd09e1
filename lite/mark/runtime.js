// Downloads, once, the files that every sandbox is handed.

/** @type {{runtime: string, wheels: string[], optional: string[], withheld: string[],
 *   info: unknown, release: string}} */
const files = JSON.parse(document.getElementById("release")?.textContent ?? "");

export const downloads = once("Python", downloadAll);
/** NumPy and Gymnasium. */
export const optionalWheels = once("NumPy", () => Promise.all(files.optional.map(download)));
/** How the paths start that a notebook's Python must lack. */
export const { withheld } = files;

/** @template T @param {string} name @param {() => Promise<T>} get @returns {() => Promise<T>} */
function once(name, get) {
  /** @type {Promise<T> | undefined} */
  let getting;
  return () =>
    (getting ??= get().catch((error) => {
      getting = undefined;
      throw new Error(`${name} could not be downloaded (${error.message}). Reload, and try again.`);
    }));
}

async function downloadAll() {
  const names = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"];
  const addresses = [
    `${files.release}/sandbox.html`,
    `${files.release}/worker/main.js`,
    ...names.map((name) => `${files.runtime}/${name}`),
    ...files.wheels,
  ];
  const [frame, worker, loader, module, wasm, stdlib, ...wheels] = await Promise.all(
    addresses.map(download),
  );
  const scripts = [await loader.text(), await module.text()];
  return {
    frame: await frame.text(),
    worker: await worker.text(),
    runtime: { scripts, wasm, stdlib, wheels, info: files.info },
  };
}

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.blob();
}
