import fc from "fast-check";
import { toString as textOf } from "mdast-util-to-string";
import { visit } from "unist-util-visit";
import { expect, test } from "vitest";
import { parseMarkdown } from "../markdown.ts";
import { paragraphOf } from "./content.ts";
import { markdownOfBlocks } from "./markdown.ts";

const span = (text, marks = {}) => ({ type: "text", text, ...marks });
const line = (...inlines) => ({ type: "paragraph", inlines });
const item = (text, level, label?) => paragraphOf(text, { level, label });

test("marks nest, and no raised digit joins the figure before it", () => {
  const inlines = [
    span("Pay ", { bold: true }),
    span("40 ", { bold: true, struck: true }),
    span("25 for 10"),
    span("6", { raised: true }),
    span(" or 2"),
    span("n", { raised: true }),
    span(" here", { link: "https://example.org" }),
  ];

  expect(markdownOfBlocks([line(...inlines)])).toBe(
    "**Pay ~~40~~** 25 for 10⁶ or 2<sup>n</sup> [here](https://example.org)\n",
  );
});

test("hidden text, comments and page headers stay out of the body, and footnotes end it", () => {
  const blocks = [
    { type: "aside", role: "page header", blocks: [paragraphOf("Draft")] },
    line(
      span("One"),
      span(" secret", { hidden: true }),
      { type: "comment", text: "No" },
      { type: "footnote", id: "1" },
    ),
    { type: "aside", role: "footnote", id: "1", blocks: [paragraphOf("A note")] },
    { type: "aside", role: "text box", blocks: [paragraphOf("Boxed")] },
  ];

  expect(markdownOfBlocks(blocks)).toBe("One[^1]\n\nBoxed\n\n[^1]: A note\n");
});

test("lists nest, and every item keeps its number", () => {
  const blocks = [
    paragraphOf("Fees", { heading: 2, label: "7" }),
    item("Third", 0, "3."),
    item("Dot", 1),
    item("Fourth", 0, "4."),
    item("Late", 0, "7.2"),
    item("a fee", 1, "(b)"),
  ];

  expect(markdownOfBlocks(blocks)).toBe("## 7 Fees\n\n3. Third\n   - Dot\n4. Fourth\n\n7.2 Late\n\n(b) a fee\n");
});

test("a table keeps each cell in its column, and the lines of a cell apart", () => {
  const rows = [
    ["Region", "Shop", "Sales"],
    [{ shown: "North", rowSpan: 2 }, "Quay", { shown: [paragraphOf("10"), paragraphOf("20")], rowSpan: 2 }],
    [null, "Hill"],
  ];

  expect(markdownOfBlocks([{ type: "grid", rows }])).toBe(
    "| Region | Shop | Sales |\n| - | - | - |\n| North | Quay | 10<br>20 |\n| North | Hill | |\n",
  );
});

test("any words read back as they were, with the same ones struck", () => {
  const text = fc.constantFrom("40", "a ", " b", "c.", "(d", "*", "~", "<b>", "四，", "[e]", "1. ");
  const spans = fc.array(fc.record({ type: fc.constant("text"), text, struck: fc.boolean() }), { maxLength: 6 });
  const bare = (words) => words.replace(/\s/g, "");
  const wordsOf = (some) => bare(some.map((one) => one.text).join(""));
  const property = fc.property(spans, (inlines) => {
    const tree = parseMarkdown(markdownOfBlocks([line(...inlines)]));
    const struck: string[] = [];
    visit(tree, "delete", (node) => void struck.push(textOf(node)));

    expect([bare(textOf(tree)), bare(struck.join(""))]).toEqual([
      wordsOf(inlines),
      wordsOf(inlines.filter((one) => one.struck)),
    ]);
  });

  fc.assert(property, { seed: 1, numRuns: 400 });
});
