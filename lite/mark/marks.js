// The markbook on show: its tables and questions, the downloads, and what a reload keeps.
//
// Only sessionStorage is used, which ends with the tab. A browser can reopen a closed tab with
// that restored, so what is kept there is taken up by a reload alone. That is why the page's links
// open in tabs of their own.

/** @import { Host } from "./host.js" */
import { byId, make } from "../../seasons/static/dom.js";
import { download } from "../../seasons/static/files.js";
import { chosen, counted, showChosen, showLeftOut } from "./files.js";

const KEY = `seasons.marking ${new URL(".", location.href).pathname}`;
const LEFT = `${KEY} left`;
const CLOCK_SLACK_MS = 250;
const TYPING_MS = 400;

/**
 * What `view` in host.py gives.
 * @typedef {object} View
 * @property {Record<string, string>} kinds
 * @property {Record<string, string>} leftOut
 * @property {string} pasted
 * @property {{labels: string[], chosen: number[], hasHeadings: boolean, count: number,
 *   examples: string[]} | null} columns
 * @property {string} results  as HTML
 * @property {[platform: string, file: string, isFilled: boolean][]} uploads
 * @property {boolean} hasFeedback
 * @property {boolean} isDownloaded
 */

/** @param {unknown} error */
export function complain(error) {
  byId("problem").textContent = error instanceof Error ? error.message : String(error);
  if (error) byId("problem").scrollIntoView({ block: "nearest" });
}

export class Marks {
  isDownloaded = true;
  #host;
  #remove;
  #list = byId("class-list", HTMLTextAreaElement);
  /** @type {Record<string, string>} */
  #kinds = {};
  #shown = "";
  #calmUntil = 0;

  /** @param {() => Host} host @param {(path: string) => void} remove  takes a chosen file away */
  constructor(host, remove) {
    this.#host = host;
    this.#remove = remove;
    byId("downloads").onclick = ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      const { sheet } = target.dataset;
      this.#download(target.value, sheet ? Number(sheet) : target.value).catch(complain);
    };
    let typing = 0;
    this.#list.oninput = () => {
      clearTimeout(typing);
      typing = setTimeout(() => this.#change("paste_class_list", this.#list.value), TYPING_MS);
    };
    this.#list.onchange = () => {
      clearTimeout(typing);
      return this.#change("paste_class_list", this.#list.value);
    };
    byId("columns").onchange = ({ target }) => this.#chooseColumns(target);
    byId("results").onclick = ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      // A double tap must not answer the question that moves up into this one's place.
      if (performance.now() < this.#calmUntil) return;
      this.#calmUntil = performance.now() + 500;
      const isTakenBack = target.getAttribute("aria-pressed") === "true";
      this.#change("answer", questionOf(target), isTakenBack ? null : JSON.parse(target.value));
    };
    byId("results").onchange = ({ target }) => {
      if (!(target instanceof HTMLInputElement && target.value.trim())) return;
      this.#host()
        .call("answer_with_name", questionOf(target), target.value.trim())
        .then(() => this.show())
        .catch(({ message }) => {
          target.setCustomValidity(message);
          target.reportValidity();
        });
    };
    onpagehide = ({ persisted }) =>
      withStorage(() => {
        if (persisted) sessionStorage.removeItem(KEY); // Back finds the page itself, as it was.
        sessionStorage.setItem(LEFT, JSON.stringify({ at: Date.now(), pages: history.length }));
      });
    onpageshow = ({ persisted }) => {
      if (!persisted) return;
      withStorage(() => sessionStorage.removeItem(LEFT));
      if (chosen.size) this.#keep().catch(complain);
    };
  }

  async restore() {
    const kept = withStorage(() => {
      if (!isReloaded()) sessionStorage.removeItem(KEY);
      sessionStorage.removeItem(LEFT);
      return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    });
    if (!kept) return;
    for (const [path, one] of kept.files) chosen.set(path, one);
    for (const [id, value] of kept.settings) byId(id, HTMLInputElement).value = value;
    this.isDownloaded = kept.isDownloaded;
    this.showFiles();
    await this.#host()
      .call("restore", kept.snapshot)
      .catch((cause) => {
        chosen.clear();
        this.showFiles();
        throw new Error("The marks could not be brought back. Reload, or mark again.", { cause });
      });
    showStandings(kept.standings);
    this.#list.value = (await this.show()).pasted;
    byId("listing", HTMLDetailsElement).open = Boolean(this.#list.value);
  }

  showFiles() {
    showChosen(this.#kinds, this.#remove);
  }

  async show() {
    /** @type {View} */
    const view = await this.#host().call("view");
    [this.#kinds, this.isDownloaded] = [view.kinds, view.isDownloaded];
    this.showFiles();
    showLeftOut(view.leftOut);
    showColumns(view.columns);
    byId("uploads").replaceChildren(...view.uploads.map(uploadButton));
    byId("feedback").hidden = !view.hasFeedback;
    await this.#keep(); // So that no mark is on show before a reload would keep it.
    if (view.results !== this.#shown) redraw(byId("results"), (this.#shown = view.results));
    byId("marking").hidden = !view.results;
    return view;
  }

  /** If the notebooks and their files do not fit, the marks alone may. */
  async #keep() {
    const files = [...chosen].map(([path, { kind, stamp }]) => [path, { kind, stamp }]);
    const settings = ["seconds", "deals", "strategy"].map((id) => [
      id,
      byId(id, HTMLInputElement).value,
    ]);
    const [standings, { isDownloaded }] = [byId("standings").innerHTML, this];
    for (const rest of [
      { withWork: true, standings },
      { withWork: false, standings: "" },
    ]) {
      const snapshot = await this.#host().call("snapshot", rest.withWork);
      const text = JSON.stringify({ files, settings, isDownloaded, snapshot, ...rest });
      if (withStorage(() => (sessionStorage.setItem(KEY, text), true))) return;
    }
    withStorage(() => sessionStorage.removeItem(KEY));
    complain("This browser has no room to keep the marks over a reload: download them soon.");
  }

  /** @param {string} method @param {unknown[]} values */
  async #change(method, ...values) {
    complain("");
    await this.#host()
      .call(method, ...values)
      .catch(complain);
    await this.show().catch(complain);
  }

  /** @param {EventTarget | null} changed */
  #chooseColumns(changed) {
    const boxes = [...byId("name-columns").querySelectorAll("input")];
    const headings = byId("has-headings", HTMLInputElement);
    const columns = boxes.flatMap((box, at) => (box.checked ? [at] : []));
    // With none ticked, the names would be guessed again, and the box would not come off.
    if (columns.length || changed === headings)
      this.#change("choose_columns", columns, headings.checked);
  }

  /** @param {string} name @param {string | number} kind */
  async #download(name, kind) {
    const text = atob(await this.#host().call("download", kind));
    const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    this.isDownloaded ||= kind === "marks.xlsx" || kind === "marks.csv";
    download(name, bytes, "application/octet-stream");
    await this.show();
  }
}

