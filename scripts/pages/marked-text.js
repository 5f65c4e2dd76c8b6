/** An ESLint rule: English in the pages is marked for translation, with plain literals. */

/** How many of a mark's first arguments are its text. @type {Record<string, number>} */
const MARKS = { t: 1, tc: 2, tn: 2 };
const ENGLISH =
  /(^|[\s“(])[A-Z][a-z]+\b(?!-[A-Z])|[a-z’]{2,}[,.:;]? [a-z’]{2,}|^ [a-z]{2,}|[a-z]{2,} $/;
/** Calls whose strings are for the browser or a developer. */
const FOR_MACHINES = /^(Error|closest|matches|matchMedia|querySelector|querySelectorAll|animate)$/;
const MACHINE_PROPS = /^(class|d|transform|viewBox|style|easing|rel|type|autocomplete|accept)$/;
const KEYS =
  /^(Escape|Enter|Tab|Backspace|Bearer |Authorization|tableside serve --lan|Arrow\w+|([2-9TJQKA][cdhs] ?)+)$/;

/** @param {any} call */
const nameOf = ({ callee }) => callee.name ?? callee.property?.name ?? "";

/** @param {any} node */
function isForPeople(node) {
  const { parent } = node;
  if (parent.type === "Property") {
    return parent.key !== node && !MACHINE_PROPS.test(parent.key.name ?? "");
  }
  if (!parent.callee) return !parent.type.startsWith("Import");
  const [name, at] = [nameOf(parent), parent.arguments.indexOf(node)];
  return !FOR_MACHINES.test(name) && !(at < (name === "h" ? 1 : (MARKS[name] ?? 0)));
}

/** @type {import("eslint").Rule.RuleModule} */
export default {
  create(context) {
    /** @param {any} node @param {string[]} texts */
    const check = (node, texts) => {
      if (texts.some((text) => ENGLISH.test(text) && !KEYS.test(text)) && isForPeople(node)) {
        context.report({ node, message: "Mark this for translation with t(), tn() or tc()." });
      }
    };
    return {
      Literal: (node) => typeof node.value === "string" && check(node, [node.value]),
      TemplateLiteral: (node) =>
        check(
          node,
          node.quasis.map(({ value }) => value.raw),
        ),
      /** @param {any} call */
      CallExpression(call) {
        const texts = call.arguments.slice(0, MARKS[call.callee.name] ?? 0);
        if (texts.some((/** @type {any} */ text) => typeof text.value !== "string")) {
          context.report({ node: call, message: "Only one plain literal can be translated." });
        }
      },
    };
  },
};
