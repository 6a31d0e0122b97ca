// `npm run lint` runs it from the project's root, so the paths here start there.

import js from "@eslint/js";
import globals from "globals";

export default [
  // Built output, and files that are older than this check.
  { ignores: ["site/", "cmd/wasm/puzzleroom.js", "cmd/web/e2e/{helpers,module.test}.js", "docs/examples/node/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: "error",
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-var": "error",
      "prefer-const": "error",
      // Names and messages come from strangers' files.
      "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }))],
    },
  },
];
