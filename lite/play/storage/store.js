// Versioned values in the browser's storage, which may be damaged, full or forbidden.
// Each game and each result has a key of its own, so tabs do not write over one another.
// Nothing is deleted to make room: a value that does not fit waits, and is written when it does.

export const VERSION = 2;
/** The table last seen. It is a cache, outside the store, and goes when a value needs its room. */
export const LAST_TABLE = "seasons-table";
const PREFIX = "seasons.";
const FIRST_COPY = "seasons-home";
const ASIDE = "unreadable.";

/** @typedef {"forbidden" | "full"} Obstacle  to saving */
/** @typedef {Obstacle | "saved" | "unreadable" | "newer"} News  "saved" ends an obstacle */
/** @typedef {Record<string, (value: any) => boolean>} Shape  a test for each field */
/** @typedef {{text: string, over: string | null}} Waiting  a value, and the text that it is to replace */

export const isText = (/** @type {unknown} */ value) => typeof value === "string";
export const isFlag = (/** @type {unknown} */ value) => typeof value === "boolean";
export const isCount = (/** @type {any} */ value) => Number.isSafeInteger(value) && value >= 0;
export const isTime = (/** @type {any} */ value) => isCount(value) && value < 8e15;

/** @param {(value: any) => boolean} test */
export const orNull = (test) => (/** @type {unknown} */ value) => value === null || test(value);

/** For a field that earlier releases did not write. @param {(value: any) => boolean} test */
export const optional = (test) => (/** @type {unknown} */ value) =>
  value === undefined || test(value);

/** @param {any} value @param {Shape} shape */
export function fits(value, shape) {
  return value instanceof Object && Object.entries(shape).every(([key, test]) => test(value[key]));
}

export class Store {
  /** Joins a value that has waited to what another tab has stored under its key meanwhile.
   * @type {(key: string, value: any) => void} */
  join = (key, value) => this.write(key, value);
  #prefix = ownPrefix();
  #tell;
  /** @type {Storage | null} */
  #storage = null;
  /** @type {Map<string, Waiting>} The tab's own sessionStorage has a copy, which outlives a reload. */
  #waiting = new Map();
  #isCopyWhole = true;
  /** @type {Map<string, "unreadable" | "newer">} Keys whose stored text must stay where it is. */
  #untouchable = new Map();
  /** @type {Obstacle} */
  #obstacle = "full";
  /** @type {{isRefused: boolean} | null} */
  #offer = null;
  /** @type {Set<News>} */
  #told = new Set();
  /** @type {Obstacle | "saved"} */
  #lastTold = "saved";

  /** @param {(news: News) => void} tell */
  constructor(tell) {
    this.#tell = tell;
    try {
      localStorage.getItem(this.#prefix);
      this.#storage = localStorage;
    } catch {
      this.#obstacle = "forbidden";
    }
    this.#withCopy((copy) => {
      for (const key of this.#ownKeys(copy))
        this.#waiting.set(key, JSON.parse(String(copy.getItem(this.#prefix + key))));
    });
  }

