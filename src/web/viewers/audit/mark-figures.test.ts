import { toString as textOf } from "mdast-util-to-string";
import { visit } from "unist-util-visit";
import { expect, test } from "vitest";
import { parseMarkdown } from "../../../formats/markdown.ts";
import { markFigures } from "./mark-figures.ts";

/** Each figure stands between ⟦ and ⟧. */
function marked(written) {
  const entries = [];
  const markdown = written.replace(/⟦(.*?)⟧/g, (_, text, at) => {
    const start = at - entries.length * 2;
    entries.push({ number: entries.length + 1, text, start, end: start + text.length });
    return text;
  });
  const tree = parseMarkdown(markdown);
  markFigures({ markdown, entries })(tree);
  const [marks, types] = [[], []];
  visit(tree, (node) => {
    types.push(node.type);
    if (node.data?.hName === "button") marks.push(textOf(node));
  });
  return { marks, types, tree, isIntact: textOf(tree) === textOf(parseMarkdown(markdown)) };
}

test.for([
  ["escapes and entities", "R&amp;D \\* cost ⟦\\$5&nbsp;million⟧, 😀 or ⟦12%⟧.", ["$5\u00a0million", "12%"]],
  ["a quotation of several lines", "> In 2025 we sold\n>   ⟦25⟧ boats & ⟦20⟧ oars.", ["25", "20"]],
  ["emphasis inside it", "It cost ⟦$**4.2** million⟧.", ["4.2"]],
  ["a table", "| A \\| B | C |\n|---|---|\n| x \\| ⟦17⟧ | ⟦18⟧ |", ["17", "18"]],
])("a figure is marked where it stands, and no word is lost, with %s", ([, written, marks]) => {
  expect(marked(written)).toMatchObject({ marks, isIntact: true });
});

test("a link that holds a figure gives way to its mark, and other links stay", () => {
  const { marks, types } = marked("[**⟦70⟧** boats](query:3fa9) and [more](https://example.org)");
  expect([marks, types.filter((type) => type === "link").length]).toEqual([["70"], 1]);
});

test.for(["| Pier | Trips |\n|---|---|\n| East | ⟦1,200⟧ |\n| West | |", "Pier | Trips\nEast | **⟦1,200⟧**\nWest | |"])(
  "a chart's data and title are set out under it with their figures marked",
  (table) => {
    const { marks, tree } = marked(`\`\`\`chart\ntype: bar\ntitle: Up ⟦9%⟧\n\n${table}\n\`\`\``);
    expect(marks).toEqual(["9%", "1,200"]);
    expect(tree.children.at(-1).children.map((row) => row.children.map((cell) => textOf(cell).trim()))).toEqual([
      ["Pier", "Trips"],
      ["East", "1,200"],
      ["West", ""],
    ]);
  },
);
