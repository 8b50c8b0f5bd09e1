// The settings: how the table looks, and how the coach behaves.

/** @import { App } from "../app.js" */
import { addSettings } from "../../../seasons/static/dialogs/settings.js";
import { byId, make, template } from "../../../seasons/static/dom.js";
import { language, say } from "../../../seasons/static/sentences.js";
import { catalogueAddress, fetchedCatalogue, nameOfLanguage } from "../language.js";
import { notify } from "../notices.js";
import { reloadPage } from "../saving.js";
import { dialogs } from "./dialog.js";

/** @param {App} app */
export function setUpSettings(app) {
  const form = addSettings(dialogs, (changes) => {
    app.settings.change(changes);
    app.sendOptions();
    apply();
  });
  form.sheet.append(template("settings-sheet"));
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");

  function apply() {
    const look = app.settings.values;
    form.show(look);
    app.table.setLook(look);
    document.documentElement.dataset.theme = look.theme;
    document.documentElement.toggleAttribute("data-four-colours", look.fourColours);
    // The browser's own bars take the toolbar's colour.
    const colour = getComputedStyle(byId("toolbar")).backgroundColor;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  }

  /** @type {string | undefined} The hint bar has a control for the speed too. */
  let speedShown;
  app.watchers.push((state) => {
    const now = state.options.speed;
    if (speedShown && now !== speedShown) {
      app.settings.change({ speed: now });
      form.show(app.settings.values);
    }
    speedShown = now;
  });
  addEventListener("storage", () => {
    app.sendOptions();
    apply();
  });
  prefersDark.addEventListener("change", apply);
  apply();
}

/** The two fields of Settings. A change loads the page again, with the game as it was. @param {App} app */
export function setUpLanguage(app) {
  const [choice, letters] = [
    byId("language", HTMLSelectElement),
    byId("english-letters", HTMLInputElement),
  ];
  for (const code of String(byId("catalogue").dataset.languages).split(" ")) {
    choice.append(
      make("option", { value: code, lang: code, translate: false }, nameOfLanguage(code)),
    );
  }
  const address = new URL(location.href);
  choice.value = address.searchParams.has("lang") ? language() : app.settings.values.language;
  letters.checked = app.settings.values.englishLetters;
  byId("letters-field").hidden = Object.keys(fetchedCatalogue()?.letters ?? {}).length === 0;

  const { missing } = byId("catalogue").dataset;
  if (missing) notify("language", { text: needsAConnection(missing) });

  letters.onchange = () => {
    app.settings.change({ englishLetters: letters.checked });
    reloadPage();
  };
  const before = choice.value;
  choice.onchange = async () => {
    const code = choice.value;
    if (code && code !== "en" && !(await canFetch(catalogueAddress(code)))) {
      byId("language-status").textContent = needsAConnection(code);
      byId("language-status").scrollIntoView({ block: "nearest" });
      choice.value = before;
      return;
    }
    app.settings.change({ language: code });
    // Where the setting is not stored, the address has to carry the choice.
    const search = app.store.isAllStored || !code ? "" : `?lang=${code}`;
    history.replaceState(history.state, "", location.pathname + search);
    reloadPage();
  };
}

/** @param {string} code */
function needsAConnection(code) {
  return say("This language needs a connection, the first time: {language}.", {
    language: nameOfLanguage(code),
  });
}

/** @param {string} address  of a catalogue */
async function canFetch(address) {
  try {
    return "templates" in (await (await fetch(address)).json());
  } catch {
    return false;
  }
}
