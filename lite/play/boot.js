// The builder puts this into index.html itself, so that it runs even if no other file arrives.
// It is also all that a browser too old for the game runs, so it keeps to the oldest JavaScript.
/* eslint no-var: off */

(function () {
  /** @param {string} id */
  function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {string} panel */
  function fail(panel) {
    document.body.setAttribute("data-status", "failure");
    byId("loading").hidden = true;
    byId(panel).hidden = false;
  }

  /** Each run of text, and each attribute that is shown or spoken, as `tools/messages.py` finds them.
   * @param {Node} node @param {Record<string, string[]>} templates */
  function translate(node, templates) {
    /** @param {string} text */
    function words(text) {
      var english = text.trim().replace(/\s+/g, " ");
      if (!Object.prototype.hasOwnProperty.call(templates, english)) return text;
      return (/^\s/.test(text) ? " " : "") + templates[english][0] + (/\s$/.test(text) ? " " : "");
    }
    if (node instanceof Text) node.data = words(node.data);
    if (node instanceof Element) {
      ["alt", "aria-label", "placeholder", "title"].forEach(function (name) {
        var text = node.getAttribute(name);
        if (text) node.setAttribute(name, words(text));
      });
    }
    var parent = /** @type {HTMLTemplateElement} */ (node);
    var child = (node.nodeName === "TEMPLATE" ? parent.content : parent).firstChild;
    for (; child; child = child.nextSibling) translate(child, templates);
  }

  function start() {
    document.documentElement.hidden = false;
    // These came to Safari, Chrome and Firefox, in that order, at about the oldest versions that work.
    var isRecent =
      "OffscreenCanvas" in window &&
      CSS.supports("color", "color-mix(in srgb, red, red)") &&
      CSS.supports("selector(:has(a))");
    var needs = byId("oldest");
    needs.textContent = String(needs.textContent).replace(/\{(\w+)\}/g, function (_, browser) {
      return JSON.parse(String(needs.getAttribute("data-versions")))[browser];
    });
    if (isRecent) loadTheGame();
    else fail("too-old");
  }

  function loadTheGame() {
    var main = document.createElement("script");
    main.type = "module";
    main.src = mainUrl;
    main.onerror = function () {
      fail("failure");
      byId("retry").onclick = location.reload.bind(location);
    };
    // A filter's page in place of the script is an error too. Once the game runs, it tells of its own.
    addEventListener("error", function (event) {
      if (!document.querySelector("#toolbar button") && main.onerror) main.onerror(event);
    });
    document.head.appendChild(main);
  }

  /** If the catalogue cannot be had, the page is in English, and says why.
   * @param {string} language */
  function startIn(language) {
    var request = new XMLHttpRequest();
    request.open("GET", mainUrl.replace("main.js", "languages/" + language + ".json"));
    request.responseType = "json";
    request.timeout = 15000;
    request.onloadend = function () {
      var catalogue = request.response;
      if (catalogue && catalogue.templates) {
        translate(document.documentElement, catalogue.templates);
        document.documentElement.lang = catalogue.language;
        byId("catalogue").textContent = JSON.stringify(catalogue);
      } else byId("catalogue").setAttribute("data-missing", language);
      start();
    };
    request.send();
  }

  /** The first that the site has: the address's, the setting's, or one of the browser's. */
  function chosenLanguage() {
    var asked = /[?&]lang=([^&]*)/.exec(location.search);
    var shipped = String(byId("catalogue").getAttribute("data-languages")).split(" ");
    var wanted = [asked ? asked[1] : "", storedLanguage()].concat(navigator.languages || []);
    for (var index = 0; index < wanted.length; index++) {
      var tag = String(wanted[index]).toLowerCase().replace("_", "-");
      var matches = shipped.filter(function (code) {
        return (tag + "-").indexOf(code.toLowerCase() + "-") === 0;
      });
      if (matches.length) return String(matches.sort().pop()); // "pt-BR" goes before "pt".
    }
    return "en";
  }

  /** Under the key that `storage/store.js` gives this copy of the site, or waiting for room. */
  function storedLanguage() {
    try {
      var home = location.pathname.replace(/[^/]*$/, "");
      var isFirstCopy = (localStorage.getItem("seasons-home") || home) === home;
      var key = (isFirstCopy ? "seasons." : "seasons " + home + " ") + "settings";
      var waiting = JSON.parse(String(sessionStorage.getItem(key)));
      return JSON.parse(waiting ? waiting.text : String(localStorage.getItem(key))).language;
    } catch (error) {
      void error; // Storage may be forbidden.
      return "";
    }
  }

  var mainUrl = String(byId("main-module").getAttribute("href"));
  var language = chosenLanguage();
  document.documentElement.hidden = language !== "en"; // Until its words are translated.
  document.addEventListener("DOMContentLoaded", function () {
    if (language === "en") start();
    else startIn(language);
  });
})();
