/**
 * @typedef {object} Runtime  Pyodide and the wheels, as the site's notebooks get them.
 * @property {string[]} scripts
 * @property {Blob} wasm
 * @property {Blob} stdlib
 * @property {Blob[]} wheels
 * @property {unknown} info
 */

/**
 * A Python that has done its imports, and the files that were unpacked for it.
 * @template Bytes
 * @typedef {{memory: Bytes, files: Bytes, sizes: [string, number][]}} Image
 */

/**
 * What the page asks of a sandbox: to start, afresh or from an image; to make an image without some
 * paths; to keep a file; to obey the judge; or to call a page's host.py.
 * @typedef {{runtime: Runtime, image?: Image<Blob>} | {runtime: Runtime, imageWithout: string[]}
 *   | {file: string, bytes: ArrayBuffer} | {order: string}
 *   | {page?: string, method: string, values: unknown[]}} Order
 */

/**
 * As in orders.py: an order, and for a new Python its time limit, lifetime and need of NumPy.
 * @typedef {[string, [number, number, boolean] | null]} Dispatch
 */

export {};
