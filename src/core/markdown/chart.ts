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

/** The charts among these blocks that can be drawn. Whoever draws them tells of the others. */
export function chartsAmong(blocks: Nodes[]): Chart[] {
  const charts: Chart[] = [];
  for (const block of blocks) {
    visit(block, "code", ({ lang, value }) => {
      try {
        if (lang?.toLowerCase() === "chart") charts.push(chartOfBlock(value));
      } catch (error) {
        if (!(error instanceof HandoverError)) throw error;
      }
    });
  }
  return charts;
}

export const seriesColoursIn = (blocks: Nodes[]): SeriesColours => seriesColoursOf(chartsAmong(blocks));
