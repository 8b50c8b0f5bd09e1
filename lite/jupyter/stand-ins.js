// Stand-ins for what JupyterLite and anywidget take for granted, and some browsers lack.
// An extension would come too late, so the build puts this at the head of each page.

// Safari has had this since 17.4. anywidget calls it before it loads a widget's own script.
AbortSignal.any ??= (signals) => {
  const first = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) first.abort(signal.reason);
    signal.addEventListener("abort", () => first.abort(signal.reason), { signal: first.signal });
  }
  return first.signal;
};

// A frame on another site may be denied all storage. Denied IndexedDB, JupyterLite turns to
// `localStorage` for its files, so one that lasts as long as the page is all that it needs.
try {
  localStorage.getItem("");
} catch {
  Object.defineProperty(window, "localStorage", { value: storageInMemory() });
}

/** @returns {Storage} */
function storageInMemory() {
  /** @type {Map<string, string>} */
  const items = new Map();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, String(value)),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}
