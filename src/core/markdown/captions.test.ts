import { describe, expect, test } from "vitest";
import { markCallouts } from "./callouts.ts";
import { numberCaptions, textOfLabel } from "./captions.ts";
import { parseMarkdown } from "./parse.ts";
import { isReport, languageOfDocument } from "./report.ts";
import { proseOf } from "./spans.ts";
import { totalRowsOf } from "./total-rows.ts";

const TABLE = "| a | b |\n|-|-|\n| x | 1 |";
const chart = (title) => `\`\`\`chart\ntitle: ${title}\n\n${TABLE}\n\`\`\``;

function captioned(blocks, values = {}, language = "en") {
  const tree = parseMarkdown(blocks.join("\n\n"));
  numberCaptions(tree, values, language);
  return tree.children.map((block) =>
    block.data?.caption ? textOfLabel(block.data.caption) + proseOf(block) : block.type,
  );
}

describe("captions", () => {
  test("count tables and figures apart, above all but a picture", () => {
    expect(
      captioned(["Table: Costs", TABLE, chart("Sales"), "![A quay](a.png)", TABLE, "Text.", "**Staff**", TABLE]),
    ).toEqual([
      ...["Table 1: Costs", "table", "Figure 1: Sales", "code", "paragraph", "Figure 2: A quay"],
      ...["table", "paragraph", "Table 2: Staff", "table"],
    ]);
  });

  test.each([
    ["Table 1: Costs", "Table 1: Costs"],
    ["**Table 1:** Costs", "Table 1: Costs"],
    ["*Table 3. Costs*", "Table 3. Costs"],
    ["Exhibit 2.1 – Costs", "Exhibit 2.1 – Costs"],
    ["表1：成本", "表1：成本"],
  ])("keep an author's own label, once: %s", (written, shown) => {
    expect(captioned([written, TABLE])).toEqual([shown, "table"]);
    expect(captioned([TABLE, written])).toEqual([shown, "table"]);
  });

  test("count on from a typed number, in the author's word", () => {
    expect(captioned([chart("Exhibit 4. Sales"), chart("Costs")])).toEqual([
      "Exhibit 4. Sales",
      "code",
      "Exhibit 5. Costs",
      "code",
    ]);
  });

  test("stay with their own tables when all are written below", () => {
    expect(captioned([TABLE, "Table: A", TABLE, "Table: B"])).toEqual(["Table 1: A", "table", "Table 2: B", "table"]);
  });

  test("are in the document's language", () => {
    expect(captioned([chart("Umsatz")], { captions: true }, "de-CH")).toEqual(["Abbildung 1: Umsatz", "code"]);
  });

  test.each([
    [["Table 1 shows the costs.", TABLE], {}],
    [[chart("Alone")], {}],
    [["![One](a.png)", "![Two](b.png)"], {}],
    [["Table: Costs", TABLE], { captions: "no" }],
  ])("are not given to %j with %j", (blocks, values) => {
    expect(captioned(blocks, values).join()).not.toMatch(/\d/);
  });
});

test.each([
  ["> [!WARNING]\n> Mind the gap.", "warning", "Warnung\nMind the gap."],
  ["> [!tip] Measure first\n> Then cut.", "tip", "Measure first\nThen cut."],
  ["> [!NOTE] Only this.", "note", "Hinweis\nOnly this."],
  ["> **Key finding:** It pays.", "note", "Key finding: It pays."],
  ["> **Caution**\n> It is hot.", "caution", "Caution\nIt is hot."],
  ["> **All of it bold.**", undefined, "All of it bold."],
  ["> **Nobody** knew.", undefined, "Nobody knew."],
  ["> [!OTHER] Words", undefined, "[!OTHER] Words"],
])("%j is a call-out of the tone %s", (markdown, tone, text) => {
  const tree = parseMarkdown(markdown);
  markCallouts(tree, "de");

  expect([tree.children[0].data?.callout, proseOf(tree)]).toEqual([tone, text]);
});

test.each([
  [["North", "South", "**Total**"], ["Total"]],
  [
    ["North", "Subtotal", "South", "Total cost"],
    ["Subtotal", "Total cost"],
  ],
  [["Price", "Total cost of ownership", "Support"], []],
  [["Total assets", "Total debt"], []],
])("of the rows %j, the totals are %j", (labels, totals) => {
  const [table] = parseMarkdown(`| a |\n|-|\n${labels.map((label) => `| ${label} |`).join("\n")}`).children;

  expect(totalRowsOf(table).map((row) => proseOf(row))).toEqual(totals);
});

test.each([
  ["# Depots in review", 60, true],
  ["# Depots in review", 5, false],
  ["# Memo: depots", 60, false],
  ["# Depots\n\n**To:** The board", 60, false],
  ["# Depots\n\nDear Ms Okafor,", 60, false],
  ["No title.", 60, false],
])("%j, with %i sentences a section, is a report: %s", (opening, sentences, expected) => {
  const sections = ["A", "B", "C", "D"].map(
    (name) => `## ${name}\n\n${"The quay sold more than the hill. ".repeat(sentences)}`,
  );

  expect(isReport(parseMarkdown([opening, ...sections].join("\n\n")), {})).toBe(expected);
});

test.each([
  ["Der Umsatz ist im Norden gestiegen, und das gilt nicht für den Süden.", {}, "de"],
  ["Les ventes sont en hausse dans le nord, et pour une part qui est forte sur un an.", {}, "fr"],
  ["The shop of Von der Leyen is in the north, and sells to Los Angeles.", {}, "en"],
  ["Der Umsatz", {}, "en"],
  ["The shop", { lang: "de-AT" }, "de-AT"],
])("%j with %j is in %s", (text, values, language) => {
  expect(languageOfDocument(parseMarkdown(text), values)).toBe(language);
});
