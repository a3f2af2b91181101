/** The folders of src/, from the top down. Each imports only from the rows below its own. */
const LAYERS = [
  ["cli"],
  ["server"],
  ["studio"],
  ["kinds"],
  ["skills", "review"],
  ["agent", "evidence"],
  ["library", "sources"],
  ["model"],
  ["host"],
  ["formats"],
  ["store"],
  ["core"],
];

/**
 * An import breaks a rule when it matches `never` and not `unless`. Both are matched against "importer -> imported",
 * where a file is its path in src/ and a package is "npm:" and its name. Type-only and dynamic imports count; tests do not.
 */
export const RULES: { rule: string; never: RegExp; unless?: RegExp }[] = [
  {
    rule: "Imports run downwards only",
    never: /^(?!web\/)([\w-]+)\/.* -> (?!\1\/|npm:|node:)/,
    unless: downwards(),
  },
  {
    rule: "The page imports only core/ and the kinds' specs",
    never: /^web\/.* -> /,
    unless: / -> (web\/|core\/|kinds\/[\w-]+\/spec\/|npm:|node:)/,
  },
  {
    rule: "Checks read files, and never reach a model or the code that makes things",
    never:
      /^(evidence|kinds\/.*\/checks)\/.* -> ((model|agent|skills|review|formats\/deck\/(layout|write)|kinds\/.*\/(make|review))\/|npm:(ai$|ai\/|@ai-sdk\/))/,
  },
  {
    rule: "Kinds never import each other, or the list of kinds",
    never: /^kinds\/([\w-]+)\/.* -> kinds\/((?!\1\/)[\w-]+\/|(index|schemas|contracts)\.ts)/,
  },
  {
    rule: "A kind's folder is entered only by the list of kinds, and its spec by its own files on the page",
    never: /^(?!kinds\/[\w-]+\/).* -> kinds\/[\w-]+\//,
    unless: /^kinds\/index\.ts -> |^web\/(?:kinds|viewers)\/([\w-]+)\b.* -> kinds\/\1\/spec\//,
  },
  {
    rule: "A kind's spec imports only core/",
    never: /^kinds\/[\w-]+\/spec\//,
    unless: / -> (core\/|kinds\/[\w-]+\/spec\/|npm:|node:)/,
  },
  {
    rule: "What a browser loads needs no Node",
    never: /^(core|web|kinds\/[\w-]+\/spec)\/.* -> node:/,
  },
];

function downwards(): RegExp {
  const steps = LAYERS.slice(0, -1).map(
    (row, index) =>
      `^(${row.join("|")})/.* -> (${LAYERS.slice(index + 1)
        .flat()
        .join("|")})/`,
  );
  return new RegExp(steps.join("|"));
}
