import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

// A folder of src imports values only from itself and the folders before it.
const LAYERS = ["rules", "foundry", "data", "dice", "flows", "documents", "apps", "canvas"];

const FOUNDRY_GLOBALS = `game ui canvas foundry Hooks CONFIG CONST fromUuid fromUuidSync Handlebars Actor Item
  ChatMessage the api practiceTable Scene Combat Combatant Macro Folder JournalEntry RollTable TokenDocument ActiveEffect User`.split(
  /\s+/,
);

const layering = LAYERS.map((layer, index) => ({
  files: [`src/${layer}/**`],
  rules: {
    "@typescript-eslint/no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${[...LAYERS.slice(index + 1), "api", "main"].join("|")})(/|$)`,
            allowTypeImports: true,
            message: `${layer} may import only from the folders before it: ${LAYERS.join(", ")}.`,
          },
        ],
      },
    ],
  },
}));

export default typescript.config(
  { ignores: ["dist", "release"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["test/**/*.js", "tools/**/*.js"],
    languageOptions: {
      globals: { ...globals.browser, ...Object.fromEntries(FOUNDRY_GLOBALS.map((name) => [name, "readonly"])) },
    },
  },
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      // Foundry's types describe a stored document as an intersection, which this rule takes for a non-instance.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      "no-restricted-syntax": [
        "error",
        {
          selector: "BinaryExpression[operator=instanceof][right.name=/(Element|Event)$/]",
          message: "It fails in a detached window: use src/foundry/dom.ts.",
        },
      ],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }],
    },
  },
  // Foundry calls an application's static action handlers with the application as `this`.
  {
    files: ["src/apps/**", "src/canvas/**"],
    rules: { "@typescript-eslint/unbound-method": ["error", { ignoreStatic: true }] },
  },
  { files: ["src/foundry/**"], rules: { "@typescript-eslint/consistent-type-assertions": "off" } },
  { files: ["src/rules/**"], rules: { "no-restricted-globals": ["error", ...FOUNDRY_GLOBALS] } },
  { files: ["src/flows/**"], rules: { "no-restricted-globals": ["error", "canvas"] } },
  layering,
);
