import { toString as textOf } from "mdast-util-to-string";
import { expect, test } from "vitest";
import { parseMarkdown } from "../markdown.ts";
import { installedFonts } from "../pptx/fonts.ts";
import { TableLayouts } from "./table-layout.ts";

async function headingAmong(columns) {
  const table = ["Sales (EUR thousand)", "-", "5"].map((cell) => `|${`${cell}|`.repeat(columns)}`).join("\n");
  const layouts = new TableLayouts({ fonts: await installedFonts(), family: "Arial", size: 10, upright: 450 });
  const layout = layouts.of(parseMarkdown(table).children[0]);
  return [textOf(layout.table.children[0].children[0]), layout.size];
}

test("a heading keeps its unit on one line, but not at the price of smaller type", async () => {
  expect(await headingAmong(4)).toEqual(["Sales (EUR\u00a0thousand)", 10]);
  expect(await headingAmong(6)).toEqual(["Sales (EUR thousand)", 10]);
});
