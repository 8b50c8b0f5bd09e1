// An image of Python's memory once it has started, from which a later start wakes it. It is made on
// the device, being larger than all the downloads together. Much of it is zeros, so it is kept as a
// flag for each page, and then the pages in use.

/**
 * The bytes come at once and are filled later, since Pyodide needs only their number to begin.
 * @typedef {{bytes: Uint8Array, filled: Promise<void>}} Image
 */

const PAGE = 16_384;

/** @param {Uint8Array<ArrayBuffer>} bytes */
export function pack(bytes) {
  const pages = Array.from({ length: Math.ceil(bytes.length / PAGE) }, (_, index) =>
    bytes.subarray(index * PAGE, (index + 1) * PAGE),
  );
  const flags = Uint8Array.from(pages, (page) =>
    Number(new Int32Array(page.buffer, page.byteOffset, page.length / 4).some(Boolean)),
  );
  return new Blob([flags, ...pages.filter((_, index) => flags[index])]);
}

/** @param {Blob | Response} source @param {number} size  before it was packed @returns {Image} */
export function unpack(source, size) {
  const bytes = new Uint8Array(size);
  const filled = source.arrayBuffer().then((packed) => {
    const flags = new Uint8Array(packed, 0, Math.ceil(size / PAGE));
    let from = flags.length;
    for (const [index, isUsed] of flags.entries()) {
      if (!isUsed) continue;
      bytes.set(new Uint8Array(packed, from, Math.min(PAGE, size - index * PAGE)), index * PAGE);
      from += PAGE;
    }
  });
  return { bytes, filled };
}
