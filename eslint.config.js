import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["static/**"], languageOptions: { sourceType: "script", globals: { ...globals.browser, ...globals.serviceworker } } },
  { files: ["static/boot.js"], languageOptions: { globals: { pondhopLanguages: "readonly", pondhopParts: "readonly" } } },
  { files: ["static/code/**"], languageOptions: { sourceType: "module" } },
  // A listing's function is called by a judge.
  { files: ["static/listings/**"], rules: { "no-unused-vars": ["error", { vars: "local" }] } },
  // Tests and benchmarks run in Node, and hand functions to the browser.
  { ignores: ["static/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
