// The two offline copies, of the game and of the course. Each holds one whole release.
//
// A file in a folder that is named after its contents lies under its own address, in that folder's
// cache, where the pages put it too. Any other lies under the digest of its contents. So releases
// share what they have in common. People's games and notebooks are elsewhere, and never touched.

/**
 * How an update stands.
 * @typedef {object} Progress
 * @property {"working" | "ready" | "cut" | "full"} stage
 * @property {number} share  of its bytes that are stored
 * @property {number} lacking  bytes of the optional files that are not
 */
/**
 * A release, as lite/build/offline.py lists it. Optional files come in groups, each kept whole.
 * @typedef {Record<string, Listed>} Release  by each file's path in the site
 * @typedef {{sha256: string, size: number, optional?: string}} Listed
 */
/**
 * Which release is in use, and the earlier ones that open tabs still have, by each tab's id.
 * @typedef {{current: string, tabs: Record<string, string>}} InUse
 */

export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
export const home = worker.registration.scope;

const AT_ONCE = 4;
const NAMED_BY_CONTENTS = /^(play|pyodide|stdlib|weights|optional)\/[0-9a-f]{10}\//;
const FOLDER_CACHE = `seasons ${home}`;
const LOCK = `seasons-school ${home}`;
const keyOf = (/** @type {Listed} */ file) => `${home}offline/files/${file.sha256}`;
const listOf = (/** @type {string} */ name) => `${home}offline/${name}.json`;
const bytesOf = (/** @type {[string, Listed][]} */ files) =>
  files.reduce((sum, [, file]) => sum + file.size, 0);

/** @param {string} path */
export const addressOf = (path) => home + path.split("/").map(encodeURIComponent).join("/");

/** @param {string} path @returns {string | undefined} nothing unless its folder is named by contents */
export function folderCacheOf(path) {
  const [folder] = NAMED_BY_CONTENTS.exec(path) ?? [];
  return folder && FOLDER_CACHE + folder;
}

export class OfflineCopy {
  /** @type {Progress} Of the last update. */
  progress = { stage: "cut", share: 0, lacking: 0 };
  /** @type {Promise<unknown> | undefined} */
  updating;
  /** @type {Map<string, Release>} */
  #releases = new Map();
  #cacheName;
  #pointers;
  #folders;

  /**
   * @param {string} name  of its cache
   * @param {string} pointers  how the addresses begin that name the latest release and the one in use
   * @param {string[]} folders  those whose caches it clears of earlier releases
   */
  constructor(name, pointers, folders) {
    this.#cacheName = `${name} ${home}`;
    this.#pointers = home + pointers;
    this.#folders = folders;
  }

