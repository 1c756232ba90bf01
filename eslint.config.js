import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { files: ["server/http/page/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["server/http/page/workshop/*.js"], languageOptions: { globals: { CodeMirror: "readonly" } } },
  // Some functions of a test run in its page.
  { files: ["tests/web/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
