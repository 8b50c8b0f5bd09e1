// The weights of games other than Four Seasons. Each is downloaded when first wanted, and kept.

/** @import { Release } from "../types.js" */
import { keepOffline, keptOffline } from "./caches.js";

const PATIENCE_MS = 30_000;

/** @param {Release["weights"]} weights @param {string} name @returns {Promise<Uint8Array>} empty if it cannot be had */
export async function fetchWeights({ folder, sizes }, name) {
  const url = folder + name;
  try {
    const response =
      (await keptOffline(url)) ??
      (await fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) }));
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (bytes.length !== sizes[name]) return new Uint8Array(); // An error's page, or a filter's.
    await keepOffline(url, new Response(bytes));
    return bytes;
  } catch {
    return new Uint8Array();
  }
}
