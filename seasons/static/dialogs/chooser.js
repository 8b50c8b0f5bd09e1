// Choosing a game of the family, house rules, and a deal: a number, or 52 cards from a real table.

/** @import { Ask, Description, Dialogs } from "./dialogs.js" */
import { make } from "../dom.js";
import { cardFact, say, sayAs } from "../sentences.js";
import { field as labelled, optionsFor, reasonFor, sentence, showRulebook } from "./dialogs.js";

/**
 * One field of the rules, as session/handbook.py describes it.
 * @typedef {object} RuleField
 * @property {string} name
 * @property {string} label
 * @property {"number" | "switch" | "choice"} kind
 * @property {number} [least]
 * @property {number} [most]
 * @property {Record<string, string>} [choices]
 * @property {string} [other]  the label for a value that is none of the choices
 */

/** @typedef {{winnableOnly: boolean, grade: string}} Wanted  of new deals */

/**
 * @typedef {object} ChooserHost
 * @property {Ask} ask
 * @property {() => string | undefined} rules  of the game on the table
 * @property {(typed: string, rules: string) => unknown} deal  with nothing typed, a deal at random
 * @property {() => void} dealt  called once the dialog has closed
 * @property {{values: Wanted, change: (changes: Wanted) => void}} settings
 * @property {{text: string}} draft  what is typed is kept until it is dealt: 52 cards are a lot to type twice
 */

/** @param {Dialogs} dialogs @param {ChooserHost} host */
export function addChooser(dialogs, host) {
  const id = dialogs.id.bind(dialogs);
  const presets = make("div", {
    id: id("presets"),
    className: "choices presets",
    role: "radiogroup",
    ariaLabel: say("Game"),
  });
  const [deal, grade] = [dealField(id, host), make("select", { id: id("grade") }, ...grades())];
  const houseRules = make("details", { id: id("house-rules") });
  const chosenTitle = make("summary", { id: id("chosen-title") });
  const rulebook = make("dl", { id: id("chosen-rules"), className: "terms" });
  const { dialog, sheet } = dialogs.add(
    "chooser",
    say("Choose a game"),
    presets,
    ...deal.parts,
    labelled(
      say("New deals"),
      say("Only Four Seasons has grades. In other games, a grade means winnable."),
      grade,
    ),
    houseRules,
    make("details", {}, chosenTitle, rulebook),
  );
  const fault = make("p", { id: id("chooser-fault"), className: "fault", role: "alert" });
  const foot = make(
    "div",
    { className: "foot" },
    fault,
    make("button", { className: "button primary" }, sayAs("deal the cards", "Deal")),
  );
  const form = dialog.appendChild(make("form", { noValidate: true }, sheet, foot));
  /** @type {(HTMLInputElement | HTMLSelectElement)[]} Each is named after a field of the engine's Rules. */
  let fields = [];
  /** @type {RuleField[]} */
  let described = [];
  let isDealing = false;

  const chosenRules = () =>
    fields
      .map((field) => `${field.name}=${isSwitch(field) ? field.checked : field.value}`)
      .join(" ");

  /** @param {Description} rules */
  function show(rules) {
    fields.forEach((field, index) => {
      const value = String(rules.fields[field.name] ?? "none");
      const { other, choices = {} } = described[index];
      // A friend's invented rule can be dealt again, though it cannot be changed here.
      if (other && !(value in choices))
        field.replaceChildren(...optionsFor({ ...choices, [value]: other }));
      if (isSwitch(field)) field.checked = value === "true";
      else field.value = value;
      field.disabled = rules.hasOwnRule && ["build", "wrap"].includes(field.name);
    });
    for (const radio of presets.querySelectorAll("input"))
      radio.checked = radio.value === rules.name;
    chosenTitle.textContent = say("The rules of {game}", { game: rules.title });
    showRulebook(rulebook, rules);
    fault.textContent = "";
  }

  /** @param {unknown} error */
  function refuse(error) {
    fault.textContent = reasonFor(error);
  }

  dialogs.beforeOpening("chooser", async () => {
    isDealing = false; // If the worker failed meanwhile, no answer came.
    /** @type {{presets: Description[], fields: RuleField[]}} */
    const { presets: family, fields: published } = await host.ask("choices");
    described = published;
    fields = described.map(inputFor);
    const rows = described.map(({ label }, index) =>
      make("label", { className: "field" }, label, fields[index]),
    );
    houseRules.replaceChildren(make("summary", {}, say("House rules")), ...rows);
    presets.replaceChildren(
      ...family.map((rules) => {
        const radio = make("input", { type: "radio", name: "preset", value: rules.name });
        radio.onchange = () => show(rules);
        return make("label", { className: "choice" }, radio, rules.title);
      }),
    );
    show(await host.ask("describe", host.rules()));
    deal.restore();
    const { values } = host.settings;
    grade.value = values.winnableOnly ? values.grade || "winnable" : "";
  });

  /** Python would take an empty field for a slip in the next one. */
  function isComplete() {
    const index = fields.findIndex(({ type, value }) => type === "number" && !/^\d+$/.test(value));
    if (index < 0) return true;
    const { label, least = 0, most = 0 } = described[index];
    fault.textContent = say("{label} needs a whole number from {least:,} to {most:,}.", {
      label,
      least,
      most,
    });
    return false;
  }

  deal.field.oninput = () => fault.replaceChildren();
  deal.field.onkeydown = (event) => {
    // Enter deals a number, and starts a new line among cards.
    if (event.key !== "Enter" || !/^[\d\s]*$/.test(deal.field.value)) return;
    event.preventDefault();
    form.requestSubmit();
  };
  grade.onchange = () => {
    const { value } = grade;
    host.settings.change({ winnableOnly: value !== "", grade: value === "winnable" ? "" : value });
  };
  houseRules.onchange = () => {
    if (!isComplete()) return;
    const asked = chosenRules();
    host.ask("describe", asked).then((rules) => asked === chosenRules() && show(rules), refuse);
  };

  form.onsubmit = async (event) => {
    event.preventDefault();
    if (isDealing || !dialog.open || !isComplete()) return;
    const [rules, typed] = [chosenRules(), deal.field.value];
    isDealing = true;
    try {
      await host.ask("describe", rules);
      await host.deal(typed.trim() && typed, rules);
    } catch (error) {
      return refuse(error);
    } finally {
      isDealing = false;
    }
    host.draft.text = "";
    dialogs.close();
    host.dealt();
  };
}

