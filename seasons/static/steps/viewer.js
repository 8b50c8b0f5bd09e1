// Plays back a recorded call: the line that is running, what it meets, and the variables.
// Like the lessons, it speaks English.

/** @import { Met, Trace, TraceStep } from "./types.js" */
import { add, takeOver } from "../dom.js";
import { Playback } from "../playback.js";
import { addText, addValue, brief, spoken, TableView } from "./values.js";

/**
 * @typedef {object} Moment  a step, with all that the steps before it have left
 * @property {Map<string, number>} variables
 * @property {string[]} changed
 * @property {Shown | undefined} table  the position that last came into a variable
 */
/** @typedef {{name: string, value: number, call: number}} Shown */

const MOST_CALLERS = 3;

/** @param {Trace} run @returns {Moment[]} */
function momentsOf({ steps, calls, values }) {
  /** @type {Map<number, Moment>} */
  const latest = new Map();
  return steps.map(({ call, changed = {} }) => {
    const before = latest.get(call);
    const variables = new Map(before?.variables);
    let table = (before ?? latest.get(calls[call].caller))?.table;
    for (const [name, value] of Object.entries(changed)) {
      if (value === null) variables.delete(name);
      else variables.set(name, value);
      if (value !== null && values[value].table) table = { name, value, call };
    }
    const moment = {
      variables,
      table,
      changed: before ? Object.keys(changed) : [],
    };
    latest.set(call, moment);
    return moment;
  });
}

/** @param {HTMLElement} parent @param {string} sentence  with code between backticks */
function addSentence(parent, sentence) {
  sentence.split("`").forEach((piece, index) => {
    if (index % 2) addText(parent, piece);
    else parent.append(piece);
  });
}

class StepViewer {
  #listing = -1;
  /** The variable whose position the reader has asked to see. */
  #chosen = "";
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();

  /** @param {HTMLElement} parent @param {Trace} run */
  constructor(parent, run) {
    this.run = run;
    this.moments = momentsOf(run);
    const about = {
      role: "group",
      "aria-label": `Step through ${run.title}`,
      lang: "en",
    };
    const root = add(parent, "div", "trace", { ...about, tabindex: "-1" });
    root.classList.add("seasons-look");
    this.#addHead(root);
    const controls = add(root, "div", "trace-controls");
    this.playback = new Playback(controls, {
      last: run.steps.length - 1,
      label: "Step",
      pace: 900,
      show: (index) => this.#show(index),
      describe: () => this.count.textContent ?? "",
    });
    this.count = add(controls, "span", "trace-count");
    const body = add(root, "div", "trace-body");
    const left = add(body, "div", "trace-left");
    this.where = add(left, "div", "trace-quiet");
    const source = {
      role: "group",
      "aria-label": "Source",
      tabindex: "0",
      translate: "no",
    };
    this.source = add(left, "div", "trace-source", source);
    this.events = add(left, "div", "trace-events");
    const right = add(body, "div", "trace-right");
    const variables = {
      role: "list",
      "aria-label": "Variables",
      translate: "no",
    };
    this.variables = add(right, "div", "trace-variables", variables);
    const hasTable = run.values.some((value) => value.table);
    this.table = hasTable ? new TableView(right, run.layouts) : null;
    this.voice = add(root, "div", "voice", {
      "aria-live": "polite",
      "aria-atomic": "true",
    });
    if (!run.steps.length) {
      controls.remove();
      body.replaceChildren("None of your lines ran, so there is nothing to step through.");
      return;
    }
    this.playback.listen(root);
    const fold = parent.closest("details");
    fold?.addEventListener("toggle", () => fold.open && root.scrollIntoView({ block: "nearest" }));
    if (parent.closest("body > main") && window.parent !== window) this.#serveAsASheet(root);
    this.playback.goTo(0);
    this.voice.textContent = "";
  }

