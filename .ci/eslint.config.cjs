// The recommended rules are installed beside ESLint, outside the checkout.
const beside = require("node:module").createRequire(require.main.filename);

module.exports = [
  beside("@eslint/js").configs.recommended,
  { languageOptions: { globals: beside("globals").browser } },
  { files: ["**/*.cjs"], languageOptions: { globals: beside("globals").node } },
];
