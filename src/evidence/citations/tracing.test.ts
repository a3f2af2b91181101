import { describe, expect, test } from "vitest";
import { contextWith } from "../../../test/support/contexts.ts";
import { readFile } from "../../formats/read.ts";
import { checkCitations, ledgerOf } from "./index.ts";

const FILES = {
  "review.md": `The ferries carried 2,431,000 passengers and 310,000 cars in 2025. Revenue rose 12% to $5.1 million, from $4.2 million.
Fuel costs fell 7%. The turbines made 48 GWh. The margin was -3.2%. Punctuality gained 4 percentage points. Fares brought €880,000.`,
  "sales.csv": "Region,2024,2025,Change\nNorth,100,120,20\nSouth,95,90,-5\nWest,60,75,15",
  "visits.csv": "Store,Visits\n102,2886\n103,1410",
  "sites.csv": "Site,Output (GWh),Revenue (EUR thousand)\nMoor,27.6,2346",
  "bank.csv": "Payee,Amount\nGarage,-1200\nClient,3400",
  "accounts.txt": "Results (in millions of euros)\nRevenue 845 790\nNet result (12) 45",
  "bericht.md": "Im 3. Quartal stieg der Umsatz um 12,5 % auf 4,2 Mio. Euro. Die Miete betrug 850.000 Euro.",
  "totals.csv": "Year,Revenue\n2024,4213900\n2025,5100200",
  "budget.csv":
    "Budget in EUR thousand\n\nTeam,Spend,Average salary,Output (MWh)\nCrew,1840,41200,77\nShore,920,38900,12",
};
const link = (address) => `([source](attachment:${address}))`;
const REVIEW = link("review.md");
const words = (text) => link(`review.md#:~:text=${text.replaceAll(" ", "%20")}`);
const cell = (name) => link(`sales.csv#${name}`);

async function project({ brief = "", figures = "traced" } = {}) {
  const context = await contextWith({}, { brief });
  for (const [name, text] of Object.entries(FILES)) {
    const { parts, mediaType } = await readFile(name, Buffer.from(text));
    await context.sources.add({ kind: "attachment", address: `attachment:${name}`, title: name, mediaType, parts });
  }
  await context.sources.add({
    kind: "query",
    address: "query:f0ca57",
    title: "Forecast, computed from sales.csv",
    mediaType: "text/markdown",
    parts: [{ locator: "", text: "| Year | Sales |\n| 2026 | 302 |\n| 2027 | 320 |" }],
    assumptions: [{ name: "yearly growth", value: 0.06 }],
  });
  const check = (text) =>
    checkCitations({ path: "a.md", text }, { ...context, contract: { figures } }, { target: "a.md", files: [] });
  return {
    failures: async (text) => (await check(text)).filter(({ state }) => state !== "passed").map(({ id }) => id),
    problems: async (text) => (await check(text)).flatMap(({ findings }) => findings.map(({ problem }) => problem)),
    entries: async (text) => (await ledgerOf({ path: "a.md", text }, context)).entries,
  };
}

const table = (header, ...rows) => [header, header.replace(/[^|]+/g, "-"), ...rows].map((row) => `|${row}|`).join("\n");
const chart = (settings, ...rows) => `\`\`\`chart\n${settings}\n\n${table(...rows)}\n\`\`\``;
const FROM_SALES = "\n\nSource: [Sales](attachment:sales.csv)";

