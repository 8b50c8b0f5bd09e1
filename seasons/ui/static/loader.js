// anywidget loads one module from a string, where a relative import has nothing to be relative to.
// So Python sends the table's files along, and this gives each of them an address.

/** @import { Model } from "./widget.js" */

const IMPORT = /^(import\s[^;]*?from )"\.\/([\w.]+)"/gm;

/** @param {Record<string, string>} sources @returns {Promise<typeof import("./widget.js")>} */
async function load(sources) {
  /** @type {Record<string, string>} */
  const urls = {};
  /** @param {string} name @returns {string} */
  function urlOf(name) {
    const linked = () =>
      sources[name].replace(IMPORT, (_, head, file) => `${head}"${urlOf(file)}"`);
    urls[name] ??= URL.createObjectURL(new Blob([linked()], { type: "text/javascript" }));
    return urls[name];
  }
  try {
    return await import(urlOf("widget.js"));
  } finally {
    for (const url of Object.values(urls)) URL.revokeObjectURL(url);
  }
}

export default {
  /** @param {{model: Model, el: HTMLElement}} view */
  async render({ model, el }) {
    // A module is never unloaded, so all the boards on a page share one copy.
    const sources = model.get("_modules");
    const key = Symbol.for(JSON.stringify(sources));
    if (!Reflect.has(globalThis, key)) Reflect.set(globalThis, key, load(sources));
    const widget = await Reflect.get(globalThis, key);
    return widget.render(model, el);
  },
};
