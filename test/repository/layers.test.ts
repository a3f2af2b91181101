import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { execa } from "execa";
import { parseSync, Visitor } from "vite";
import { expect, test } from "vitest";
import { RULES } from "../../scripts/import-rules.ts";
import { kinds } from "../../src/kinds/index.ts";
import { Folder } from "../../src/store/folder.ts";
import { temporaryFolder } from "../support/contexts.ts";

const repository = join(import.meta.dirname, "../..");

/** Checks planted files under the repository's own rules, away from the real sources. */
async function lint(files) {
  const tree = new Folder(temporaryFolder());
  for (const [path, code] of Object.entries(files)) await tree.write(path, code);
  const options = { cwd: repository, preferLocal: true, reject: false };
  const { exitCode, stderr } = await execa("tsx", ["scripts/check-imports.ts", tree.root], options);
  return { exitCode, faults: stderr.split("\n").filter(Boolean) };
}

/** Files that make these imports, each written "importer -> imported". */
function importing(imports) {
  const files = {};
  for (const [file, target] of imports.map((each) => each.split(" -> "))) {
    const name = target.endsWith(".ts")
      ? `./${posix.relative(posix.dirname(file), target)}`
      : target.replace("npm:", "");
    files[file] = `${files[file] ?? ""}import "${name}";\n`;
  }
  return files;
}

// The kinds are made up, since the rules must hold for one that is yet to be written.
const FORBIDDEN = {
  "Imports run downwards only": [
    "store/a.ts -> studio/b.ts",
    "core/a.ts -> kinds/index.ts",
    "agent/a.ts -> evidence/b.ts",
    "cli/a.ts -> web/b.ts",
    "utils/a.ts -> core/b.ts",
    "cli/a.ts -> utils/b.ts",
  ],
  "The page imports only core/ and the kinds' specs": ["web/a.ts -> store/b.ts", "web/a.ts -> kinds/index.ts"],
  "Checks read files, and never reach a model or the code that makes things": [
    "evidence/a.ts -> model/b.ts",
    "evidence/a.ts -> npm:ai",
    "kinds/poem/checks/a.ts -> agent/b.ts",
    "kinds/poem/checks/a.ts -> skills/b.ts",
    "kinds/poem/checks/a.ts -> npm:@ai-sdk/openai",
    "kinds/poem/checks/a.ts -> kinds/poem/make/b.ts",
    "kinds/poem/checks/rhyme/a.ts -> kinds/poem/review/b.ts",
  ],
  "Kinds never import each other, or the list of kinds": [
    "kinds/poem/a.ts -> kinds/song/spec/b.ts",
    "kinds/poem/a.ts -> kinds/poems/b.ts",
    "kinds/poem/a.ts -> kinds/index.ts",
    "kinds/poem/a.ts -> kinds/schemas.ts",
  ],
  "A kind's folder is entered only by the list of kinds, and its spec by its own files on the page": [
    "studio/a.ts -> kinds/poem/index.ts",
    "server/a.ts -> kinds/poem/spec/b.ts",
    "kinds/kind.ts -> kinds/poem/b.ts",
    "web/kinds/song.tsx -> kinds/poem/spec/b.ts",
    "web/kinds/poem.tsx -> kinds/poem/index.ts",
    "web/home/poem.tsx -> kinds/poem/spec/b.ts",
  ],
  "A kind's spec imports only core/": ["kinds/poem/spec/a.ts -> store/b.ts", "kinds/poem/spec/a.ts -> kinds/poem/b.ts"],
  "What a browser loads needs no Node": [
    "core/a.ts -> node:fs",
    "web/a.ts -> node:fs",
    "kinds/poem/spec/a.ts -> node:fs",
  ],
};

test.each(RULES.map(({ rule }) => rule))("the build fails on the rule: %s", async (rule) => {
  const { exitCode, faults } = await lint(importing(FORBIDDEN[rule]));

  expect(exitCode).toBe(1);
  expect(faults).toEqual(expect.arrayContaining(FORBIDDEN[rule].map((each) => `${rule}: ${each}`)));
});

test("a new kind needs no new rule", async () => {
  const files = importing([
    "studio/a.ts -> kinds/index.ts",
    "kinds/index.ts -> kinds/poem/index.ts",
    "kinds/poem/index.ts -> kinds/kind.ts",
    "kinds/poem/index.ts -> kinds/poem/make/a.ts",
    "kinds/poem/make/a.ts -> model/b.ts",
    "kinds/poem/checks/a.ts -> evidence/b.ts",
    "kinds/poem/checks/a.ts -> node:fs",
    "kinds/poem/spec/a.ts -> core/b.ts",
    "kinds/poem/spec/a.ts -> npm:zod",
    "web/kinds/poem.tsx -> kinds/poem/spec/a.ts",
    "web/viewers/poem-viewer.tsx -> kinds/poem/spec/a.ts",
    "core/a.test.ts -> studio/a.ts",
  ]);

  expect(await lint(files)).toEqual({ exitCode: 0, faults: [] });
});

