// Reads a game's link, as `seasons/card_game/links.py` writes it. Nothing here runs its code.

/**
 * @typedef {object} LinkedGame
 * @property {string} name
 * @property {string[]} layout
 * @property {string[]} faceDown
 * @property {string | null} deal
 * @property {Record<string, string>} functions  the name in the code of each of the game's functions
 * @property {string} code
 */

const VERSION = 1;
const [LONGEST_LINK, MOST_BYTES, LONGEST_NAME] = [8_000, 50_000, 60];
const DAMAGED = "This link is cut short or damaged. Ask for the whole of it again.";
const TOO_LONG = "This link holds more than a game may.";

/** @param {string} hash  the address from its "#" on @returns {Promise<LinkedGame>} */
export async function readLink(hash) {
  const [, text] = /^#game=(.*)$/.exec(hash) ?? [];
  if (!text) throw new Error("This address holds no game. Ask for the whole link.");
  if (text.length > LONGEST_LINK) throw new Error(TOO_LONG);
  // A full stop or a bracket at the end is from the sentence that the link stood in.
  const [, version, letters] = /^(\d+)\.([\w%-]+)[.,;:!?)\]]*$/.exec(text) ?? [];
  if (Number(version) > VERSION)
    throw new Error("This link is from a newer Seasons. Reload the page, and try again.");
  const bytes = await unpacked(letters).catch(() => undefined);
  if (bytes === null) throw new Error(TOO_LONG);
  try {
    const game = JSON.parse(new TextDecoder().decode(bytes));
    if (Number(version) === VERSION && isAGame(game)) return game;
  } catch {
    // It is no JSON.
  }
  throw new Error(DAMAGED);
}

/** Null as soon as there is too much. @param {string} letters */
async function unpacked(letters) {
  const base64 = decodeURIComponent(letters).replaceAll("-", "+").replaceAll("_", "/");
  const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const bytes = new Uint8Array(MOST_BYTES);
  for (let length = 0; ;) {
    const { value } = await reader.read();
    if (!value) return bytes.subarray(0, length);
    if (length + value.length > MOST_BYTES) return null;
    bytes.set(value, length);
    length += value.length;
  }
}

/** @param {any} game */
function isAGame({ name, layout, faceDown, deal, functions, code }) {
  const texts = [name, code, deal ?? "", ...layout, ...faceDown, ...Object.values(functions)];
  return texts.every((text) => typeof text === "string") && [...name].length <= LONGEST_NAME;
}
