// The offline copy has one cache for each of the site's content-named folders.
// shared/worker/offline-copy.js fills and reads them, under these same names.

import { pack, unpack } from "../../shared/worker/image.js";

const MS_BEFORE_SAVING = 1000; // The player's first gestures come first.
const SIZE = "Unpacked-Size";

/**
 * Put a file where the service worker will look, which saves it a second download.
 * The lock makes the service worker wait while the file is still being written.
 * @param {string} url @param {Response} response
 */
export function keepOffline(url, response) {
  return withCache(url, (cache) =>
    navigator.locks.request(url, async () => {
      if (!(await cache.match(url))) await cache.put(url, response);
    }),
  );
}

/** @param {string} url */
export function keptOffline(url) {
  return withCache(url, (cache) => cache.match(url));
}

/** Where the play page keeps its image of Python's memory, which goes when its release does. */
export class MemoryImage {
  /** @param {string} archive  the URL of the code that it holds */
  constructor(archive) {
    this.url = new URL("memory", archive).href;
  }

  async read() {
    const response = await keptOffline(this.url);
    return response && unpack(response, Number(response.headers.get(SIZE)));
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  async write(bytes) {
    await new Promise((wake) => setTimeout(wake, MS_BEFORE_SAVING));
    const response = new Response(pack(bytes), { headers: { [SIZE]: String(bytes.length) } });
    await withCache(this.url, (cache) => cache.put(this.url, response));
  }

  forget() {
    return withCache(this.url, (cache) => cache.delete(this.url));
  }
}

/** @template T @param {string} url @param {(cache: Cache) => Promise<T>} use */
async function withCache(url, use) {
  try {
    return await use(await caches.open(`seasons ${new URL(".", url)}`));
  } catch {
    return undefined; // There are no caches over plain HTTP, or no room. The game plays without them.
  }
}
