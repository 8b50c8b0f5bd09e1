// Python that comes from a link: which of it is harmless, and how a link's text stays text.

// IPython works on a cell line by line, so a string may hold nothing that Python takes for a new line.
const PLAIN = String.raw`[^\\\p{Cc}\p{Zl}\p{Zp}]`;
const quoted = (/** @type {string} */ mark) =>
  String.raw`${mark}(?:(?!${mark})${PLAIN}|\\[\\'"nt])*${mark}`;
const SINGLE = String.raw`(?:-?\d[\d_]*(?:\.\d+)?|True|False|None|${quoted('"')}|${quoted("'")})`;
const listOf = (/** @type {string} */ item) => ` *(?:${item} *(?:, *${item} *)*(?:, *)?)?`;
const VALUE = String.raw`(?:${SINGLE}|\[${listOf(SINGLE)}\]|\(${listOf(SINGLE)}\))`;
const ARGUMENTS = listOf(`(?:[a-z_]+ *= *)?${VALUE}`);
const EMBED = new RegExp(String.raw`^import +seasons *[;\n]\s*seasons\.play\(${ARGUMENTS}\)$`, "u");

/** Whether it is `import seasons; seasons.play(...)`, with only literal arguments. @param {string} code */
export const isEmbed = (code) => EMBED.test(code.trim());

/** A Python string. The kernel would turn a line that begins `%pip` into code, even there. @param {string} text */
export function quotedLines(text) {
  const escaped = text.replace(/["\\]/g, "\\$&").replaceAll("%pip", "\\x25pip");
  return `"""\\\n${escaped}"""`;
}
