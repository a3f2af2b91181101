import { expect, test } from "vitest";
import { readFile } from "../read.ts";

const read = (text, name = "a.md") => readFile(name, Buffer.from(text));
const textOf = async (text, name?) => (await read(text, name)).parts.map((part) => part.text).join("\n\n");

const TABLE =
  "| Shop | Price |\n|:--|--:|\n| **Quay** | ~~40~~ 25 |\n| [Hill](https://example.org) \\| East | **1,200** |";

test("Markdown stays as it is written, tables and code included", async () => {
  const text = `# Prices\n\n- *Tea* is a*b, ~5 or ~~6~~\n\n${TABLE}\n\n\`\`\`html\n10<sup>6</sup>\n\`\`\`\n\nUse \`<s>a</s>\`, \\<sup>2</sup> or a lone <s>.`;

  expect(await textOf(text)).toBe(text);
});

test("its tables can be queried, without their marks and struck values", async () => {
  const { tables } = await read(`Prices\n${TABLE}\n\n> A | B\n> --|--\n> x | 1`);

  expect(tables.map(({ rows }) => rows)).toEqual([
    [
      ["Quay", 25],
      ["Hill | East", 1200],
    ],
    [["x", 1]],
  ]);
});

test("a table in code, and a heading with a bar, are no tables", async () => {
  expect((await read(`~~~\n${TABLE}\n~~~\n\nA | B\n---\nC | 1`)).tables).toEqual([]);
});

test("a tag never joins two numbers, and struck words stay marked on every line", async () => {
  expect(await textOf("10<sup>6</sup> of CO<SUB>2</SUB> for <del>40</del>25, <s>41</s> or ~~42\nor 43~~")).toBe(
    "10⁶ of CO₂ for ~~40~~25, ~~41~~ or ~~42~~\n~~or 43~~",
  );
});

test("JSON and plain text keep their tags", async () => {
  for (const name of ["a.json", "a.txt"]) expect(await textOf('"10<sup>6</sup>"', name)).toBe('"10<sup>6</sup>"');
});

test("a table in HTML can be queried, with its spans, and the Markdown around it stays", async () => {
  const table = '<table>\n<tr><th>Region<th>Sales\n\n<tr><td rowspan="2">North<td><s>40</s>25<tr><td>30\n</table>';
  const { parts, tables, notes } = await read(`*Before*\n\n${table}\n\n*After*`);

  expect(tables[0].rows).toEqual([
    ["North", 25],
    ["North", 30],
  ]);
  expect(parts[0].text).toMatch(/^\*Before\*\n\n\| Region.*\n\n\*After\*$/s);
  expect(notes).toEqual([]);
});

test("a comment is hidden, and a table in one is not queried", async () => {
  expect(await textOf("25 <!-- was 40 --> `<!-- a -->` A --> B")).toBe("25  [hidden: was 40]  `<!-- a -->` A --> B");
  expect((await read(`Prices\n\n<!--\n\n${TABLE}\n-->`)).tables).toEqual([]);
});

test("an entity in a cell is its character", async () => {
  expect((await read("Shop | Sum\n--|--\nA &amp; B | &minus;5")).tables[0].rows).toEqual([["A & B", -5]]);
});
