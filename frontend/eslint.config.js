import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(
  js.configs.recommended,
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      // Names and words are always shown as text, never as markup.
      "no-restricted-imports": ["error", { patterns: ["lit/directives/unsafe-*"] }],
      "no-restricted-properties": ["error", { property: "innerHTML" }],
    },
  },
  {
    // The tests run partly in Node and partly in the page.
    files: ["test/**/*.js"],
    languageOptions: {
      globals: Object.fromEntries(
        ["window", "document", "customElements", "HTMLElement", "CustomEvent", "Event", "navigator", "btoa"].map(
          (name) => [name, "readonly"],
        ),
      ),
    },
  },
);
