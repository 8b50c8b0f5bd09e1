// A replay as an output or a page of its own. See widgets/outputs.py.

import { takeOver } from "../dom.js";
import { showReplay, unpacked } from "./replay.js";

const output = /** @type {HTMLElement} */ (document.currentScript?.parentElement);
const still = [...(output.firstElementChild?.childNodes ?? [])];
/** @type {{element: HTMLElement, data: {packed: string, isPage?: boolean, waitMs?: number}}} */
const { element, data } = takeOver();
element.append(...still);

// A live board hides its replay, which is replaced after every move. So one is built only in sight.
let isInSight = false;
const sight = new ResizeObserver(async () => {
  if (!output.isConnected) return sight.disconnect();
  if (isInSight === output.clientWidth > 0) return;
  isInSight = !isInSight;
  if (!isInSight) return data.waitMs && element.replaceChildren(...still);
  await new Promise((resume) => setTimeout(resume, data.waitMs));
  const replay = isInSight && (await unpacked(data.packed));
  if (!replay || !isInSight || element.querySelector(".seasons-replay")) return;
  element.replaceChildren();
  const root = showReplay(element, replay);
  root.toggleAttribute("data-page", data.isPage === true);
  if (data.isPage) root.focus();
});
sight.observe(output);
