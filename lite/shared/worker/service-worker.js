// The site's one service worker. It answers from the offline copies, or else from the network.
// It holds no list of files, so it is the same from one release to the next. The build appends
// JupyterLite's own worker, which carries a kernel's requests for files.

/** @import { OfflineCopy } from "./offline-copy.js" */
import { addressOf, course, folderCacheOf, game, home, worker } from "./offline-copy.js";

const OF_THE_COURSE = /^(jupyter|manual|mark|teach)(\/|$)/;
const OF_THE_GAME =
  /^(play|pyodide|stdlib|weights|optional)\/|^(|index\.html|icon[-\d]*\.\w+|manifest\.webmanifest)$/;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const address = request.url.startsWith(home) ? (origin + pathname).slice(home.length) : null;
  const isForJupyterLite =
    pathname === "/api/service-worker-heartbeat" ||
    (address?.startsWith("jupyter/") && request.method !== "GET");
  if (isForJupyterLite) return;
  event.stopImmediatePropagation();
  if (request.method !== "GET" || address === null) return;
  // At the root of an origin, the worker also hears other sites' requests.
  if (!OF_THE_COURSE.test(address) && !OF_THE_GAME.test(address)) return;
  // Storage that is full or forbidden must not keep a page from opening.
  event.respondWith(answer(event, address).catch(() => fetch(request)));
});

/** @param {FetchEvent} event @param {string} address  within the site @returns {Promise<Response>} */
async function answer(event, address) {
  const { request } = event;
  const path = decodeURIComponent(address).replace(/(^|\/)$/, "$1index.html");
  const copies = OF_THE_COURSE.test(path) ? [course] : [game, course];
  if (request.mode === "navigate") return page(event, path, copies[0]);

  const cacheName = folderCacheOf(path);
  if (cacheName && request.cache === "reload") await (await caches.open(cacheName)).delete(request);
  const held = cacheName && (await caches.match(addressOf(path), { cacheName }));
  if (held) return held;
  for (const copy of copies) {
    const file = await copy.listed(path, event.clientId);
    const kept = file && (await copy.response(path, file));
    if (kept) return kept;
  }
  return cacheName ? fetchOnce(event, addressOf(path), cacheName) : fetch(request);
}

/** @param {FetchEvent} event @param {string} path @param {OfflineCopy} copy @returns {Promise<Response>} */
async function page(event, path, copy) {
  const { request } = event;
  const url = new URL(request.url);
  if (url.searchParams.has("fresh")) {
    await copy.forget();
    return fetch(request.url, { cache: "reload", redirect: "manual" });
  }
  const file = await copy.listed(path);
  if (file) {
    // The game looks for a new release once it has started. The manual has no script to do so.
    if (copy === course) event.waitUntil(Promise.resolve(copy.update([])));
    return (await copy.response(path, file)) ?? fetch(request);
  }
  // A server adds the final slash of a folder's address, and so must we.
  if (await copy.listed(`${path}/index.html`)) {
    url.pathname += "/";
    return Response.redirect(url);
  }
  // The browser's own cache may hold an earlier release's page, which would never make a copy.
  const latest = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  // Until the game has its copy, an earlier release's worker may have left one.
  return latest.catch(async () => (await caches.match(home + path)) ?? fetch(request));
}

/**
 * A page and its Python both ask for Python's files, and the game and the course share them.
 * @param {FetchEvent} event @param {string} url @param {string} cacheName @returns {Promise<Response>}
 */
function fetchOnce(event, url, cacheName) {
  return new Promise((give, fail) => {
    const fetching = navigator.locks.request(url, async () => {
      const held = await caches.match(url, { cacheName });
      if (held) return give(held);
      const response = await fetch(event.request);
      give(response.clone());
      const isFiltersPage = response.headers.get("Content-Type")?.includes("html");
      if (response.ok && !isFiltersPage) await (await caches.open(cacheName)).put(url, response);
    });
    event.waitUntil(fetching.catch(fail));
  });
}

// A page asks again and again until the update is over, which also keeps this worker alive.
worker.addEventListener("message", (event) => {
  if (!event.ports.length) return; // It comes from an earlier release's page.
  const copy = event.data.copy === "game" ? game : course;
  if (event.data.begin || !copy.updating) copy.update(event.data.groups);
  event.waitUntil(Promise.all([copy.updating, tell(event, copy)]));
});

/** @param {ExtendableMessageEvent} event @param {OfflineCopy} copy */
async function tell({ source, ports: [port] }, copy) {
  const progress = { ...copy.progress };
  const now = await copy.inUse().catch(() => undefined);
  const isOutdated = Boolean(source && "id" in source && now?.tabs[source.id]);
  port.postMessage({ ...progress, hasCopy: Boolean(now), isOutdated });
}
