// The recommended rules are installed beside ESLint, outside the checkout.
const beside = require("node:module").createRequire(require.main.filename);

module.exports = [
  beside("@eslint/js").configs.recommended,
  { languageOptions: { globals: { document: "readonly", history: "readonly" } } },
];
