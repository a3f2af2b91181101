import type { Nodes } from "mdast";
import { visit } from "unist-util-visit";
import { type SeriesColours, seriesColoursOf } from "../chart/colours.ts";
import { type Chart, parseChart } from "../chart.ts";
import { HandoverError } from "../errors.ts";
import { parseLine } from "./parse.ts";
import { proseOf } from "./spans.ts";

/** A `chart` block, with the marks in its labels spelt: m<sup>2</sup> is m². */
export function chartOfBlock(text: string): Chart {
  return parseChart(text, (label) => proseOf(parseLine(label)));
}

/** Undefined for a block that cannot be drawn. Whoever draws it tells why. */
export function drawableChartOf(text: string): Chart | undefined {
  try {
    return chartOfBlock(text);
  } catch (error) {
    if (error instanceof HandoverError) return undefined;
    throw error;
  }
}

function drawableAmong(blocks: Nodes[]): { chart: Chart; line?: number }[] {
  const found: { chart: Chart; line?: number }[] = [];
  for (const block of blocks) {
    visit(block, "code", ({ lang, value, position }) => {
      const chart = lang?.toLowerCase() === "chart" && drawableChartOf(value);
      if (chart) found.push({ chart, line: position?.start.line });
    });
  }
  return found;
}

export const chartsAmong = (blocks: Nodes[]): Chart[] => drawableAmong(blocks).map(({ chart }) => chart);

/** On the settings that the charts are drawn without. */
export function chartRemarksIn(tree: Nodes): string[] {
  return drawableAmong([tree]).flatMap(({ chart, line }) => chart.remarks.map((remark) => `Line ${line}: ${remark}`));
}

export const seriesColoursIn = (blocks: Nodes[]): SeriesColours => seriesColoursOf(chartsAmong(blocks));
