// Installs the offline copy, and brings in a new release when there is one.

import { notify } from "./notices.js";

/** Whether a newer release has taken the place of this page's files. */
export let superseded = false;

/** Call this once the page has all its files, since a new release removes them. */
export async function workOffline() {
  let registration;
  try {
    registration = await navigator.serviceWorker.register("service-worker.js");
  } catch {
    return; // Plain HTTP and some private windows have no service workers.
  }
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    superseded = true;
    notify("update", { text: "A new version is ready.", action: ["Reload", () => location.reload()] });
  });
  const takeOver = () => registration.waiting?.postMessage("take over");
  const watch = () => registration.installing?.addEventListener("statechange", takeOver);
  registration.addEventListener("updatefound", watch);
  watch();
  takeOver();
}