describe("a figure is held to its place", () => {
  test.each([
    ["a cell", `The North sold 120 ${cell("C2")}.`, `The North sold 90 ${cell("C2")}.`],
    [
      "a cell of a result",
      "We assume 6%. Sales reach [302](query:f0ca57#B2).",
      "We assume 6%. Sales reach [320](query:f0ca57#B2).",
    ],
    [
      "a cell as a link's words",
      "It sold [90](attachment:sales.csv#C3) units.",
      "It sold [95](attachment:sales.csv#C3) units.",
    ],
    [
      "a text fragment",
      `2.4 million rode ${words("carried 2,431,000 passengers")}.`,
      `310,000 rode ${words("carried 2,431,000 passengers")}.`,
    ],
    [
      "words that only name the sentence",
      `Fuel was down 7% ${words("Fuel costs")}.`,
      `Fuel was down 12% ${words("Fuel costs")}.`,
    ],
    [
      "its own of two citations",
      `North sold 120 ${cell("C2")} and South 90 ${cell("C3")}.`,
      `North sold 90 ${cell("C2")} and South 120 ${cell("C3")}.`,
    ],
    ["a sign", `The margin was −3.2% ${REVIEW}.`, `The margin was 3.2% ${REVIEW}.`],
    ["a sign in words", `The South fell by 5 ${cell("D3")}.`, `The South grew by 5 ${cell("D3")}.`],
    ["a rise among falls", `The West rose by 15 ${cell("D4")}.`, `The West fell by 15 ${cell("D4")}.`],
    ["a direction", `Fuel was 7% lower ${REVIEW}.`, `Fuel costs rose 7% ${REVIEW}.`],
    [
      "a sign in German",
      `Im Süden sank der Absatz, um 5 ${cell("D3")}.`,
      `Im Süden stieg der Absatz um 5 ${cell("D3")}.`,
    ],
    ["a unit", `They made 48 gigawatt-hours ${REVIEW}.`, `They made 48 TWh ${REVIEW}.`],
    [
      "a unit beside a column in thousands",
      `It made 27.6 GWh ${link("sites.csv")}.`,
      `It made 27.6 TWh ${link("sites.csv")}.`,
    ],
    ["a converted unit", `They made 48,000 MWh ${REVIEW}.`, `They made 4,800 MWh ${REVIEW}.`],
    ["a heading's unit", `Crew used 77 MWh ${link("budget.csv#D4")}.`, `Crew used 77 GWh ${link("budget.csv#D4")}.`],
    [
      "percentage points",
      `Punctuality is 4 percentage points better ${REVIEW}.`,
      `Punctuality is 4% better ${REVIEW}.`,
    ],
    ["a currency", `Fares brought EUR 880,000 ${REVIEW}.`, `Fares brought $880,000 ${REVIEW}.`],
    [
      "a title's currency",
      `Crew took €1.84 million ${link("budget.csv#B4")}.`,
      `Crew took £1.84 million ${link("budget.csv#B4")}.`,
    ],
    ["a title's scale", `Crew took €1.8m ${link("budget.csv#B4")}.`, `Crew took €1,840 ${link("budget.csv#B4")}.`],
    [
      "an average under that title",
      `Crew earn €41,200 ${link("budget.csv#C4")}.`,
      `Crew earn €42,100 ${link("budget.csv#C4")}.`,
    ],
    ["a scale", `Revenue was $5.1m ${REVIEW}.`, `Revenue was $5.1 billion ${REVIEW}.`],
    [
      "a row named by a number",
      `Store 102 had 2,886 visits ${link("visits.csv#B2")}.`,
      `Store 103 had 2,886 visits ${link("visits.csv#B2")}.`,
    ],
    ["a bank's minus", `The garage got 1,200 ${link("bank.csv#B2")}.`, `The garage got 3,400 ${link("bank.csv#B2")}.`],
    [
      "a scale above rows without rules",
      `Revenue was €845 million ${link("accounts.txt")}.`,
      `Revenue was €845 ${link("accounts.txt")}.`,
    ],
    [
      "brackets in accounts",
      `A loss of €12 million ${link("accounts.txt")}.`,
      `A profit of €12 million ${link("accounts.txt")}.`,
    ],
    [
      "German numbers",
      `Im 3. Quartal waren es 4,2 Mio. Euro ${link("bericht.md")}.`,
      `Es waren 4,2 Mrd. Euro ${link("bericht.md")}.`,
    ],
    ["German thousands", `Rent was €850,000 ${link("bericht.md")}.`, `Rent was €850 ${link("bericht.md")}.`],
    [
      "two titles' scales",
      `${table("€m|Spend", "Crew|1.84")}\n\nSource: ${link("budget.csv")}`,
      `${table("€m|Spend", "Crew|1,840")}\n\nSource: ${link("budget.csv")}`,
    ],
    [
      "a financial year",
      table("Region|FY25", "North|120 (FY24: 100)") + FROM_SALES,
      table("Region|FY25", "North|100") + FROM_SALES,
    ],
    ["a rounding", `About 2.4 million rode ${REVIEW}.`, `2.5 million rode ${REVIEW}.`],
    ["a year", `In 2025 revenue rose 12% ${REVIEW}.`, `In 2019 revenue rose 12% ${REVIEW}.`],
    ["a row", table("Region|Sold", "North|120") + FROM_SALES, table("Region|Sold", "North|90") + FROM_SALES],
    [
      "a row with a remark of its own",
      table("Region|Sold|Note", `North|120|Fuel fell ${REVIEW}`) + FROM_SALES,
      table("Region|Sold|Note", `North|90|Fuel fell ${REVIEW}`) + FROM_SALES,
    ],
    ["a column", table("Region|2025", "North|120") + FROM_SALES, table("Region|2025", "North|100") + FROM_SALES],
    [
      "a table on its side",
      table("Year|North|South", "2024|100|95") + FROM_SALES,
      table("Year|North|South", "2024|95|100") + FROM_SALES,
    ],
    [
      "a label of the writer's own",
      table("Area|Sold", "Up north|120") + FROM_SALES,
      table("Area|Sold", "Up north|121") + FROM_SALES,
    ],
    [
      "a chart's sign",
      chart("source: attachment:sales.csv", "Region|Change", "South|-5"),
      chart("source: attachment:sales.csv", "Region|Change", "South|5"),
    ],
    [
      "a chart's unit over bare numbers",
      chart("unit: EUR million\nsource: attachment:sales.csv", "Region|2025", "North|120"),
      chart("unit: EUR million\nsource: attachment:sales.csv", "Region|2025", "North|12"),
    ],
    [
      "a chart's unit",
      chart("unit: EUR million\nsource: attachment:budget.csv", "Team|Spend", "Crew|1.84"),
      chart("unit: EUR million\nsource: attachment:budget.csv", "Team|Spend", "Crew|1,840"),
    ],
  ])("%s", async (_, right, wrong) => {
    const { failures } = await project();

    expect(await failures(right)).toEqual([]);
    expect(await failures(wrong)).toEqual(["document.figures"]);
  });

  test("a finding says how the figure differs, and what stands there", async () => {
    const { problems } = await project();

    expect(await problems(`They made 48 TWh ${REVIEW}. The North sold 90 ${cell("C2")}.`)).toEqual([
      expect.stringMatching(/has another unit than .* “The turbines made 48 GWh.”/),
      expect.stringContaining("is not what its place in “sales.csv” gives: “North, 2025: 120”"),
    ]);
  });

  test("words that the source does not have are no place", async () => {
    expect(await (await project()).failures(`It went well ${words("a record year")}.`)).toEqual([
      "document.sources-fetched",
    ]);
  });
});

