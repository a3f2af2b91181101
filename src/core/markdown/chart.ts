import { type Chart, parseChart } from "../chart.ts";
import { parseLine } from "./parse.ts";
import { proseOf } from "./spans.ts";

/** A `chart` block, with the marks in its labels spelt: m<sup>2</sup> is m². */
export function chartOfBlock(text: string): Chart {
  return parseChart(text, (label) => proseOf(parseLine(label)));
}
