// Small helpers for elements, for the card table and for every page. Text always goes in as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {string} name  the class, without its "seasons-" prefix
 * @param {Record<string, string>} [attributes]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function add(parent, tag, name, attributes = {}) {
  const element = document.createElement(tag);
  element.className = `seasons-${name}`;
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  parent.append(element);
  return element;
}

/**
 * Text for the eye alone, as it only repeats a label. The style sheet draws it.
 * @param {Element} parent @param {string} name @param {string} [text]
 */
export function mark(parent, name, text = "") {
  return add(parent, "span", name, { "aria-hidden": "true", "data-text": text });
}

/** @param {HTMLElement} element @param {import("./layout.js").Box} box */
export function cover(element, { x, y, width, height }) {
  Object.assign(element.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

/**
 * @param {string} markup  our own drawing, never anyone's text
 * @param {string} [viewBox]
 */
export function svg(markup, viewBox = "0 0 100 140") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  element.setAttribute("viewBox", viewBox);
  element.setAttribute("aria-hidden", "true");
  element.innerHTML = markup;
  return element;
}

/** @param {string} markup  SVG that Python drew */
export function parsedSvg(markup) {
  return markup && new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`the page has no ${id}`);
  return /** @type {T} */ (element);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** A copy of one of the page's templates. @param {string} id */
export function template(id) {
  return byId(id, HTMLTemplateElement).content.cloneNode(true);
}

/** Keep a notebook's shortcuts from whatever has the focus in `area`. @param {HTMLElement} area */
export function keepKeys(area) {
  // JupyterLab's shortcuts match the focused element itself, so a mark on a parent comes too late.
  area.addEventListener("focusin", ({ target }) => {
    /** @type {Element} */ (target).setAttribute("data-lm-suppress-shortcuts", "true");
  });
}

/**
 * For a script that `widgets/outputs.py` has put in a page, to call as it starts.
 * @returns {{element: HTMLElement, data: any}} an empty element, in place of the still picture
 */
export function takeOver() {
  const output = /** @type {HTMLElement} */ (document.currentScript?.parentElement);
  const data = JSON.parse(output.querySelector(":scope > script[type]")?.textContent ?? "");
  const element = /** @type {HTMLElement} */ (output.firstElementChild);
  element.replaceChildren();
  return { element, data };
}

/** What has the focus. marimo puts a widget in a shadow root, which hides that from the document. @param {Node} near */
export function focused(near) {
  return /** @type {Document} */ (near.getRootNode()).activeElement ?? null;
}
