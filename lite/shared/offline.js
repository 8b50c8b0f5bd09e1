// A page's side of the service worker: registering it, having it make an offline copy, and the
// panel that says how the course's copy stands.

/**
 * How an update stands, as one tab is told it.
 * @typedef {object} Status
 * @property {"working" | "ready" | "cut" | "full"} stage
 * @property {number} share  of its bytes that are stored
 * @property {number} lacking  bytes of the optional files that are not
 * @property {boolean} hasCopy
 * @property {boolean} isOutdated  whether a newer release than this tab's is in use
 */

const PAUSE = 500;
const pause = () => new Promise((wake) => setTimeout(wake, PAUSE));
/** The query tells it from the worker that earlier releases had at this address. */
const SCRIPT = "service-worker.js?whole-site";
/** Earlier releases had a worker in each of these too, which would stand in front of ours. */
const OLD_SCOPES = ["jupyter/", "manual/", "mark/", "teach/"];

/** Plain HTTP and some private windows have no service workers. */
export const canWorkOffline = "serviceWorker" in navigator;

/** @param {URL} home  the site's address */
export function register(home) {
  return ServiceWorkerContainer.prototype.register.call(navigator.serviceWorker, home + SCRIPT);
}

/** @param {URL} home */
export const isInControl = (home) =>
  navigator.serviceWorker.controller?.scriptURL === home + SCRIPT;

/**
 * An earlier release's worker has brought this page of the course, or let it through. Its job is done.
 * @param {URL} home
 */
async function takeOverTheCourse(home) {
  const registration = await register(home);
  for (const scope of OLD_SCOPES) {
    const old = await navigator.serviceWorker.getRegistration(home + scope);
    if (old?.scope === home + scope) await old.unregister();
  }
  return registration;
}

/**
 * JupyterLite would register a worker of its own, and on a first visit unregister every other of
 * the origin, other sites' too. It is shown none of those, and given ours. Call this before it starts.
 * @param {URL} home
 */
export function standInForJupyterLite(home) {
  if (!canWorkOffline) return;
  const registering = takeOverTheCourse(home);
  registering.catch(() => {}); // JupyterLite reports that.
  navigator.serviceWorker.getRegistrations = async () => [];
  navigator.serviceWorker.register = () => registering;
}

/** Of the course. @param {URL} home */
export async function hasCopy(home) {
  return canWorkOffline && Boolean(await caches.match(`${home}offline/in-use`));
}

/**
 * Make a copy, or bring it up to date.
 * @param {URL} home @param {"game" | "course"} copy @param {string[]} groups  of optional files
 * @param {(status: Status) => void} show
 */
export async function keepCopy(home, copy, groups, show) {
  const registering = copy === "course" ? takeOverTheCourse(home) : register(home);
  const registration = await registering.catch(() => null);
  if (!registration) {
    const has = copy === "course" && (await hasCopy(home));
    return show({ stage: "cut", share: 0, lacking: 0, hasCopy: has, isOutdated: false });
  }
  /** @type {Status | undefined} */
  let status;
  while (!status || status.stage === "working") {
    const { port1, port2 } = new MessageChannel();
    if (registration.active?.scriptURL === home + SCRIPT)
      registration.active.postMessage({ copy, groups, begin: !status }, [port2]);
    const reply = new Promise((heard) => (port1.onmessage = ({ data }) => heard(data)));
    const [heard] = await Promise.all([Promise.race([reply, pause().then(pause)]), pause()]);
    if (heard) show((status = heard));
  }
}

const OPENED = location.href; // JupyterLab changes the address as it goes.
export const reload = () =>
  OPENED === location.href || OPENED.includes("#") ? location.reload() : location.assign(OPENED);

/** Says how the course's copy stands, with the one button that fits. */
export class OfflinePanel {
  node = document.createElement("p");
  #text = document.createElement("span");
  #button = document.createElement("button");
  #home;
  #changed;

  /** @param {URL} home  the site's address @param {(status: Status) => void} [changed] */
  constructor(home, changed = () => {}) {
    this.#home = home;
    this.#changed = changed;
    this.node.className = "seasons-offline";
    this.#text.setAttribute("role", "status");
    this.node.append(this.#text, " ", this.#button);
    if (canWorkOffline) this.#say("", "Keep the course for use offline", () => this.keep());
    else this.#say("This address or window cannot keep the course for use offline.");
    hasCopy(home).then((has) => (has ? this.keep() : undefined), console.warn);
  }

  /** @param {boolean} [withOptional] */
  async keep(withOptional = false) {
    if (!canWorkOffline) return;
    this.#say("Checking the offline copy…");
    const groups = withOptional ? ["packages"] : [];
    await keepCopy(this.#home, "course", groups, (status) => this.#show(status, withOptional));
  }

  /** @param {Status} status @param {boolean} withOptional */
  #show(status, withOptional) {
    const { stage, share, lacking, hasCopy, isOutdated } = status;
    const again = () => this.keep(withOptional);
    const ready = "Ready to work offline.";
    if (stage === "working") {
      this.#say(`Downloading the course for use offline: ${Math.floor(100 * share)}%`);
    } else if (isOutdated) this.#say("A new version is ready.", "Reload", reload);
    else if (stage === "full") {
      const lacks = hasCopy
        ? `${ready} There is no room for more`
        : "There is no room for an offline copy";
      this.#say(`${lacks} on this device. Your work is untouched.`, "Try again", again);
    } else if (stage === "cut") {
      const text = withOptional
        ? "The download did not finish."
        : hasCopy
          ? ready
          : "Not ready to work offline: the download did not finish.";
      this.#say(text, hasCopy && !withOptional ? "Look for a new version" : "Try again", again);
    } else if (lacking) {
      const label = `Keep NumPy and Gymnasium too (${Math.round(lacking / 1e6)} MB)`;
      this.#say(ready, label, () => this.keep(true));
    } else this.#say("Ready to work offline, with NumPy and Gymnasium.");
    this.#changed(status);
  }

  /** @param {string} text @param {string} [label] @param {() => unknown} [action] */
  #say(text, label = "", action) {
    this.#text.textContent = text;
    Object.assign(this.#button, { textContent: label, hidden: !label, onclick: action ?? null });
  }
}
