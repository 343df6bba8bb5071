const javascript = require("@eslint/js");
const globals = require("globals");
const typescript = require("typescript-eslint");

module.exports = [
  javascript.configs.recommended,
  ...typescript.configs.strict.map((config) => ({ ...config, files: ["**/*.ts"] })),
  // A test runs in node, and hands functions to the page.
  { files: ["**/*.{cjs,mjs}"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
