import DOMPurify from "dompurify";
import type { SeriesColours } from "../../../core/chart/colours.ts";
import type { Chart } from "../../../core/chart.ts";
import { chartToSvg } from "../../../core/chart-svg.ts";
import { onDarkSheet } from "./use-accents.ts";

function inEitherTheme(svg: string, accents: string[]): string {
  const themed = (colour: string, hex: string) =>
    accents.includes(hex) ? `light-dark(${colour}, #${onDarkSheet(hex)})` : colour;
  return svg.replace(/ (?:fill|stroke)="[^"]*"/g, (paint) => paint.replace(/#(\w{6})/g, themed));
}

/** Throws if the chart cannot be drawn. */
export function pictureOfChart(chart: Chart, accents: string[], colours?: SeriesColours) {
  const drawn = inEitherTheme(chartToSvg(chart, { accents, colours }), accents);
  const svg = DOMPurify.sanitize(drawn, { USE_PROFILES: { svg: true }, ADD_ATTR: ["role"] });
  // biome-ignore lint/security/noDangerouslySetInnerHtml: drawn by our own code from escaped text, then sanitised
  return <div dangerouslySetInnerHTML={{ __html: svg }} />;
}