  /** Over a board, as `showPage` in `../viewer.js` opens it. @param {HTMLElement} root */
  #serveAsASheet(root) {
    addEventListener("message", ({ data, ports: [board], source }) => {
      if (source !== window.parent || !data?.seasonsTheme) return;
      root.dataset.theme = document.documentElement.style.colorScheme = data.seasonsTheme;
      if (this.table) this.table.look.dataset.theme = data.seasonsTheme;
      addEventListener("keydown", ({ key }) => key === "Escape" && board.postMessage("close"));
      this.playback.slider.focus({ preventScroll: true });
    });
  }

  /** @param {HTMLElement} root */
  #addHead(root) {
    const { title, ending, expected, slips, isComplete } = this.run;
    const head = add(root, "div", "trace-head");
    addText(head, title, "trace-title");
    addText(head, ending, "trace-ending").toggleAttribute("data-full", !isComplete);
    if (expected) addText(head, expected, "trace-expected");
    for (const { text, line, step } of slips) {
      const slip = add(root, "div", "trace-slip");
      const button = add(slip, "button", "trace-button", { type: "button" });
      button.textContent = `Go to line ${line}`;
      button.onclick = () => this.playback.goTo(step);
      addSentence(add(slip, "span", "trace-words"), text);
    }
  }

  /** @param {number} index */
  #show(index) {
    const [step, moment] = [this.run.steps[index], this.moments[index]];
    const { steps, calls, listings, values } = this.run;
    const [now, all] = [index + 1, steps.length].map((count) => count.toLocaleString("en"));
    this.count.textContent = `Step ${now} of ${all}`;
    this.#showSource(step);
    const events = this.#showEvents(step, index);
    this.#showVariables(step, moment);

    const { first, lines } = listings[calls[step.call].listing];
    const changes = [...moment.variables]
      .filter(([name]) => moment.changed.includes(name))
      .map(([name, value]) => `${name} is now ${spoken(values[value])}`);
    const isElsewhere = steps[index - 1]?.call !== step.call;
    const place = `Line ${step.line}${isElsewhere ? ` of ${calls[step.call].name}` : ""}`;
    const code = `${place}: ${lines[step.line - first]?.trim().replace(/:$/, "") ?? ""}`;
    this.voice.textContent = [...changes, code, ...events].join(". ");
  }

  /** @param {TraceStep} step */
  #showSource({ call, line }) {
    const { calls, listings } = this.run;
    const names = [];
    for (let each = call; each >= 0; each = calls[each].caller) names.unshift(calls[each].name);
    const hidden = names.length - MOST_CALLERS - 1;
    if (hidden > 1) names.splice(1, hidden, `${hidden} more calls`);
    this.where.textContent = `In ${names.join(" → ")}`;

    const { first, lines } = listings[calls[call].listing];
    if (!lines.length) {
      this.#listing = -1;
      this.source.replaceChildren(`Line ${line}. Python does not have this function's source.`);
      return;
    }
    if (this.#listing !== calls[call].listing) {
      this.#listing = calls[call].listing;
      const margin = lines[0].search(/\S/);
      this.source.replaceChildren();
      lines.forEach((text, index) => {
        const row = add(this.source, "div", "trace-line");
        addText(row, String(first + index), "trace-number");
        const indent = Math.max(0, text.search(/\S/) - margin);
        addText(row, text.trim()).style.setProperty("--seasons-indent", String(indent));
      });
    }
    this.source.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const row = /** @type {HTMLElement | undefined} */ (this.source.children[line - first]);
    if (!row) return;
    row.setAttribute("aria-current", "step");
    // Only the listing scrolls, never the page.
    const { scrollTop, clientHeight } = this.source;
    if (row.offsetTop < scrollTop || row.offsetTop + row.offsetHeight > scrollTop + clientHeight)
      this.source.scrollTop = row.offsetTop - clientHeight / 2;
  }

  /** What happens on this line. @param {TraceStep} step @param {number} index @returns {string[]} it, in words */
  #showEvents({ call, round, met = [], printed, ending, answer }, index) {
    const { values, calls, slips, steps, isComplete } = this.run;
    const event = (name = "trace-event") => add(this.events, "div", name);
    this.events.replaceChildren();
    if (round) event().append(`Round ${round} of the loop`);
    for (const each of met) this.#writeMet(event(), each);
    if (printed) {
      const row = event();
      row.append("It prints ");
      addText(row, printed.trimEnd());
    }
    if (answer !== undefined) {
      const row = event("trace-answer");
      row.dataset.ending = ending;
      addText(row, calls[call].name);
      row.append(` ${ending} `);
      if (values[answer].table) row.append("the position on the table");
      else addValue(row, values[answer]);
    }
    for (const slip of slips) if (slip.step === index) addSentence(event("trace-why"), slip.text);
    if (index === steps.length - 1 && !isComplete) event("trace-why").append(this.run.ending);
    return [...this.events.children].map((row) => row.textContent ?? "");
  }

  /** @param {HTMLElement} row @param {Met} met */
  #writeMet(row, { code, parts, outcome }) {
    const { values } = this.run;
    const met = parts.map((part) => (typeof part === "string" ? part : brief(values[part])));
    const result = outcome === null ? "" : brief(values[outcome]);
    addText(row, code);
    if (met.length && met.join(" ") !== result && met.join(" ") !== code) {
      row.append(" is ");
      addText(row, met.join(" "), "trace-met");
      row.append(met.length > 1 ? ", which gives " : ", which counts as ");
    } else row.append(result ? " is " : " gives ");
    addText(row, result || "an error", "trace-outcome").dataset.outcome = result;
  }

  /** @param {TraceStep} step @param {Moment} moment */
  #showVariables({ call, answer }, { variables, changed, table }) {
    const { values, calls } = this.run;
    const chosen = variables.get(this.#chosen);
    if (chosen !== undefined && values[chosen].table)
      table = { name: this.#chosen, value: chosen, call };
    if (answer !== undefined && values[answer].table)
      table = { name: "The answer", value: answer, call };

    const rows = new Map();
    for (const [name, value] of variables) {
      const key = `${name} ${value}`;
      const row = this.#rows.get(key) ?? this.#row(name, value);
      row.toggleAttribute("data-changed", changed.includes(name));
      const isOnTable = table?.name === name && table.call === call;
      row.querySelector("button")?.setAttribute("aria-pressed", String(isOnTable));
      rows.set(key, row);
    }
    // A row that stays is not taken out, since it may have the focus.
    for (const [key, row] of this.#rows) {
      if (rows.has(key)) continue;
      if (row.matches(":focus-within")) this.playback.slider.focus({ preventScroll: true });
      row.remove();
    }
    [...rows.values()].forEach((row, index) => {
      const there = this.variables.children[index];
      if (there !== row) this.variables.insertBefore(row, there ?? null);
    });
    this.#rows = rows;

    const holders = [...variables].filter(([, value]) => values[value].card);
    const lit = holders.map(([, value]) => values[value].card ?? "");
    for (const card of this.variables.querySelectorAll(".seasons-trace-piles [data-card]"))
      card.toggleAttribute("data-lit", lit.includes(card.getAttribute("data-card") ?? ""));
    const owner = table && table.call !== call ? ` of ${calls[table.call].name}` : "";
    const seen = table ? (values[table.value].table?.cards.join(" ") ?? "") : "";
    const names = holders.filter((_, index) => seen.includes(lit[index])).map(([name]) => name);
    const caption = `${table?.name}${owner}${names.length ? `, with ${names.join(" and ")} lit` : ""}`;
    this.table?.show(caption, table && values[table.value], lit);
  }

  /** @param {string} name @param {number} index */
  #row(name, index) {
    const value = this.run.values[index];
    const row = add(this.variables, "div", "trace-variable", {
      role: "listitem",
    });
    addText(row, name, "trace-name");
    const holder = add(row, "div", "trace-value");
    addText(row, "changed", "trace-changed");
    if (!value.table) {
      addValue(holder, value);
      return row;
    }
    const button = add(holder, "button", "trace-button", { type: "button" });
    button.textContent = "On the table";
    button.onclick = () => {
      this.#chosen = this.#chosen === name ? "" : name;
      this.playback.goTo(this.playback.step);
    };
    return row;
  }
}

const { element, data } = takeOver();
new StepViewer(element, data);