/** @param {HTMLInputElement | HTMLSelectElement} field @returns {field is HTMLInputElement & {type: "checkbox"}} */
function isSwitch(field) {
  return field.type === "checkbox";
}

/** @param {RuleField} field */
function inputFor({ name, kind, least, most, choices = {} }) {
  if (kind === "switch") return make("input", { name, type: "checkbox" });
  if (kind === "number")
    return make("input", { name, type: "number", min: String(least), max: String(most) });
  return make("select", { name }, ...optionsFor(choices));
}

function grades() {
  return optionsFor({
    "": say("Any"),
    winnable: say("Winnable"),
    easy: say("Easy"),
    medium: say("Medium"),
    hard: say("Hard"),
  });
}

const MOST_KEPT = 2000;

/** @param {(name: string) => string} id @param {ChooserHost} host */
function dealField(id, host) {
  const help = make("div", { id: id("deal-help"), className: "quiet deal-help" });
  const field = make("textarea", {
    id: id("deal"),
    rows: 2,
    placeholder: say("617, or QH 7S 10D …"),
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: false,
  });
  field.setAttribute("autocorrect", "off");
  field.setAttribute("aria-describedby", help.id);
  const note = say("A number, or 52 cards in dealing order. Leave it empty for a random deal.");
  const label = labelled(say("Deal"), note, field);
  label.classList.add("stacked");

  /** @param {string} text @returns {Promise<string[]>} */
  async function progressOf(text) {
    try {
      return inWords(await host.ask("deck", text));
    } catch (error) {
      // The last card may be half typed, which is no fault.
      const [, before] = /^(.*\s|)(?:10|\S)$/s.exec(text) ?? [];
      return before === undefined ? [reasonFor(error)] : progressOf(before);
    }
  }

  async function count() {
    const text = field.value;
    const isNumber = /^[\d\s#,-]*$|^\s*ms/i.test(text);
    field.rows = isNumber ? 2 : 4;
    // A position, pile by pile, is not counted.
    const lines = isNumber || text.includes(":") ? [] : await progressOf(text);
    if (text !== field.value) return;
    help.replaceChildren(...lines.map((words) => sentence(words)));
  }

  field.addEventListener("input", () => {
    host.draft.text = field.value.slice(0, MOST_KEPT);
    count();
  });
  return {
    field,
    parts: [label, help],
    restore() {
      field.value = host.draft.text;
      count();
    },
  };
}

/** @param {{count: number, left: string[]}} deck */
function inWords({ count, left }) {
  if (!count) return [];
  return left.length
    ? [
        say("{typed} of 52 cards. Still to come: {cards}", {
          typed: count,
          cards: left.map(cardFact).join(" "),
        }),
      ]
    : [say("All 52 cards are there.")];
}
