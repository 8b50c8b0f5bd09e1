// Files to and from the reader's device.

import { make } from "./dom.js";

/** @param {string} name @param {BlobPart} content */
export function download(name, content, type = "text/plain;charset=utf-8") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {HTMLInputElement} input @param {(file: File) => void} use */
export function onFileChosen(input, use) {
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    input.value = ""; // Or choosing the same file again would do nothing.
    if (file) use(file);
  });
}

/** @param {Blob} file @returns {Promise<string>} */
export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
