import { join } from "node:path";
import { expect, test } from "vitest";
import { contextWith } from "../../../test/support/contexts.ts";
import { chartOf, picture } from "../../../test/support/decks.ts";
import { verdictOf } from "../../evidence/verdict.ts";
import { documentKind } from "./index.ts";

const GERMAN = "Wir empfehlen, den zweiten Standort im Frühjahr zu eröffnen, weil die Nachfrage gewachsen ist.";
const ENGLISH = "We recommend opening the second site in spring, because demand has grown strongly.";
const TABLE = "| Site | Rent |\n|---|---|\n| Annex | 9,600 |";

const contractWith = (clauses) => ({ kind: "document", path: "post.md", ...clauses });
const projectWith = (text, clauses, more) =>
  contextWith({ "post.md": text, "pier.png": picture(9) }, { contract: contractWith(clauses), ...more });
const checksOf = async (...given) => documentKind.check(await projectWith(...given));
/** The result of the one clause that is given. */
async function resultOf(text, clauses) {
  const { check } = documentKind.provable[Object.keys(clauses)[0]];
  return (await checksOf(text, clauses)).find(({ id }) => id === check);
}

test("every clause that an ask can be bound to takes its own example, and is held by the check that it names", async () => {
  for (const [clause, { usage }] of Object.entries(documentKind.provable)) {
    const example = JSON.parse(/^(\{.*?\}|\[.*?\]|".*?")/.exec(usage)[0]);
    const { [clause]: value } = documentKind.schema.parse(contractWith({ [clause]: example }));

    expect(await resultOf(`${ENGLISH} Synergy.`, { [clause]: value }), clause).toMatchObject({
      state: "failed",
      required: true,
    });
  }
});

test.each([
  ["a table without data", "| A | B |\n|---|---|\n| | |", { tables: { min: 1 } }],
  ["a table in a code block", `\`\`\`\n${TABLE}\n\`\`\``, { tables: { min: 1 } }],
  ["a chart's figures as a table", chartOf("type: line"), { tables: { min: 1 } }],
  ["a chart that cannot be drawn", chartOf("type: line", "| Q1 | many |"), { charts: { min: 1 } }],
  ["a chart in an example", `\`\`\`\`md\n${chartOf("type: line")}\n\`\`\`\``, { charts: { min: 1 } }],
  ["a chart of another type", chartOf("type: line"), { charts: { min: 1, type: "pie" } }],
  ["a picture that is not there", "![A](gone.png) ![B](https://a.example/b.png)", { pictures: { min: 1 } }],
  [
    "links, notes and boxes as blanks",
    "[A](b.md) [1] [sic] [^a] [^b]\n\n- [ ] Do\n\n[^a]: Note",
    { placeholders: { min: 1 } },
  ],
  ["English with a German title", `# Ein zweiter Standort\n\n${ENGLISH}\n\n${ENGLISH}`, { language: "de" }],
])("a document cannot pass off %s", async (_, text, clauses) => {
  expect(await resultOf(text, clauses)).toMatchObject({ state: "failed" });
});

test.each([
  [`Text\n\n${TABLE}`, { tables: { min: 1 } }, [3]],
  [`Text\n\n${chartOf("type: column")}`, { charts: { min: 1, type: "bar" } }, [3]],
  ["![A](pier.png)\n\n![B][b]\n\n[b]: ./pier.png", { pictures: { min: 2 } }, [1, 3]],
  ["Dear [**Name**],\nyou owe {{ sum }} by 【日期】.", { placeholders: { min: 3 } }, [1, 2, 2]],
  ["# Plan\n\n## 2. Risks", { headings: ["Risks"] }, [3]],
  ["# Plan\n\nIt is time\nfor upgrades.", { terms: ["upgrade"] }, [4]],
])("%j meets %j, and the lines are named", async (text, clauses, lines) => {
  const { state, found } = await resultOf(text, clauses);

  expect(state).toBe("passed");
  expect(found.map(({ at }) => at.line)).toEqual(lines);
});

test.each(["terms", "headings", "frontmatter", "exports"])(
  "a finding names the entry of %s that is not met",
  async (clause) => {
    expect((await resultOf("Text", { [clause]: ["pdf"] })).findings).toMatchObject([{ item: "pdf" }]);
  },
);

