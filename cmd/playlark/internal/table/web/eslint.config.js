import js from "@eslint/js";
import globals from "globals";

const markup = "Build elements with dom.js, so that a script's text stays text.";

export default [
  js.configs.recommended,
  {
    files: ["page/*.js", "testdata/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: markup },
        { property: "outerHTML", message: markup },
        { property: "insertAdjacentHTML", message: markup },
      ],
    },
  },
];