  /** @returns {Promise<InUse | undefined>} nothing until a whole release has arrived */
  async inUse() {
    return (await this.#match(`${this.#pointers}in-use`))?.json();
  }

  /**
   * A tab's own release comes first. The others are for a kernel that an older tab starts.
   * @param {string} path @param {string} [tab]
   */
  async listed(path, tab = "") {
    const now = await this.inUse();
    if (!now) return undefined;
    for (const name of [now.tabs[tab] ?? now.current, now.current, ...Object.values(now.tabs)]) {
      const file = (await this.#release(name))[path];
      if (file) return file;
    }
    return undefined;
  }

  /** A listed file. An optional one joins the copy now. @param {string} path @param {Listed} file */
  async response(path, file) {
    if (!(await this.#kept(path, file))) await this.#keep(path, file);
    return this.#kept(path, file);
  }

  forget() {
    return caches.delete(this.#cacheName);
  }

  /**
   * Bring in the latest release. It takes the place of the one before only when it is whole.
   * @param {string[]} groups  of optional files, besides those that have been used
   */
  update(groups) {
    if (this.progress.stage === "working" && !groups.length) return this.updating;
    /** @type {Progress} */
    const progress = (this.progress = { stage: "working", share: 0, lacking: 0 });
    return (this.updating = navigator.locks.request(LOCK, async () => {
      try {
        const latest = await fetch(`${this.#pointers}latest.json`, { cache: "no-cache" });
        const name = await latest.json();
        await this.#download(name, groups, progress);
        await this.#changeOver(name);
        await this.#tidy();
        progress.stage = "ready";
      } catch (error) {
        const isFull = error instanceof Error && error.name === "QuotaExceededError";
        if (isFull) await this.#tidy().catch(() => {}); // A student's work needs the room more.
        progress.stage = isFull ? "full" : "cut";
      }
    }));
  }

  /** @param {string} name @param {string[]} groups @param {Progress} progress */
  async #download(name, groups, progress) {
    const current = (await this.inUse())?.current;
    const all = Object.entries(await this.#release(name));
    const wanted = new Set(groups);
    for (const [path, file] of Object.entries(await this.#release(current ?? name))) {
      // Release 3 had one group, which it marked with `true`.
      const group = String(file.optional).replace("true", "packages");
      if (file.optional && (await this.#kept(path, file))) wanted.add(group);
    }
    const isWanted = (/** @type {Listed} */ { optional }) => !optional || wanted.has(optional);
    const waiting = all.filter(([, file]) => isWanted(file) && (file.optional || name !== current));
    const total = bytesOf(waiting);
    progress.lacking = bytesOf(all.filter(([, file]) => !isWanted(file)));

    const takeTurns = async () => {
      for (let next = waiting.pop(); next; next = waiting.pop()) {
        const [path, file] = next;
        if (name !== current || !(await this.#kept(path, file))) await this.#keep(path, file);
        progress.share += file.size / total;
      }
    };
    const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, takeTurns));
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  }

  /** A tab that is open keeps the release that it began with. @param {string} name */
  async #changeOver(name) {
    const before = await this.inUse();
    const open = await worker.clients.matchAll({ includeUncontrolled: true, type: "all" });
    const tabs = open
      .map(({ id }) => [id, before?.tabs[id] ?? before?.current ?? name])
      .filter(([, own]) => own !== name);
    const cache = await caches.open(this.#cacheName);
    const note = (/** @type {string} */ url, /** @type {object} */ value) =>
      cache.put(url, new Response(JSON.stringify(value)));
    if (name !== before?.current) await note(listOf(name), await this.#release(name));
    await note(`${this.#pointers}in-use`, { current: name, tabs: Object.fromEntries(tabs) });
  }

  /** Delete all that no release in use needs. */
  async #tidy() {
    const cache = await caches.open(this.#cacheName);
    const wanted = new Set([`${this.#pointers}in-use`]);
    for (const [name, release] of await this.#releasesInUse())
      for (const key of [listOf(name), ...Object.values(release).map(keyOf)]) wanted.add(key);
    for (const { url } of await cache.keys()) if (!wanted.has(url)) await cache.delete(url);

    // Until the game has its copy, what an earlier release's worker kept is all there is of it.
    if (!(await game.inUse()) && (await caches.match(`${home}index.html`))) return;
    const releases = [...(await game.#releasesInUse()), ...(await course.#releasesInUse())];
    const paths = releases.flatMap(([, release]) => Object.keys(release));
    for (const name of await caches.keys()) {
      const isOurs = this.#folders.some((folder) => name.startsWith(`${FOLDER_CACHE}${folder}/`));
      const folder = name.slice(FOLDER_CACHE.length);
      if (isOurs && !paths.some((path) => path.startsWith(folder))) await caches.delete(name);
    }
  }

  /** @returns {Promise<[name: string, release: Release][]>} */
  async #releasesInUse() {
    const now = await this.inUse();
    const names = new Set(now ? [now.current, ...Object.values(now.tabs)] : []);
    return Promise.all([...names].map(async (name) => [name, await this.#release(name)]));
  }

  /** @param {string} name @returns {Promise<Release>} */
  async #release(name) {
    const list = listOf(name);
    const release =
      this.#releases.get(name) ?? (await ((await this.#match(list)) ?? (await fetch(list))).json());
    this.#releases.set(name, release);
    return release;
  }

  /** @param {string} path @param {Listed} file */
  async #kept(path, file) {
    const cacheName = folderCacheOf(path);
    const held = cacheName && (await caches.match(addressOf(path), { cacheName }));
    return held || this.#match(keyOf(file));
  }

  /** Store a file from the nearest source that has it unharmed. @param {string} path @param {Listed} file */
  async #keep(path, file) {
    if (await this.#match(keyOf(file))) return;
    const [url, cacheName] = [addressOf(path), folderCacheOf(path)];
    // A page holds this lock while it stores what it has just downloaded.
    const held = () => navigator.locks.request(url, () => caches.match(url, { cacheName }));
    for (const source of [held, () => fetch(url), () => fetch(url, { cache: "reload" })]) {
      const response = await source();
      const bytes = await response?.arrayBuffer();
      if (!response || !bytes || (await digestOf(bytes)) !== file.sha256) continue;
      if (source === held && cacheName) return;
      // Only the type is kept: a response that was redirected cannot be shown as a page.
      const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
      const cache = await caches.open(cacheName ?? this.#cacheName);
      return cache.put(cacheName ? url : keyOf(file), new Response(bytes, { headers }));
    }
    throw new Error(`${path} is not as its release lists it`);
  }

  /** @param {string} url */
  #match(url) {
    return caches.match(url, { cacheName: this.#cacheName });
  }
}

/** @param {ArrayBuffer} bytes */
async function digestOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).slice(0, 8);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const game = new OfflineCopy("seasons-game", "offline/game/", [
  "play",
  "pyodide",
  "stdlib",
  "weights",
]);
export const course = new OfflineCopy("seasons-school", "offline/", [
  "play",
  "pyodide",
  "optional",
]);