describe("a formula", () => {
  const TOTALS = link("totals.csv");

  test.each([
    ["in one sentence", `Revenue rose by $0.9 million \`= 5.1 - 4.2\`, or 21% \`= 0.9 / 4.2\` ${REVIEW}.`],
    [
      "ahead of its numbers",
      `Up 21% \`= 0.9 / 4.2\`.\n\nThat is $0.9 million \`= 5.1 - 4.2\`.\n\nIt went from $4.2 million to $5.1 million ${REVIEW}.`,
    ],
    ["of rounded numbers", `Revenue rose by $0.9 million \`= 5.1 - 4.2\` ${TOTALS}.`],
    ["with decimal commas", `Das sind 21 % \`= 5,1 / 4,2 - 1\` ${REVIEW}.`],
    ["after a condition", `If it grows 5% a year, it reaches $5.4 million \`= 5.1 * 1.05\` ${REVIEW}.`],
    ["whose result is exact", `Revenue rose by $886,300 \`= 5.1 - 4.2\` ${TOTALS}.`],
    ["on an assumption", `We assume growth of 15%. Revenue then reaches $5.9 million \`= 5.1 * 1.15\` ${REVIEW}.`],
    ["in a table's cell", `${table("Region|Growth", "North|20%[^n]")}${FROM_SALES}\n\n[^n]: \`= 120 / 100 - 1\``],
  ])("may build on other figures: %s", async (_, text) => {
    expect(await (await project()).problems(text)).toEqual([]);
  });

  test.each([
    ["another scale", `Revenue rose by $0.9 billion \`= 5.1 - 4.2\` ${TOTALS}.`],
    ["no scale", `Revenue rose by $0.9 \`= 5.1 - 4.2\` ${TOTALS}.`],
    ["another sign", `Revenue rose 18% \`= 4.2 / 5.1 - 1\` ${REVIEW}.`],
    ["a ratio for a percentage", `Revenue rose 0.2% \`= (5.1 - 4.2) / 4.2\` ${REVIEW}.`],
    ["another currency", `Revenue rose by €0.9 million \`= 5.1 - 4.2\` ${words("to $5.1 million, from $4.2")}.`],
    ["another unit", `Twice that is 96 TWh \`= 48 * 2\` ${REVIEW}.`],
    ["millions a head taken for dollars", `That is $0.11 a unit \`= 5.1 / 48\` ${REVIEW}.`],
    ["a circle", "One is 37 `= 74 / 2`. The other is 74 `= 37 * 2`."],
    ["a number rounded to one digit", `Revenue rose by $1 million \`= 5 - 4\` ${TOTALS}.`],
    [
      "results that have changed places",
      `North grew 25% \`= 120 / 100 - 1\` and West 20% \`= 75 / 60 - 1\` ${link("sales.csv")}.`,
    ],
  ])("fails with %s", async (_, text) => {
    expect(await (await project()).failures(text)).toEqual(["document.figures"]);
  });
});

