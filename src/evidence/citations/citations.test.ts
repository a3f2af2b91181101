import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contextWith } from "../../../test/support/contexts.ts";
import { evaluate, parseFormula } from "../../core/formula.ts";
import { checkCitations } from "./index.ts";

const PAGE = "https://ferries.example/review";
const REVIEW = `The ferries carried 2,418,300 passengers in 2024. Revenue rose 12% to $5.1 million, from $4.2 million. Fuel costs rose 7%.

"We were unable to crew the night boat," said the harbour master. 新航线使通勤时间缩短了18分钟。经理表示：“夜间航班仍然人手不足。”`;
const NOTE = `\n\n[^1]: [Review](${PAGE})`;

async function project(overrides) {
  const context = await contextWith({}, overrides);
  const add = (kind, address, parts, aliases) =>
    context.sources.add({
      kind,
      address,
      aliases,
      title: "Review",
      mediaType: "text/plain",
      parts: Object.entries(parts).map(([locator, text]) => ({ locator, text })),
    });
  await add("page", PAGE, { "": REVIEW }, ["https://short.example/r"]);
  const accounts = await add("attachment", "attachment:the%20accounts.pdf", {
    "page=1": "The company employs 340 people.",
    "page=2": "Assets (in thousands of dollars)\nVessels 18,450 17,200\nBuildings 2,975 3,010",
  });
  await add("attachment", "attachment:sales.xlsx", {
    "Q3!A1:C3": "| Route | Tickets | Share |\n| North | 1200 | 0.125 |\n| South | 8400 | 0.875 |",
  });
  await add("query", "query:3fa9c1", { "": "| total_tickets |\n| 9600 |" });
  await context.sources.fail("https://walled.example/a", "it answered 403");
  const check = (markdown) => checkCitations({ path: "a.md", text: markdown }, context, { target: "a.md", files: [] });
  const failures = async (markdown) =>
    (await check(markdown)).filter(({ state }) => state !== "passed").map(({ id }) => id);
  const findings = async (markdown) => (await check(markdown)).flatMap((result) => result.findings);
  return { ...context, accounts, check, failures, findings };
}

const chart = (north) =>
  `\`\`\`chart\ntype: bar\ntitle: Tickets\nsource: attachment:sales.xlsx\n\n| Route | Tickets |\n|---|---|\n| North | ${north} |\n\`\`\``;

describe("every way of citing is held to its source", () => {
  test.each([
    ["a link in the sentence", (n) => `The [2025 review](${PAGE}) says revenue rose ${n}%.`, 12, 17],
    ["a link around the figure", (n) => `Revenue [rose ${n}%](${PAGE}).`, 12, 15],
    ["a link after the full stop", (n) => `Revenue rose ${n}%. ([Review, p. 4](${PAGE})) We have 99 ideas.`, 12, 17],
    ["a footnote", (n) => `We have 99 ideas. Revenue rose ${n}%.[^1] And 98 more.${NOTE}`, 12, 17],
    ["a reference link", (n) => `Revenue rose ${n}% [1].\n\n[1]: ${PAGE}`, 12, 17],
    [
      "a numbered list of sources",
      (n) => `Revenue rose ${n}% [1].\n\n## Sources\n\n1. [Review](${PAGE}), 48 pages`,
      12,
      17,
    ],
    ["a bare address in Chinese", (n) => `通勤时间缩短了${n}分钟（${PAGE}）。我们有99个想法。`, 18, 28],
    ["an introduced list", (n) => `The [review](${PAGE}) found:\n\n- Fuel costs rose ${n}%`, 7, 17],
    [
      "a page of an attachment",
      (n) => `It employs ${n} people ([accounts](<attachment:the accounts.pdf#page=1>)).`,
      340,
      430,
    ],
    [
      "a table in thousands",
      (n) => `Its [vessels](attachment:the%20accounts.pdf#page=2) are worth $${n} million.`,
      18.45,
      "18,450",
    ],
    ["a range of cells", (n) => `The North's share was [${n}%](attachment:sales.xlsx#Q3!C2).`, 12.5, 87.5],
    ["a query", (n) => `In total ${n} tickets were sold (query:3fa9c1).`, "9,600", "9,900"],
    [
      "a table with a source line",
      (n) => `| Route | Tickets |\n|---|---|\n| North | ${n} |\n\nSource: [Sales](attachment:sales.xlsx)`,
      "1,200",
      "8,400",
    ],
    ["a chart", chart, "1,200", "8,400"],
    ["a formula", (n) => `Revenue is up ${n}%.[^1]\n\n[^1]: \`= (5.1 - 4.2) / 4.2\`, from [Review](${PAGE})`, 21, 25],
    ["a formula in millions", (n) => `Revenue gained [$${n}](${PAGE} "= 5.1 - 4.2").`, "900,000", "90,000"],
    [
      "a formula over cited figures",
      (n) => `Revenue was $5.1 million.[^1] That is $${n} a month (\`= 5.1 / 12\`).${NOTE}`,
      "425,000",
      "525,000",
    ],
  ])("%s", async (_, write, right, wrong) => {
    const { failures } = await project();

    expect(await failures(write(right))).toEqual([]);
    expect(await failures(write(wrong))).toEqual(["document.figures"]);
  });
});

test("a text that cites nothing has no citation checks, and code is not a citation", async () => {
  const { check } = await project();

  expect(
    await check("Sales rose 40%. Run `curl https://a.example`. See [below](#end). ![](https://a.example/a.png)"),
  ).toEqual([]);
});

test.each([
  `${PAGE}/`,
  `${PAGE}#fares`,
  `${PAGE}?utm_source=x`,
  "http://www.ferries.example/review",
  "https://short.example/r",
])("%s is the page that was opened", async (address) =>
  expect(await (await project()).failures(`See [this](${address}).`)).toEqual([]),
);

