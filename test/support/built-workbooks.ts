import { keyOf } from "../../src/formats/calc/book.ts";
import { readBook } from "../../src/formats/calc/read.ts";
import { rangeOfName } from "../../src/formats/calc/references.ts";
import { buildWorkbook } from "../../src/kinds/workbook/make/build-workbook.ts";
import { edited } from "./decks.ts";

/** A Markdown table, in which ´ stands for a backtick. */
export function table(header, ...rows) {
  const lines = [header, header.replace(/[^|]+/g, "---"), ...rows];
  return `${lines.map((line) => `| ${line} |`).join("\n")}\n`.replaceAll("´", "`");
}

export const frontMatter = (...lines) => `---\n${lines.join("\n")}\n---\n`;
export const markdownOf = (...blocks) => blocks.join("\n");

/** A workbook as it is read back from its bytes. */
export async function readBack(bytes) {
  const book = await readBook("model.xlsx", bytes);
  const all = book.sheets.flatMap(({ name: sheet, cells }) => [...cells.values()].map((cell) => ({ ...cell, sheet })));
  function cells(name) {
    const { sheet, top, bottom, left, right } = rangeOfName(
      book,
      book.names.find((each) => each.name === name),
    );
    return all.filter(
      (at) => at.sheet === sheet && at.row >= top && at.row <= bottom && at.column >= left && at.column <= right,
    );
  }
  const rounded = (value) => (typeof value === "number" ? Number(value.toPrecision(12)) : value);
  return {
    bytes,
    book,
    all,
    cells,
    values: (name) => cells(name).map(({ value }) => rounded(value)),
    formulas: (name) => cells(name).map(({ formula }) => formula),
    keyOf: (name, at = 0) => keyOf(cells(name)[at]),
    /** The bytes with one named cell typed over, and no result changed. */
    retyped(name, content, at = 0) {
      const [sheet, address] = keyOf(cells(name)[at]).split("!");
      const part = `xl/worksheets/sheet${book.sheets.findIndex((each) => each.name === sheet) + 1}.xml`;
      const inner =
        typeof content === "number"
          ? `><v>${content}</v>`
          : content.startsWith("=")
            ? `><f>${content.slice(1)}</f>`
            : ` t="inlineStr"><is><t>${content}</t></is>`;
      const cell = new RegExp(`(<c r="${address}" s="\\d+").*?</c>`);
      return edited(bytes, { [part]: (xml) => xml.replace(cell, (_, opening) => `${opening}${inner}</c>`) });
    },
  };
}

export async function built(text, more = {}) {
  return readBack((await buildWorkbook({ path: "model.md", text, ...more })).bytes);
}

export const STALL = markdownOf(
  frontMatter("kind: workbook", "title: Market stall", "periods: 2027 to 2029"),
  "## Plan\n",
  table(
    "Line | Name | Formula by year | Unit",
    "Jars sold | ´jars´ | ´IF(period = 1, first_jars, prev(jars) * (1 + growth))´ | jars",
    "**Revenue** | ´revenue´ | ´jars * price´ | €",
  ),
  "```chart\ntitle: Revenue\nseries: revenue\n```\n",
  "## Inputs\n",
  table(
    "Input | Name | Value | Unit | Source",
    "Jars in the first year | ´first_jars´ | 2,000 | jars | Brief",
    "Price | ´price´ | €4.50 | € a jar | Brief",
    "Growth | ´growth´ | 10% | % a year | Assumed: 2 more market days a month",
  ),
  "## Checks\n",
  table("Check | Test", "Revenue is jars times price | ´SUM(revenue) = SUM(jars) * price´"),
);