/** @param {string} html */
export function showStandings(html) {
  byId("standings").innerHTML = html;
  byId("tournament").hidden = !html;
}

/**
 * Chromium tells a reload from a reopened tab, though it calls one that had to wait for a connection
 * a visit. Elsewhere, a reload begins before the last page has gone, and a reopened tab afterwards.
 */
function isReloaded() {
  const [visit] = performance.getEntriesByType("navigation");
  const type = visit instanceof PerformanceNavigationTiming && visit.type;
  const left = JSON.parse(sessionStorage.getItem(LEFT) ?? "null"); // There is none after a crash.
  if ("wasDiscarded" in document) {
    const isRetried = type === "navigate" && left?.pages === history.length;
    return type === "reload" || isRetried || document.wasDiscarded;
  }
  const beganAt = Date.now() - performance.now(); // `timeOrigin` drifts while a computer sleeps.
  return left ? beganAt < left.at + CLOCK_SLACK_MS : type === "reload";
}

/** A browser may refuse it, or be full. @template T @param {() => T} use */
function withStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {Element} control */
function questionOf(control) {
  return control.closest("[data-question]")?.getAttribute("data-question");
}

/** @param {View["uploads"][number]} upload @param {number} number */
function uploadButton([platform, file, isFilled], number) {
  const properties = { type: "button", className: "main", value: file, disabled: !isFilled };
  const button = make("button", properties, `Download ${file} for ${platform}`);
  button.dataset.sheet = String(number);
  return button;
}

/** @param {View["columns"]} columns */
function showColumns(columns) {
  byId("columns").hidden = !columns;
  if (!columns) return;
  const { labels, count, examples } = columns;
  const place = byId("name-columns");
  if (place.dataset.labels !== JSON.stringify(labels)) {
    place.dataset.labels = JSON.stringify(labels);
    const labelled = (/** @type {string} */ label, /** @type {number} */ at) =>
      make("label", {}, make("input", { type: "checkbox" }), ` ${label || `Column ${at + 1}`}`);
    place.replaceChildren(...labels.map(labelled));
  }
  place.querySelectorAll("input").forEach((box, at) => (box.checked = columns.chosen.includes(at)));
  byId("has-headings", HTMLInputElement).checked = columns.hasHeadings;
  const more = count > examples.length ? "; …" : "";
  byId("listed").textContent = `${counted(count, "student")}: ${examples.join("; ")}${more}`;
}

/**
 * What the teacher is reading stays open, and what they are typing stays.
 * @param {HTMLElement} results @param {string} html
 */
function redraw(results, html) {
  const open = [...results.querySelectorAll("details")].filter((each) => each.open);
  const keys = new Set(open.map((each) => each.dataset.key));
  const focused = results.querySelector(":focus");
  const { onchange } = results;
  results.onchange = null; // Removing a field would send a name that is half typed.
  results.innerHTML = html;
  results.onchange = onchange;
  for (const details of results.querySelectorAll("details"))
    details.open = keys.has(details.dataset.key);
  if (!focused || !questionOf(focused)) return;
  const fields = [...results.querySelectorAll("input")].filter((each) => each.offsetParent);
  const same = fields.find((each) => questionOf(each) === questionOf(focused));
  if (same && focused instanceof HTMLInputElement) same.value = focused.value;
  const next = results.querySelector("#to-check button");
  (focused instanceof HTMLInputElement ? same : /** @type {HTMLElement | null} */ (next))?.focus({
    preventScroll: true,
  });
}
