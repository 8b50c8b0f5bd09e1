// The offline copy has one cache for each of the site's content-named folders.
// root/service-worker.js fills and reads them, under these same names.

/**
 * Put a file where the service worker will look, which saves it a second download.
 * The lock makes the service worker wait while the file is still being written.
 * @param {string} url @param {Response} response
 */
export async function keepOffline(url, response) {
  try {
    await navigator.locks.request(url, async () => {
      const cache = await caches.open(`seasons ${new URL(".", url)}`);
      if (!(await cache.match(url))) await cache.put(url, response);
    });
  } catch {
    // There are no caches over plain HTTP, or no room. The game plays without them.
  }
}