describe("with figures traced", () => {
  test.each([
    "Sales reached 977 units.",
    "Takings were forty-seven percent better.",
    "## Revenue is up 47%",
    "---\ntitle: Revenue is up 47%\n---",
    "It was a good year.[^1]\n\n[^1]: Apart from 47 lost days.",
    "> Nine in ten, or 91%, came back.",
    "Assuming steady demand, revenue reaches $9.9 million.",
    "Revenue reaches $9.9 million on our assumptions.",
    "We assume steady demand, so revenue is $9.9 million.",
    "In Leeds 340 people left.",
    "We recommend expanding because revenue grew 47%.",
    "The proposed merger cost $9.9 million last year.",
    "Contrary to our assumptions, revenue was $9.9 million.",
    "She assumed the role in 2024, with 47 staff.",
    "## Assumptions\n\nFew.\n\n## Results\n\nRevenue grew 47%.",
    "The firm has 2000 staff.",
    "Data: sales grew by 346 units.",
    "## Assumptions and results\n\nRevenue was $9.9 million.",
    "Revenue is SEK 900.",
    table("Count|What", "977|new customers"),
    table("Region|Sold", "North|977"),
    chart("type: bar", "Region|Sold", "North|977"),
    chart("type: bar", "Region|Sold", "North|1977"),
    "```chart\nRegion | Sold\nNorth | 977\n```",
  ])("%j has a figure without an origin", async (text) => {
    expect(await (await project()).failures(text)).toEqual(["document.untraced-figures"]);
    expect(await (await project({ figures: "cited" })).failures(text)).toEqual([]);
  });

  test.each([
    "Since 2019, and until 31 December 2027, in Q3 and FY25, at 10:30 on 31/12/2026.",
    "## 2.1 Findings\n\n## 3. Next steps\n\n1. One\n2. Two\n\nThere are three ways: (1) wait, (2) sell.",
    "Phase 2 meets ISO 9001 on Windows 11 for the 21st time, as page 14 and Table 3 show.",
    "Over the last 12 months we were open 24/7. Call +44 20 7946 0958, or write to 10 Harbour Street.",
    `${table("Age|Plan", "18–24|Free")}\n\n${table("#|Step|Due", "1|Sign|2027")}`,
    "## 3 things to decide\n\nOur top 5 risks are in clause 4.2 of version 1.2, am 15. März.",
    "Nothing in clause 5.1 or 5.2 limits clauses 7.1(a), 7.3 and 9.2.",
    "Run `sleep 30`.\n\n```js\nconst port = 8080;\n```",
  ])("%j has no figures", async (text) => {
    expect(await (await project()).entries(text)).toEqual([]);
  });

  test.each([
    `Revenue was $5.1 million in 2025 ${REVIEW}, and we assume growth of 15% a year.`,
    "We assume growth of 15%, churn of 3% and a fare of $40.",
    "Growth of 15% is assumed.",
    "Growth is 15% (an assumption).",
    "Growth is 15%.[^a]\n\n[^a]: Assumption, not a measurement.",
    "We propose a trial of 45 days.",
    "We assume prices will rise by 3%.",
    "Assumptions: growth 5%; inflation 2.5%; churn 3%.",
    "## Assumptions for 2026\n\n### Market\n\n- Growth: 15%",
    `## Proposed fees\n\n${table("Item|Fee", "Design|$4,000")}`,
    "Wir gehen von einem Wachstum von 5 % aus.",
    "## Assumptions\n\n- Growth: 15%",
    "We assume:\n\n- growth of 15%",
    table("Input|Value|Basis", "Growth|15%|Assumed"),
    chart("title: Illustrative fares", "Year|Fare", "First|40"),
    "我们假设每年增长15%。",
  ])("%j labels its assumptions", async (text) => {
    const { failures, entries } = await project();

    expect(await failures(text)).toEqual([]);
    expect((await entries(text)).at(-1).origin.kind).toBe("assumption");
  });

  test("an assumption beside a wrong figure does not excuse it", async () => {
    const { problems } = await project();

    expect(await problems(`Revenue was $9.9 million ${REVIEW}, and we assume growth of 15%.`)).toEqual([
      expect.stringMatching(/^\$9.9 million in/),
    ]);
  });

  test("a result that rests on an assumption is traced only once the reader is told of it", async () => {
    const { problems } = await project();
    const forecast = chart("source: query:f0ca57", "Year|Sales", "2026|302", "2027|320");

    expect(await problems(forecast)).toEqual([expect.stringContaining("assumes 0.06 for “yearly growth”")]);
    expect(await problems(`We assume growth of 9%.\n\n${forecast}`)).toHaveLength(1);
    expect(await problems(`We assume growth of 6%.\n\n${forecast}`)).toEqual([]);
  });

  test("a heading may repeat a cited figure, but a citation cannot borrow one", async () => {
    const { failures } = await project();
    const cited = `Revenue rose 12% ${words("Revenue rose 12%")}.`;

    expect(await failures(`# Up 12%\n\n${cited}`)).toEqual([]);
    expect(await failures(`# Down 12%\n\n${cited}`)).toEqual(["document.untraced-figures"]);
    expect(await failures(`${cited} Fuel moved 12% ${words("Fuel costs fell")}.`)).toEqual(["document.figures"]);
  });

  test("a slide's line of sources covers its title, and no other slide", async () => {
    const { failures } = await project();
    const slide = `## The North sold 120\n\nA good year.${FROM_SALES}`;

    expect(await failures(slide)).toEqual([]);
    expect(await failures(`${slide}\n\n## The West sold 75`)).toEqual(["document.untraced-figures"]);
  });
});