test.each([
  [",", "One, two, three.\nFour.\nFive, six.", [1, 3]],
  ["—", "A well-known 3–4 range.\n\nBut — no.", [3]],
  ["game changer", "Text.\nA **Game**\nchanger.\n\nA game-changer!", [2, 5]],
  ["don't", "| A |\n|---|\n| Don’t |", [3]],
  ["delve", `---\ntitle: Delve in\n---\n\n${chartOf("title: We delve")}\n\nA[^a]\n\n[^a]: We delve.`, [1, 5, 16]],
  ["赋能", "我们为客户赋能。", [1]],
  ["AI", "支持AI功能", [1]],
  [
    ",",
    `[A](https://a.example/1,2) https://a.example/3,4\n\n${chartOf("type: bar", "| Q1 | 1,200 |")}\n\n\`\`\`\nf(a, b)\n\`\`\``,
    [],
  ],
  ["-", "- One\n- Two\n\n---\n\n| A |\n|---|\n| B |", []],
  ["!", "![A](pier.png) <!-- note -->", []],
  ["new", "The news is renewed at [home](https://a.example/new).", []],
  ["US", "Write to us.", []],
  ["Maß", "Maßnahmen", []],
])("avoiding %j in %j reports the lines %j", async (item, text, lines) => {
  const { findings } = await resultOf(text, { avoid: [item] });

  expect(findings.map(({ at, item }) => [at.line, item])).toEqual(lines.map((line) => [line, item]));
});

test("German stays German beside English quotations, code and notes", async () => {
  const english = `${ENGLISH} ${ENGLISH}`;
  const text = `${GERMAN}[^a] \`${english}\`\n\n> ${english}\n\n\`\`\`\n${english}\n\`\`\`\n\n[^a]: ${english}`;

  expect(await resultOf(text, { language: "de" })).toMatchObject({
    state: "passed",
    required: true,
    measured: "100% German",
  });
});

test("a language that cannot be told neither blocks nor counts as passed", async () => {
  const checks = await checksOf("Serikali leo imepitisha sheria mpya ya kulinda mazingira.", { language: "sw" });

  expect(checks).toContainEqual(
    expect.objectContaining({ id: "document.language", state: "not-run", required: false }),
  );
  expect(verdictOf(checks).accepted).toBe(true);
});

test("with no clause, only a document that is plainly not in its brief's language gets a warning", async () => {
  const listed = async (text, brief) =>
    (await checksOf(text, {}, { brief })).filter(({ id }) => id === "document.language");
  const brief = "Schreibe bitte einen kurzen Bericht über unseren zweiten Standort in der Stadt.";

  expect(await listed(ENGLISH, brief)).toMatchObject([{ state: "failed", required: false }]);
  expect(await listed(GERMAN, brief)).toEqual([]);
  expect(await listed(`${GERMAN}\n\n${ENGLISH}`, brief)).toEqual([]);
  expect(await listed(ENGLISH, "Kurzer Bericht")).toEqual([]);
});

test("a Word file's own tables, charts and pictures are counted", async () => {
  const context = await projectWith(`${GERMAN}\n\n${TABLE}\n\n${chartOf("type: pie")}\n\n![](pier.png)`, {
    exports: ["docx"],
  });
  await documentKind.derive(context);
  const measuredBy = async (clauses) => {
    const checks = await documentKind.checkTarget(join(context.workspace.root, "post.docx"), {
      ...context,
      contract: contractWith(clauses),
    });
    return checks.map(({ state, measured }) => `${state}: ${measured}`);
  };

  expect(await measuredBy({ tables: { min: 1 }, charts: { min: 1, type: "pie" }, pictures: { min: 1 } })).toEqual(
    expect.arrayContaining(["passed: 1 table", "passed: 1 pie chart", "passed: 1 picture"]),
  );
  expect(await measuredBy({ charts: { min: 1, type: "line" } })).toContain("failed: 0 line charts");
});

test("a writer is taught what the contract asks for, and is not forbidden the blanks that it wants", () => {
  const plain = documentKind.guidance(contractWith({}), {});
  const guidance = documentKind.guidance(
    contractWith({ language: "de", avoid: [","], charts: { min: 1 }, pictures: { min: 1 }, placeholders: { min: 2 } }),
    {},
  );

  for (const lesson of ["in German", '[","]', "```chart", "![what it shows]", "2 blanks"]) {
    expect(guidance).toContain(lesson);
    expect(plain).not.toContain(lesson);
  }
  expect(guidance).not.toMatch(/No placeholders|no \[blank/);
});

test("a small model writes alone only what is plain text", () => {
  const suits = (clauses) => documentKind.direct.suits(contractWith({ length: { max: 100 }, ...clauses }), 8192);

  expect(suits({ language: "de", tables: { min: 1 } })).toBe(true);
  expect(["charts", "pictures", "placeholders"].filter((clause) => suits({ [clause]: { min: 1 } }))).toEqual([]);
});

test("a saved generator keeps the words to avoid", () => {
  const general = (text) => text.replace("Acme", "{{inputs.rival}}");

  expect(documentKind.generalise(contractWith({ avoid: ["—", "Acme"] }), general).avoid).toEqual([
    "—",
    "{{inputs.rival}}",
  ]);
});