test("an import counts however it is written", async () => {
  const files = {
    "core/bare.ts": 'import { readFile } from "fs";',
    "core/dynamic.ts": 'export const load = () => import("../store/b.ts");',
    "core/inline-type.ts": 'export type A = import("../store/b.ts").B;',
    "core/passed-on.ts": 'export { b } from "../store/b.ts";',
    "core/star.ts": 'export * from "../store/b.ts";',
    "core/type.ts": 'import type { B } from "../store/b.ts";',
  };

  const { faults } = await lint(files);

  expect(faults.map((fault) => /: (\S+) ->/.exec(fault)[1]).sort()).toEqual(Object.keys(files));
});

test("a cycle fails the build, also one of types alone", async () => {
  const files = { "core/a.ts": 'import type { B } from "./b.ts";', "core/b.ts": 'import type { A } from "./a.ts";' };

  expect(await lint(files)).toEqual({
    exitCode: 1,
    faults: ["Imports form no cycle: core/a.ts -> core/b.ts -> core/a.ts"],
  });
});

test.each([
  ["web/a/ -> web/b/ -> web/a/", ["web/a/one.ts -> web/b/deep/two.ts", "web/b/three.ts -> web/a/four.ts"]],
  ["web/a.ts -> web/b/ -> web/a.ts", ["web/a.ts -> web/b/one.ts", "web/b/two.ts -> web/a.ts"]],
  [
    "web/a/ -> web/b/ -> web/c/ -> web/a/",
    ["web/a/one.ts -> web/b/two.ts", "web/b/three.ts -> web/c/four.ts", "web/c/five.ts -> web/a/six.ts"],
  ],
])("the cycle of folders %s fails the build, though no file is in one", async (cycle, imports) => {
  expect(await lint(importing(imports))).toEqual({
    exitCode: 1,
    faults: [`Imports form no cycle: ${cycle} (${imports.join(", ")})`],
  });
});

test("a subfolder may lie between two files of its parent", async () => {
  const files = importing(["web/page.ts -> web/parts/a.ts", "web/parts/a.ts -> web/shared.ts"]);

  expect(await lint(files)).toEqual({ exitCode: 0, faults: [] });
});

/** The places where code compares something called a kind with a kind's id, or makes a contract of one. */
function kindsAskedFor(code) {
  const places = [];
  const textOf = ({ start, end }) => code.slice(start, end);
  const namesKind = (node) =>
    kinds.some(({ id }) => id === node?.value) || (node?.type === "ArrayExpression" && node.elements.some(namesKind));
  const note = (node, values) =>
    values.some(namesKind) && /kind/i.test(textOf(node)) && places.push(textOf(node).split("\n")[0]);
  new Visitor({
    BinaryExpression: (node) => note(node, [node.left, node.right]),
    SwitchStatement: (node) =>
      note(
        node.discriminant,
        node.cases.map(({ test }) => test),
      ),
    CallExpression: (node) =>
      /^(includes|has)$/.test(node.callee.property?.name) && note(node, [node.callee.object, ...node.arguments]),
    Property: (node) => note(node, [node.value]),
  }).visit(parseSync("code.tsx", code).program);
  return places;
}

test.each([
  'contract.kind === "deck"',
  '"app" !== kindOf(contract).id',
  'kinds.includes("app")',
  '["deck", "app"].includes(kind)',
  'switch (contract.kind) { case "document": }',
  'kindOf({ kind: "authored" })',
])("%s is seen to ask for a kind", (code) => {
  expect(kindsAskedFor(code)).toHaveLength(1);
});

test("no code outside a kind's folder asks which kind it has", () => {
  const src = join(repository, "src");
  const outside = readdirSync(src, { recursive: true }).filter(
    (path) => /(?<!\.test)\.tsx?$/.test(path) && !/^kinds[\\/][^\\/]+[\\/]/.test(path),
  );

  const asking = outside.flatMap((path) =>
    kindsAskedFor(readFileSync(join(src, path), "utf8")).map((place) => `${path}: ${place}`),
  );

  expect(outside.length).toBeGreaterThan(300);
  expect(asking).toEqual([]);
});