test("the ledger gives each figure its place in the text and its origin", async () => {
  const text = `# Sales up 20%\n\n> **Note:** the North sold \\[**120**\\] ${link("sales.csv")},\n> or 20% more \`= 120 / 100 - 1\` ${cell("B2")}.\n\nOur 85 members saw −3.2% ${REVIEW}. <b class="c40">We assume $40.</b>\n\n${chart("source: attachment:sales.csv", "Region|2025", "West|57")}`;

  const entries = await (await project({ brief: "We have 85 members." })).entries(text);

  expect(entries.map(({ start, end }) => text.slice(start, end))).toEqual([
    "20%",
    "120",
    "20%",
    "85",
    "−3.2%",
    "$40",
    "57",
  ]);
  expect(entries).toMatchObject([
    { line: 1, repeats: 3, origin: { kind: "formula" } },
    { line: 3, origin: { kind: "cell", address: "attachment:sales.csv#C2", row: "North", column: "2025" } },
    {
      line: 4,
      origin: { kind: "formula", operands: [{ figure: 2 }, { spot: { address: "attachment:sales.csv#B2" } }] },
    },
    { origin: { kind: "user", quote: "We have 85 members." } },
    { value: -3.2, origin: { kind: "passage", quote: "The margin was -3.2%." } },
    { origin: { kind: "assumption", label: "We assume $40." } },
    { form: "chart", state: "failed", origin: { stated: "75" } },
  ]);
});

