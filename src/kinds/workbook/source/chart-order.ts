import type { Code } from "mdast";
import { listOf } from "../../../core/words.ts";
import { lineOf } from "../../../formats/markdown.ts";
import { fault } from "./faults.ts";
import type { ChartOrder } from "./model.ts";

const NAMING = ["series", "line", "categories"];
const PASSED_ON = ["type", "title", "unit", "stacked"];

/** A `chart` block names the cells that it draws, and holds no figures of its own. */
export function readChartOrder(block: Code): ChartOrder {
  const settings = new Map<string, string>();
  for (const line of block.value.split("\n").filter((each) => each.trim())) {
    const [, written = "", value = ""] = /^(\w+)\s*[:：]\s*(.*)$/.exec(line.trim()) ?? [];
    const name = written.toLowerCase();
    if (![...NAMING, ...PASSED_ON].includes(name))
      throw fault(
        `The chart has "${line.trim()}".`,
        `A workbook's chart has no table. Its settings are ${listOf([...PASSED_ON, ...NAMING])}.`,
      );
    settings.set(name, value);
  }
  if (/waterfall|bridge/i.test(settings.get("type") ?? ""))
    throw fault("A workbook cannot have a waterfall chart.", "Use columns.");
  const namesUnder = (name: string) => settings.get(name)?.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];
  const overlaid = namesUnder("line");
  const series = [...new Set([...namesUnder("series"), ...overlaid])];
  if (series.length === 0)
    throw fault("The chart names nothing to draw.", 'Add a line such as "series: revenue, profit".');
  return {
    type: "chart",
    line: lineOf(block),
    series,
    overlaid,
    categories: namesUnder("categories")[0],
    settings: PASSED_ON.flatMap((name) => (settings.has(name) ? `${name}: ${settings.get(name)}` : [])),
  };
}
