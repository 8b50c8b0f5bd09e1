import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";
import project from "./package.json" with { type: "json" };

/** A browser that ignores one of these loses only some polish. */
const HARMLESS = [
  "break-after",
  "accent-color",
  "backdrop-filter",
  "overscroll-behavior",
  "resize",
  "text-size-adjust",
  "text-wrap",
  "user-select",
];

export default [
  { ignores: ["seasons/widgets/bundled/"] },
  {
    files: ["**/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    plugins: { compat },
    settings: { browsers: project.browserslist, lintAllEsApis: true },
    rules: {
      ...js.configs.recommended.rules,
      "compat/compat": "error",
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        { property: "outerHTML", message: "Users' text must stay text." },
        { property: "insertAdjacentHTML", message: "Users' text must stay text." },
      ],
    },
  },
  {
    files: ["tools/**/*.js", "tests/**/*.js"],
    languageOptions: { ecmaVersion: "latest", globals: globals.node },
    rules: { "compat/compat": "off" },
  },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      // Every browser on the list has all of Baseline 2022, and these later features too.
      "css/use-baseline": [
        "error",
        {
          available: 2022,
          allowAtRules: ["container"],
          allowFunctions: ["color-mix"],
          allowProperties: ["container", "container-type", "outline", ...HARMLESS],
          allowSelectors: ["has", "marker", "nesting"], // The bundler writes nesting out.
          allowUnits: ["cqw", "cqh", "cqi", "cqmin", "cqmax"],
        },
      ],
      // That rule does not look inside a variable's value, nor at the parts of `content`.
      "no-restricted-syntax": [
        "error",
        { selector: "Raw[value=/light-dark/]", message: "light-dark() needs Safari 17.5." },
        {
          selector: "Declaration[property='content'] > Value > Operator[value='/']",
          message: "Alternative text in `content` needs Safari 17.4.",
        },
      ],
    },
  },
];