describe("marks in a claim", () => {
  test.each([
    ["The jar held 10<sup>6</sup> cells.", ["10⁶"]],
    ["The jar held [10<sup>6</sup> cells](attachment:review.md).", ["10⁶"]],
    ["It costs ~~$40~~ $25, or <del>340</del>125 in all.", ["$25", "125"]],
    ["<table><tr><th>Shop<th>Sales<tr><td>Quay<td><s>140</s>125</table>", ["125"]],
    ["```chart\n| Site | Area in m<sup>2</sup> |\n|-|-|\n| Moor | 125 |\n```", ["125"]],
    ["---\ntitle: We grew ~~140~~ 10<sup>6</sup> cells\n---", ["10⁶"]],
  ])("%j claims %j", async (text, figures) => {
    expect((await (await project()).entries(text)).map((entry) => entry.text)).toEqual(figures);
  });

  test("a citation counts when it is raised, and not when it is struck", async () => {
    const { failures } = await project();
    expect(await failures("The ferries carried 310,000 cars.<sup>[1](attachment:review.md)</sup>")).toEqual([]);
    expect(await failures(`The ferries carried 310,000 cars ~~${REVIEW}~~.`)).not.toEqual([]);
  });
});

describe("a workbook's inputs", () => {
  const inputs = (...rows) => table("Input|Name|Value|Unit|Source", ...rows);

  test.each([
    ["under a heading of assumptions", `## Assumptions\n\n${inputs("Rent|`rent`|771|€|Brief")}`, "771"],
    ["in a row that is called one", inputs("Rent assumption|`rent`|771|€|From the brief"), "771"],
    ["that looks like a year", inputs("Jars|`jars`|2050|jars|Brief", "Sort|`sort`|Retail||Brief"), "2050"],
    ["in a list's first column", table("From `least`|Price `price`|Source", "250|4,321|Brief"), "250"],
  ])("a figure %s must be in the brief that it credits", async (_, text, figure) => {
    const without = await project({ brief: "We sell 4,321." });
    const within = await project({ brief: `We sell 4,321. The other is ${figure}.` });

    expect(await without.problems(text)).toEqual([expect.stringContaining(figure)]);
    expect(await within.problems(text)).toEqual([]);
  });

  test("need no more where they are assumed, or are a year", async () => {
    const { problems } = await project();

    expect(
      await problems(`## Assumptions\n\n${inputs("Rent|`rent`|771|€|", "Pay|`pay`|772|€|Brief, assumed")}`),
    ).toEqual([]);
    expect(await problems(inputs("Start|`start`|2027|year|"))).toEqual([]);
  });
});
