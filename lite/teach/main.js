// The teachers' page and the pack: links to copy, printing, and the offline copy.

import { OfflinePanel } from "../shared/offline.js";

const SHOWN_MS = 2000;
const hintsOnly = document.querySelector("input#hints-only");

function showEdition() {
  for (const link of document.querySelectorAll("a")) {
    const address = hintsOnly?.matches(":checked") ? link.dataset.hintsOnly : link.dataset.usual;
    if (address) link.href = address;
  }
}

/** @param {HTMLButtonElement} button */
async function copyLink(button) {
  const link = /** @type {HTMLAnchorElement} */ (button.closest("tr")?.querySelector("a"));
  try {
    await navigator.clipboard.writeText(link.href);
  } catch {
    return void prompt("Copy this link:", link.href); // Plain HTTP has no clipboard.
  }
  button.textContent = "Copied";
  document.getElementById("copied")?.replaceChildren(`Copied the link to ${link.textContent}.`);
  setTimeout(() => (button.textContent = "Copy link"), SHOWN_MS);
}

document.getElementById("edition")?.addEventListener("change", showEdition);
addEventListener("pageshow", showEdition); // Back restores the choice, with no event of its own.
for (const button of document.querySelectorAll("button")) {
  button.onclick = button.id === "print" ? () => print() : () => copyLink(button);
}
if (location.search === "?fresh") history.replaceState(null, "", location.pathname);
const home = new URL("..", location.href);
document.getElementById("offline-panel")?.append(new OfflinePanel(home).node);
