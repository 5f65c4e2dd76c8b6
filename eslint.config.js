import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import globals from "globals";
import markedText from "./scripts/pages/marked-text.js";

const asMarkup = "Build elements with h(), so that a player's text stays text.";
const insecure = "Phones on a LAN use plain HTTP, where this does not exist.";
const ownerless =
  "A module outlives a game. Keep this in the game's screen, or in a named object of the page.";
const upward = "The shell loads the games, so this import would make a cycle.";
const tooNew = "Safari 15 does not have this.";

export default [
  js.configs.recommended,
  // Checks browser APIs against the browserslist in package.json.
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "prefer-const": "error",
      "no-var": "error",
      "no-restricted-globals": ["error", "confirm", "event", "name", "open", "screen", "status"],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: asMarkup,
        })),
        ...["randomUUID", "clipboard", "serviceWorker"].map((property) => ({
          property,
          message: insecure,
        })),
        ...["showModal", "requestSubmit", "showPopover", "checkVisibility"].map((property) => ({
          property,
          message: tooNew,
        })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: ":matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind='let']",
          message: ownerless,
        },
        { selector: "StaticBlock", message: tooNew },
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: tooNew },
        { selector: "AwaitExpression:not(:function AwaitExpression)", message: tooNew },
      ],
    },
  },
  {
    files: ["functions/**"],
    plugins: { "import-x": importX, pages: { rules: { "marked-text": markedText } } },
    settings: { "import-x/resolver-next": [createNodeResolver()] },
    rules: {
      // An import() counts too, unless its path is computed.
      "import-x/no-cycle": "error",
      "import-x/no-self-import": "error",
      "pages/marked-text": "error",
    },
  },
  {
    // The registry loads games by computed paths, so no-cycle would miss a way back to it.
    files: ["functions/**/web/{games/*,net,ui}/**"],
    ignores: ["**/games/registry.js"],
    rules: {
      "import-x/no-restricted-paths": [
        "error",
        {
          basePath: "functions/tableside_functions/web",
          zones: [{ target: ".", from: ["shell", "games/registry.js"], message: upward }],
        },
      ],
    },
  },
  { files: ["examples/**"], languageOptions: { globals: globals.node } },
];
