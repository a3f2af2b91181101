import { drawableChartOf } from "../../../core/markdown/chart.ts";
import { cellsOf } from "../../../formats/content/text.ts";
import { graphicOf } from "../../../formats/ooxml/graphics.ts";
import type { Package } from "../../../formats/ooxml/package.ts";
import { chartTypesOf } from "../../../formats/ooxml/read-chart.ts";
import { attribute, descendants } from "../../../formats/ooxml/xml.ts";
import { textOfCell } from "../../../formats/table.ts";

const STACKINGS: Record<string, string> = { stacked: "true", percentStacked: "percent" };

/** A sheet's charts as chart blocks. One that a block would draw differently is null. */
export function chartsOnSheet(file: Package, sheet: string): (string | null)[] {
  const parts = file.related(sheet, "drawing").flatMap((drawing) => file.related(drawing, "chart"));
  return parts.filter((part) => file.has(part)).map((part) => blockOf(file, part));
}

function blockOf(file: Package, part: string): string | null {
  const [chart] = graphicOf(file, part).blocks;
  const [type, ...others] = chartTypesOf(file.xml(part));
  if (chart?.type !== "chart" || !type || others.length > 0) return null;
  const stacked = STACKINGS[attribute(descendants(file.xml(part), "grouping")[0], "val") ?? ""];
  const oneLine = (text: string) => text.replace(/\s+/g, " ").replaceAll("|", "\\|");
  const [header = [], ...rows] = cellsOf(chart.data).map((row) => row.map((cell) => oneLine(textOfCell(cell))));
  const table = [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
  const settings = [`type: ${type}`, `title: ${oneLine(chart.title)}`, ...(stacked ? [`stacked: ${stacked}`] : [])];
  const block = [...settings, "", ...table].join("\n");
  return drawableChartOf(block) ? block : null;
}
