import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { contextWith, temporaryFolder } from "../../../test/support/contexts.ts";
import { verdictOf } from "../../evidence/verdict.ts";
import { documentKind } from "./index.ts";

const contractWith = (clauses) => ({ kind: "document", path: "post.md", ...clauses });
const problemsIn = (checks) => checks.flatMap(({ findings }) => findings.map(({ problem }) => problem));
const documentWith = (text, clauses) =>
  contextWith(text === null ? {} : { "post.md": text }, { contract: contractWith(clauses) });
const problemsOf = async (text, clauses) => problemsIn(await documentKind.check(await documentWith(text, clauses)));
const example = (name) => join(import.meta.dirname, "../../../examples/documents", name);

test.each([
  [null, {}, "post.md was not written."],
  [" \n", {}, "post.md is empty."],
  ["```markdown\n# All of it\n```", {}, "post.md has no text outside front matter, code and comments."],
  ["Small teams ship.", { length: { min: 800 } }, "post.md has 3 words; the contract asks for at least 800."],
  ["小团队交付快。", { length: { max: 5 } }, "post.md has 6 characters; the contract asks for at most 5."],
  ["**Risks**\n\n```\n## Risks\n```", { headings: ["Risks"] }, 'post.md has no heading "Risks".'],
  ["# One\n\nText", { headings: { min: 2 } }, "post.md has 1 heading; the contract asks for at least 2."],
  ["---\ntitle:\n---\nText", { frontmatter: ["title"] }, 'post.md has no "title" in its front matter.'],
  ["She said so. <!-- AI -->", { terms: ["AI"] }, 'post.md never mentions "AI".'],
  [
    "Text",
    { sources: { min: 1 } },
    "post.md cites 0 sources that the project opened; the contract asks for at least 1.",
  ],
  ["Hello.\n\nYours,\n[Your Name]", {}, 'post.md still has the placeholder "[Your Name]" on line 4.'],
  ["收入增长（待补充）。", {}, 'post.md still has the placeholder "（待补充）" on line 1.'],
  ["Plan first.</think>\n\nText", {}, "post.md has the tag </think> on line 1."],
])("%j under %j fails: %s", async (text, clauses, problem) => {
  expect(await problemsOf(text, clauses)).toEqual([problem]);
});

test.each([
  ["## 2. Risks & *open* questions:\n\nText", { headings: ["Risks and open questions"] }],
  ["## 一、背景\n\n正文", { headings: ["背景"] }],
  ["Upgrades to C++ are in real-time，支持AI功能", { terms: ["upgrade", "C++", "real time", "AI"] }],
  ["---\ndraft: false\n---\nText", { frontmatter: ["draft"] }],
  ["Models emit `<think>` and `{{name}}`.\n\n```js\n// TODO: later\n```", {}],
  ["A TODO list helps. “He [the mayor] agreed” [sic].\n\n- [ ] Super Bowl XX", {}],
  ["No sources were found.", { sources: { min: 3, whenFound: true } }],
])("%j under %j is good work", async (text, clauses) => {
  expect(await problemsOf(text, clauses)).toEqual([]);
});

test("two links to one page are one source, and sources that were found must be cited", async () => {
  const context = await documentWith("[A](https://a.example/#x) and [again](https://a.example).", {
    sources: { min: 3, whenFound: true },
  });
  for (const address of ["https://a.example/", "https://b.example/"]) {
    await context.sources.add({
      kind: "page",
      address,
      title: "A",
      mediaType: "text/html",
      parts: [{ locator: "", text: "Text." }],
    });
  }

  expect(problemsIn(await documentKind.check(context))).toEqual([
    "post.md cites 1 source that the project opened; the contract asks for at least 2.",
  ]);
});

test("an export passes only while it is the one made from the document as it stands", async () => {
  const context = await documentWith("# Title\n\nFirst version.", { exports: ["docx"] });
  const now = async () => ({ ...context, files: await context.workspace.snapshot() });
  const problems = async () => problemsIn(await documentKind.check(await now()));
  expect(await problems()).toEqual(["post.docx is missing."]);

  await documentKind.derive(await now());
  expect(await problems()).toEqual([]);

  await context.workspace.write("post.md", "# Title\n\nSecond version.");
  expect(await problems()).toEqual(["post.docx was not made from post.md as it now stands."]);

  await documentKind.derive(await now());
  const checks = await documentKind.checkTarget(join(context.workspace.root, "post.docx"), {
    ...context,
    contract: contractWith({ headings: ["Title"], terms: ["second version"], frontmatter: ["title"] }),
  });
  expect(verdictOf(checks).accepted).toBe(true);
});

test("an export that cannot be made says why", async () => {
  const context = await documentWith("No table here.", { exports: ["xlsx"] });

  await documentKind.derive(context);

  expect(problemsIn(await documentKind.check(context))).toEqual([
    expect.stringMatching(/^post.xlsx could not be made.*table/),
  ]);
});

test("of the two examples one is accepted, and the other fails every clause", async () => {
  const context = await contextWith({}, { contract: parse(readFileSync(example("contract.yaml"), "utf8")) });

  const good = await documentKind.checkTarget(example("release-note.md"), context);
  const bad = await documentKind.checkTarget(example("unfinished-note.md"), context);

  expect(verdictOf(good).accepted).toBe(true);
  const clauses = ["length", "headings", "frontmatter", "terms", "placeholders", "thinking-tags"];
  expect(bad.filter(({ state }) => state === "failed").map(({ id }) => id)).toEqual(
    expect.arrayContaining(clauses.map((clause) => `document.${clause}`)),
  );
});

test("a lone file's links are listed as not checked, and do not stand in its way", async () => {
  const file = join(temporaryFolder(), "NOTE.MD");
  writeFileSync(file, "\uFEFFSales rose [40%](https://a.example).\r\n");
  const context = await contextWith({}, { brief: "Under 20 words." });

  const checks = await documentKind.checkTarget(file, context);

  expect(verdictOf(checks).accepted).toBe(true);
  expect(checks).toContainEqual(expect.objectContaining({ id: "document.length", measured: "3 words" }));
  expect(checks).toContainEqual(expect.objectContaining({ id: "document.figures", state: "not-run", required: false }));
  expect(await documentKind.checkTarget(temporaryFolder(), context)).toBeNull();
});

test("the user's contract for a lone file is not loosened by the brief", async () => {
  const file = join(temporaryFolder(), "note.md");
  writeFileSync(file, "Sales rose.");
  const contract = contractWith({ length: { min: 900 } });

  const checks = await documentKind.checkTarget(file, await contextWith({}, { brief: "Under 20 words.", contract }));

  expect(checks).toContainEqual(expect.objectContaining({ id: "document.length", state: "failed" }));
});

test("a writer is left a letter's or poem's own form, unless the contract asks for headings", () => {
  expect(documentKind.guidance(contractWith({}), {})).toContain("no title on a letter");
  expect(documentKind.guidance(contractWith({ headings: { min: 3 } }), {})).not.toContain("no title on a letter");
});

test("only a long document is to be edited a section at a time", () => {
  expect(documentKind.guidance(contractWith({ length: { min: 4500 } }), {})).toMatch(/To edit.*one section at a time/s);
  expect(documentKind.guidance(contractWith({ length: { max: 900 } }), {})).not.toContain("document_read_section");
});
