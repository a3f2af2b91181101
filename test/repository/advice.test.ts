import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseAst } from "vite";
import { expect, test } from "vitest";

const src = fileURLToPath(new URL("../../src", import.meta.url));

/** A command, a flag, a route or a query. */
const COMMAND = /`handover [a-z]|(^|[\s`(])--(?!mmproj)[a-z]{2}|\/api\/|`\w+=\w+`|\bcurl /;
/** The page may name a variable too, where no field stands for it. */
const OF_THE_TERMINAL = new RegExp(`${COMMAND.source}|\\bHANDOVER_[A-Z]|_API_KEY\\b`);
const OF_THE_PAGE = /\b([Pp]ress|[Cc]lick) [A-Z]|\b[Ff]ill in [A-Z]/;

/** What happened may name the variable that caused it, and the API's description is for scripts. */
const ONLY_DESCRIBES = ["problem", "description"];

/** What these say needs no other words for the page. */
const NOT_ON_THE_PAGE = {
  "the command line and MCP":
    /^(cli|server\/mcp)\/|^studio\/verify\.ts|^studio\/backup\/|^store\/move\.ts|^evidence\/citations\/index\.ts/,
  "set-up that fails before there is a page":
    /^store\/(store|sqlite|postgres)\.ts|^studio\/settings\/(environment|settings-store)\.ts|^server\/guard\.ts/,
  "requests that only a script can make": /^server\/(multipart|openapi)\.ts/,
  "a file for whoever receives the work": /^studio\/delivery\/receipt-summary\.ts/,
  "words for a model": /^kinds\/app\/make\/prompts\.ts/,
};

/** Every sentence in a file, with the name that it is given and the object or function that it stands in. */
function sentencesIn(path) {
  const code = readFileSync(join(src, path), "utf8");
  const sentences = [];
  function visit(node, name, scope) {
    if (typeof node !== "object" || node === null) return;
    const text = node.type === "TemplateLiteral" ? node.quasis.map(({ value }) => value.cooked).join("…") : node.value;
    if (typeof text === "string" && /\S \S.*\.(\s|$)/.test(text)) sentences.push({ path, text, name, scope });
    const named = node.type === "Property" ? node.key.name : node.type === "VariableDeclarator" ? node.id.name : null;
    const opensScope = /ObjectExpression|Function/.test(node.type) || (node.type && node.type !== "Program" && !scope);
    const inner = opensScope ? code.slice(node.start, node.end) : scope;
    for (const child of Object.values(node)) visit(child, named ?? name, inner);
  }
  visit(parseAst(code, { lang: "ts" }), "", "");
  return sentences;
}

const sentences = readdirSync(src, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /(?<!\.test|\.d)\.ts$/.test(path) && !path.startsWith("web/"))
  .flatMap(sentencesIn);
const isForThePage = ({ name }) => /OnPage$|_ON_PAGE$/.test(name);
const listed = (found) => found.map(({ path, text }) => `${path}: ${text}`);

test("advice that names a command, a variable or a route has other words for the page", () => {
  const technical = sentences
    .filter(({ path }) => !Object.values(NOT_ON_THE_PAGE).some((paths) => paths.test(path)))
    .filter(({ text, name }) => OF_THE_TERMINAL.test(text) && !ONLY_DESCRIBES.includes(name))
    // What is read once, at start, has no field: the page too must name its variable.
    .filter(({ text }) => !text.includes("restart Handover"));

  expect(technical.length).toBeGreaterThan(20);
  expect(listed(technical.filter(({ scope }) => !/OnPage\b/.test(scope)))).toEqual([]);
});

test("the page is never told to run a command, nor the terminal only to press a button", () => {
  const forThePage = sentences.filter(isForThePage);
  const forTheTerminal = sentences.filter(({ name }) => name === "fix");

  expect(forThePage.length).toBeGreaterThan(20);
  expect(listed(forThePage.filter(({ text }) => COMMAND.test(text)))).toEqual([]);
  expect(listed(forTheTerminal.filter(({ text }) => OF_THE_PAGE.test(text) && !OF_THE_TERMINAL.test(text)))).toEqual(
    [],
  );
});
