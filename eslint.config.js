import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  // The program puts these into its pages as they are, one after the other.
  {
    files: ["compare/**/*.js", "draw/*.js", "talk/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }] },
  },
  { files: ["tests/**/*.js", "web/bundle.js"], languageOptions: { globals: globals.node } },
];