  /** Whether closing the tab would lose nothing. What a newer release has taken over is its own. */
  get isAllStored() {
    for (const key of this.#waiting.keys())
      if (this.#untouchable.get(key) !== "newer") return false;
    return true;
  }

  get outlivesAReload() {
    return this.isAllStored || this.#isCopyWhole;
  }

  /** Whether reading this key found something that must stay as it is. @param {string} key */
  isUntouchable(key) {
    return this.#untouchable.has(key);
  }

  /** @param {string} start @returns {string[]} those that begin so, less any that were set aside */
  keys(start) {
    const all = new Set([...this.#ownKeys(this.#storage), ...this.#waiting.keys()]);
    return [...all].filter((key) => key.startsWith(start) && !key.startsWith(ASIDE));
  }

  /** @param {string} key @returns {any} null if there is none, and undefined if it is not JSON */
  unchecked(key) {
    return parsed(this.#text(key) ?? "null");
  }

  /** @param {string} key @param {Shape} shape @returns {any} the value, or null */
  read(key, shape) {
    const text = this.#text(key);
    if (text === null) return null;
    const value = parsed(text);
    if (value?.version === VERSION && fits(value, shape)) return value;
    if (value?.version < VERSION) return null; // The next start migrates it.
    if (value?.version > VERSION) {
      this.#untouchable.set(key, "newer"); // The release that wrote it will look for it here.
      this.#tellOnce("newer");
    } else this.setAside(key);
    return null;
  }

  /** Read a key before writing it: that is how unreadable text is found and kept.
   * @param {string} key @param {object} value */
  write(key, value) {
    const text = JSON.stringify({ ...value, version: VERSION });
    const { over } = this.#waiting.get(key) ?? { over: this.#stored(key) };
    if (!this.#flush(key, { text, over })) {
      const canBeRefused = this.#obstacle === "full" && !this.#untouchable.has(key);
      if (this.#offer && canBeRefused) this.#offer.isRefused = true;
      else this.#wait(key, { text, over });
    }
    this.#tellIfSaved();
  }

  /**
   * Write what is safe elsewhere, as in a backup. What finds no room is dropped, and does not wait.
   * @param {() => void} writing @returns {boolean} whether there was room for all of it
   */
  offer(writing) {
    const offer = (this.#offer = { isRefused: false });
    try {
      writing();
    } finally {
      this.#offer = null;
    }
    return !offer.isRefused;
  }

  /**
   * Give a key's room to what takes its place. If that is still too little, the key stays.
   * @param {string} key @param {() => void} writing
   */
  replace(key, writing) {
    const text = this.#stored(key);
    this.#storage?.removeItem(this.#prefix + key);
    if (this.offer(writing) || text === null) return;
    this.#put(key, text);
    writing();
  }

  /** @param {string} key */
  remove(key) {
    this.#stopWaiting(key);
    if (!this.#untouchable.has(key)) this.#storage?.removeItem(this.#prefix + key);
    this.catchUp();
  }

  /** Write all that waits and now has room. */
  catchUp() {
    for (const [key, waiting] of [...this.#waiting]) this.#flush(key, waiting);
    this.#tellIfSaved();
  }

  /** Move what cannot be read to a key that nothing writes to. @param {string} key */
  setAside(key) {
    this.#tellOnce("unreadable");
    this.#stopWaiting(key);
    this.#moveAside(key);
  }

  /** Everything that could not be read, by key. */
  unreadable() {
    const aside = this.#ownKeys(this.#storage).filter((key) => key.startsWith(ASIDE));
    const keys = [...aside, ...this.#untouchable.keys()];
    return Object.fromEntries(keys.map((key) => [key, this.#storage?.getItem(this.#prefix + key)]));
  }

  /** @param {string} key */
  #moveAside(key) {
    this.#untouchable.delete(key);
    const text = this.#stored(key);
    if (text === null || this.#put(`${ASIDE}${Date.now()}.${key}`, text))
      this.#storage?.removeItem(this.#prefix + key);
    else this.#untouchable.set(key, "unreadable");
  }

  /** @param {string} key @param {Waiting} value @returns {boolean} whether it is dealt with */
  #flush(key, { text, over }) {
    if (this.#untouchable.get(key) === "unreadable") this.#moveAside(key);
    if (this.#untouchable.has(key)) return false;
    const isOvertaken = this.#stored(key) !== over;
    if (!isOvertaken && !this.#put(key, text)) return false;
    this.#stopWaiting(key);
    if (isOvertaken) {
      const offer = this.#offer;
      this.#offer = null; // What has waited is safe nowhere else.
      this.join(key, JSON.parse(text));
      this.#offer = offer;
    }
    return true;
  }

  /** @param {string} key @param {string} text @returns {boolean} whether it is stored */
  #put(key, text) {
    if (!this.#storage) return false;
    try {
      this.#storage.setItem(this.#prefix + key, text);
      return true;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#obstacle = isFull ? "full" : "forbidden";
      if (!isFull || this.#storage.getItem(LAST_TABLE) === null) return false;
      this.#storage.removeItem(LAST_TABLE);
      return this.#put(key, text);
    }
  }

  /** @param {string} key @param {Waiting} value */
  #wait(key, value) {
    this.#waiting.set(key, value);
    this.#withCopy((copy) => copy.setItem(this.#prefix + key, JSON.stringify(value)));
  }

  /** @param {string} key */
  #stopWaiting(key) {
    if (this.#waiting.delete(key)) this.#withCopy((copy) => copy.removeItem(this.#prefix + key));
  }

  /** @param {(copy: Storage) => void} use */
  #withCopy(use) {
    try {
      use(sessionStorage);
    } catch {
      this.#isCopyWhole = false;
    }
  }

  /** @param {string} key */
  #text(key) {
    return this.#waiting.get(key)?.text ?? this.#stored(key);
  }

  /** @param {string} key */
  #stored(key) {
    return this.#untouchable.has(key) ? null : (this.#storage?.getItem(this.#prefix + key) ?? null);
  }

  /** @param {Storage | null} storage */
  #ownKeys(storage) {
    return Object.keys(storage ?? {})
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length));
  }

  #tellIfSaved() {
    const news = this.isAllStored ? "saved" : this.#obstacle;
    if (news !== this.#lastTold) this.#tell((this.#lastTold = news));
  }

  /** @param {News} news */
  #tellOnce(news) {
    if (!this.#told.has(news)) this.#tell(news);
    this.#told.add(news);
  }
}

/**
 * What this copy's keys start with; `boot.js` works it out too. Copies of the site may share an
 * origin, as all of one user's GitHub Pages do. The first to be visited has the plain keys.
 */
function ownPrefix() {
  const home = new URL(".", location.href).pathname;
  let prefix = PREFIX;
  try {
    if (localStorage.getItem(FIRST_COPY) === null) localStorage.setItem(FIRST_COPY, home);
    if (localStorage.getItem(FIRST_COPY) !== home) inherit((prefix = `seasons ${home} `));
  } catch {
    // The store tells the player that storage is full or forbidden.
  }
  return prefix;
}

/** Version 1 did not tell copies apart, so what it stored belongs to each. @param {string} prefix */
function inherit(prefix) {
  const items = Object.entries(localStorage);
  if (items.some(([key]) => key.startsWith(prefix))) return;
  for (const [key, text] of items) {
    if (key.startsWith(PREFIX) && parsed(text)?.version === 1)
      localStorage.setItem(prefix + key.slice(PREFIX.length), text);
  }
}

/** @param {string} text @returns {any} undefined if this is not JSON */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
