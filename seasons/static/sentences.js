// Sentences in the reader's language: the twin of `words/sentences.py`, with the same templates.
// Call `say` when the words are needed, never as a module loads: the catalogue comes later.

/**
 * @typedef {object} Catalogue  as in `base/catalogue.py`
 * @property {string} language
 * @property {Record<string, string[]>} templates
 * @property {number[]} plurals
 * @property {Record<string, number>} genders
 * @property {Record<string, string>} letters
 */
/** @typedef {Record<string, string | number>} Facts */

/** A card in a sentence lies between these two, which take up no room. */
const [BEFORE_CARD, AFTER_CARD] = ["\u2068", "\u2069"];
const CARD = new RegExp(`${BEFORE_CARD}([A2-9TJQK][CDHS])${AFTER_CARD}`);
const AGREEMENT = /\[(\w+):([^[\]]*)\]/g;
const BLANK = /\{\{|\}\}|\{(\w+)(?::(,?)(?:\.(\d)([%f]))?)?\}/g;

/** @type {Catalogue} */
let catalogue = { language: "en", templates: {}, plurals: [], genders: {}, letters: {} };
/** @type {Map<string, Intl.NumberFormat>} */
const numberFormats = new Map();

/** @param {Catalogue} chosen */
export function useCatalogue(chosen) {
  catalogue = { ...catalogue, ...chosen };
  numberFormats.clear();
}

/** The reader's language, for `Intl`. */
export function language() {
  return catalogue.language;
}

/** The letter that the reader's cards have for a rank such as "Q". @param {string} rank */
export function letterFor(rank) {
  return catalogue.letters[rank] ?? rank;
}

/** @param {string} template @param {Facts} [facts] */
export function say(template, facts = {}) {
  return inWords(formsOf(template)[0], template, facts);
}

/** @param {string} one @param {string} many @param {number} count @param {Facts} [facts] */
export function sayCount(one, many, count, facts = {}) {
  const form = catalogue.plurals[count < 200 ? count : 100 + (count % 100)];
  return inWords(formsOf(one)[form], count === 1 ? one : many, { count, ...facts });
}

/** For words with two meanings. @param {string} context @param {string} template @param {Facts} [facts] */
export function sayAs(context, template, facts = {}) {
  return inWords(formsOf(`${context}\x04${template}`)[0], template, facts);
}

/** Whole sentences, one after another. @param {(string | false | null | undefined)[]} sentences */
export function together(...sentences) {
  const [first = "", ...others] = sentences.filter(
    (sentence) => typeof sentence === "string" && sentence,
  );
  return others.reduce(
    (/** @type {string} */ so, next) =>
      sayAs("two sentences", "{first} {second}", { first: so, second: String(next) }),
    String(first),
  );
}

/** Such as "2H, 3H, 4H". @param {string[]} items  at least one */
export function series(items) {
  return items.reduce((most, last) => say("{most}, {last}", { most, last }));
}

/** Text with no blanks that is written elsewhere, as in a page's HTML. @param {string} english */
export function translated(english) {
  return formsOf(english)[0] ?? english;
}

/** A card as a fact, which `piecesOf` can tell from the words around it. @param {string} card */
export function cardFact(card) {
  return BEFORE_CARD + card + AFTER_CARD;
}

/** Words and cards by turns, starting with words. @param {string} sentence */
export function piecesOf(sentence) {
  return sentence.split(CARD);
}

/**
 * What Python sent (see `session/sending.py`), with each sentence in it put into words.
 * @param {any} value @returns {any}
 */
export function received(value) {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(received);
  if ("$card" in value) return cardFact(value.$card);
  if (!("$say" in value))
    return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, received(one)]));
  const { $say: template, plural, context } = value;
  const facts = received(value.facts ?? {});
  if (plural) return sayCount(template, plural, facts.count, facts);
  return context ? sayAs(context, template, facts) : say(template, facts);
}

/** @param {string} key */
function formsOf(key) {
  return Object.hasOwn(catalogue.templates, key) ? [catalogue.templates[key]].flat() : [];
}

/**
 * A translation that is missing, or asks for a fact that there is not, gives way to the English.
 * @param {unknown} translation @param {string} english @param {Facts} facts
 */
function inWords(translation, english, facts) {
  if (typeof translation !== "string") return fill(english, facts);
  for (const [, blank] of translation.matchAll(BLANK))
    if (blank && !Object.hasOwn(facts, blank.toLowerCase())) return fill(english, facts);
  const agreeing = translation.replace(AGREEMENT, (_, name, choices) => {
    const pieces = piecesOf(String(facts[name]));
    const forms = choices.split("|");
    return forms[catalogue.genders[pieces.join("")]] ?? forms[0];
  });
  return fill(agreeing, facts);
}

/** @param {string} template @param {Facts} facts */
function fill(template, facts) {
  return template.replace(BLANK, (whole, blank, comma, digits, kind) => {
    if (!blank) return whole[0];
    const fact = facts[blank.toLowerCase()];
    const words = typeof fact === "number" ? number(fact, !!comma, +(digits ?? 0), kind) : fact;
    return blank === blank.toLowerCase() ? words : words.charAt(0).toUpperCase() + words.slice(1);
  });
}

/** @param {number} value @param {boolean} grouped @param {number} digits @param {string} [kind] */
function number(value, grouped, digits, kind) {
  if (!grouped && !kind) return String(value);
  const key = [grouped, digits, kind].join();
  const format =
    numberFormats.get(key) ??
    new Intl.NumberFormat(language(), {
      style: kind === "%" ? "percent" : "decimal",
      useGrouping: grouped,
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
  numberFormats.set(key, format);
  return format.format(value);
}
