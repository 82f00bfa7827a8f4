import path from "node:path";
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

// A folder of src imports only from itself and the folders before it, so there is no cycle between them.
const LAYERS = `rules foundry data dice ui chat referee
  features/gear features/places features/hunt features/statuses features/search features/tracker features/fight features/check
  features/request features/craft features/clicks features/time features/roles features/evening
  features/crew features/house-rules features/look features/adventure features/arrival features/tray
  features documents applications import diagnostics`.split(/\s+/);

// Any folder may load these with `import()`. Everything else is one script.
const ON_DEMAND = ["import", "diagnostics"];

const FOUNDRY_GLOBALS = `game ui canvas foundry Hooks CONFIG CONST fromUuid fromUuidSync Handlebars Actor Item
  ChatMessage the tokenOf api practiceTable Scene Combat Combatant Macro Folder JournalEntry RollTable
  TokenDocument ActiveEffect User`.split(/\s+/);

// The map's HUD and core's regions never leave the main page, so they may be looked up there.
const ON_MAIN_PAGE = "/^(#token-hud|ui-)/";
const FIRST_ARGUMENT = ["value", "quasis.0.value.raw"].map((text) => `[arguments.0.${text}=${ON_MAIN_PAGE}]`);
const LOOKUP_ON_MAIN_PAGE = `CallExpression:matches(${FIRST_ARGUMENT.join(", ")}) > .callee`;
const PAGE_MEMBER = "/^(addEventListener|querySelector|getElement|activeElement$|body$|head$|documentElement$)/";

const MISSES_DETACHED_WINDOWS = [
  {
    selector: "BinaryExpression[operator=instanceof][right.name=/(Element|Event)$/]",
    message: "It fails in a detached window: use src/foundry/dom.ts.",
  },
  {
    selector: `MemberExpression[object.name=/^(document|window|globalThis)$/][property.name=${PAGE_MEMBER}]:not(${LOOKUP_ON_MAIN_PAGE})`,
    message: "It misses detached windows: use the element's ownerDocument, or src/foundry/pages.ts.",
  },
];

const PACKED_TUPLES = [
  {
    selector: "VariableDeclarator[id.type=ArrayPattern][init.type=ArrayExpression]",
    message: "Declare each value on its own line.",
  },
  {
    selector: "AssignmentExpression[left.type=ArrayPattern][right.type=ArrayExpression]",
    message: "Assign each value on its own line.",
  },
];

function layerOf(file) {
  const within = path.relative(path.join(import.meta.dirname, "src"), file).replaceAll(path.sep, "/");
  return LAYERS.find((layer) => `${within}/`.startsWith(`${layer}/`));
}

/** `own` and `other` are layers. A file directly in src has none, and may import any folder of the one script. */
function mayImport(own, other, isDynamic) {
  if (isDynamic) return ON_DEMAND.includes(other);
  if (!own) return !ON_DEMAND.includes(other);
  return LAYERS.indexOf(other) <= LAYERS.indexOf(own);
}

const layering = {
  create(context) {
    const own = layerOf(context.filename);
    function check({ type, source }) {
      if (!source?.value?.startsWith(".")) return;
      const other = layerOf(path.resolve(context.filename, "..", source.value));
      if (!other || mayImport(own, other, type === "ImportExpression")) return;
      context.report({ node: source, message: `${own ?? "src"} may not import ${other} this way.` });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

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
      "no-restricted-syntax": ["error", ...MISSES_DETACHED_WINDOWS, ...PACKED_TUPLES],
      "no-nested-ternary": "error",
      "one-var": ["error", "never"],
      "no-duplicate-imports": "error",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }],
    },
  },
  // Foundry calls an application's static action handlers with the application as `this`.
  {
    files: ["src/{ui,applications,features,import,diagnostics}/**"],
    rules: { "@typescript-eslint/unbound-method": ["error", { ignoreStatic: true }] },
  },
  { files: ["src/foundry/**"], rules: { "@typescript-eslint/consistent-type-assertions": "off" } },
  { files: ["src/rules/**"], rules: { "no-restricted-globals": ["error", ...FOUNDRY_GLOBALS] } },
  // Only a window may read the canvas: the Master may be looking at another scene.
  {
    files: ["src/{chat,referee,features}/**"],
    ignores: ["**/{*dialog,board*,improvise}.ts"],
    rules: { "no-restricted-globals": ["error", "canvas"] },
  },
  {
    files: ["src/**/*.ts"],
    ignores: ["src/foundry/configuration.d.ts"],
    plugins: { sid: { rules: { layering } } },
    rules: { "sid/layering": "error" },
  },
);
