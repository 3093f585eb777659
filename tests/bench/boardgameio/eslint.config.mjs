import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    files: ["*.cjs"],
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: "error", "no-shadow": "error", "prefer-const": "error" },
  },
];