test.each([
  [`[a](${PAGE}-2023)`, "which was never opened"],
  [`[a](${PAGE}?year=2023)`, "which was never opened"],
  ['<a href="https://made-up.example">a</a>', "which was never opened"],
  ["[a](https://walled.example/a)", "which could not be read: it answered 403"],
  ["[a](attachment:other.pdf)", "not among this project's attachments"],
  ["[a](attachment:the%20accounts.pdf#page=3)", "its parts are page=1 to page=2"],
  ["[a](attachment:sales.xlsx#Q4!A1)", 'nothing at "Q4!A1"'],
  ["[a](attachment:the accounts.pdf)", "leads nowhere"],
  ["this[^9]", "leads nowhere"],
])("%s is reported on its line: %s", async (citation, problem) => {
  const { findings } = await project();

  expect(await findings(`# Title\n\nFirst line.\nSee ${citation} for more.`)).toMatchObject([
    { at: { line: 4 }, problem: expect.stringContaining(problem) },
  ]);
});

test("with the web off, a link that the brief gives may be used, but vouches for no figure", async () => {
  const { failures } = await project({ brief: "End with a link to https://shop.example/join." });

  expect(await failures("[Join us](https://shop.example/join).")).toEqual([]);
  expect(await failures("[Join 5,000 others](https://shop.example/join).")).toEqual(["document.figures"]);
});

test.each([
  ["“We were unable to crew the night boat,” he said.[^1]", true],
  ["He said “we were unable … the night boat”.[^1]", true],
  ["The so-called “ghost boat” stayed in port.[^1]", true],
  ["> We were unable to crew the night boat.\n>\n> — The harbour master[^1]", true],
  ["> **In short:** nobody would work nights.[^1]", true],
  ["经理说，“夜间航班仍然人手不足”。[^1]", true],
  ["They were “able to crew the night boat”.[^1]", false],
  ["“We gave up. It was hopeless,” he said.[^1]", false],
  ["“We gave up on it,” he said. “We were unable to crew the night boat.”[^1]", false],
  ["He called it “a disaster”.[^1]", false],
  ["> We refused to crew the night boat.[^1]", false],
  ["经理说，“夜间航班已经人手充足”。[^1]", false],
])("the quotation in %j passes: %s", async (text, passes) => {
  expect(await (await project()).failures(text + NOTE)).toEqual(passes ? [] : ["document.quotes"]);
});

test("a figure that is cited to the wrong page is told the right one", async () => {
  const [wrongPage] = await (await project()).findings(
    "It [employs](attachment:the%20accounts.pdf#page=2) 340 people.",
  );

  expect(wrongPage.fix).toContain("340 stands at #page=1, in “The company employs 340 people.”");
});

test.each([
  ["= 21", "uses 21, which is not in the cited source"],
  ["= (5.1 - 4.0) / 4.0", "uses 4.0, which is not in the cited source"],
  ["= 100 / 5 + 1", "uses no figure from a source"],
  ["= 5.1 + sqrt(2)", "is not arithmetic"],
])("the formula %j cannot launder a figure", async (formula, problem) => {
  const { findings } = await project();

  expect(await findings(`Revenue is up [21%](${PAGE} "${formula}").`)).toMatchObject([
    { problem: expect.stringContaining(problem) },
  ]);
});

test("the user's own figure may stand beside a cited one, but not in its place", async () => {
  const { failures } = await project({ brief: "Our club has 85 members. I think fuel costs rose 30%." });

  expect(await failures(`Fuel costs rose 7%, which worries our club's 85 members.[^1]${NOTE}`)).toEqual([]);
  expect(await failures(`Fuel costs rose 30%.[^1]${NOTE}`)).toEqual(["document.figures"]);
});

test("without an attachment's text, its figures are not run rather than passed", async () => {
  const { check, records, accounts } = await project();
  await records.remove(`sources/text/${accounts.id}.json`);

  expect(await check("It [employs](attachment:the%20accounts.pdf#page=1) 340 people.")).toMatchObject([
    { id: "document.sources-fetched", state: "passed" },
    { id: "document.quotes", state: "passed" },
    { id: "document.figures", state: "not-run", reason: expect.stringContaining("the accounts.pdf did not travel") },
  ]);
});

test("a formula is computed as arithmetic is", () => {
  const { sum } = fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 4 },
      fc.integer({ min: 1, max: 9999 }).map((value) => ({ value, text: value.toLocaleString("en-US") })),
      fc
        .tuple(tie("sum"), tie("sum"), tie("sum"))
        .map(([a, b, c]) => ({ value: a.value - b.value * c.value, text: `(${a.text} − ${b.text} × ${c.text})` })),
    ),
  }));
  fc.assert(
    fc.property(sum, ({ value, text }) => evaluate(parseFormula(`= ${text}`)) === value),
    { seed: 1 },
  );
});

test("no Markdown makes the checks throw", async () => {
  const { check } = await project();
  const pieces = [
    "[^1]",
    NOTE,
    `[a](${PAGE})`,
    "\n",
    "\n\n",
    "> ",
    "- ",
    "| 1 |",
    "\n|-|\n",
    '"',
    "12%",
    ". ",
    "`= 1/0`",
    "```chart\n",
    "Source: ",
    "(",
    "[1]",
    "%",
  ];
  const markdown = fc
    .array(fc.constantFrom(...pieces), { maxLength: 16, size: "max" })
    .map((chosen) => chosen.join(""));
  await fc.assert(
    fc.asyncProperty(markdown, async (text) => Array.isArray(await check(text))),
    { seed: 1, numRuns: 80 },
  );
});
