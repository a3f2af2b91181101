import { dotOf, strokeOf } from "../../../core/chart-plan/marks.ts";
import { colourOf } from "../../../core/chart-plan/paint.ts";
import type { ChartPlan, Mark, Tone } from "../../../core/chart-plan/plan.ts";
import { type Scaffold, scaffoldMarkup } from "../chart-scaffold.ts";
import { fillMarkup } from "../colour.ts";
import { type Markup, xml } from "../xml.ts";
import { ChartData, type Column, type Links, nameMarkup, textsMarkup, valuesMarkup } from "./data.ts";
import { type Labelling, labelCellsMarkup, labelsMarkup } from "./labels.ts";
import { type Pen, strokeMarkup, UNPAINTED } from "./markup.ts";

/** The plot that a series belongs to. `second` is lines on the second axis. */
export type Plot = "bars" | "areas" | "slices" | "dots" | "lines" | "second";

type Native = { plot: Plot; column: Column; paint: Markup; labelling?: Labelling; scaffold?: Scaffold };

const NO_DOT = xml`<c:marker><c:symbol val="none"/></c:marker>`;
const NO_INVERSION = xml`<c:invertIfNegative val="0"/>`;

/** A chart's series as Office has them, with the workbook that they are drawn from. */
export class NativeSeries {
  readonly data: ChartData;
  readonly #plan: ChartPlan;
  readonly #pen: Pen;
  readonly #all: Native[];

  constructor(plan: ChartPlan, pen: Pen, links?: Links) {
    this.#plan = plan;
    this.#pen = pen;
    this.data = new ChartData(plan.chart, links);
    const { type } = plan.chart;
    if (type === "waterfall") this.#all = this.#waterfall();
    else if (type === "scatter") this.#all = this.#scatter();
    else this.#all = [...this.data.series.map((column, at) => this.#ordinary(column, at)), ...this.#totals()];
  }

  /** It is drawn from a workbook's own cells, and takes its scales and formats from whatever they hold. */
  get isLive(): boolean {
    return this.data.names.link !== undefined;
  }

  /** Of a live chart, the format of the cells behind the names, or behind the first series on an axis. */
  formatOf(cells: "names" | "main" | "second"): string | undefined {
    if (!this.isLive) return undefined;
    const { type, series } = this.#plan.chart;
    const isSecond = (at: number) => (type === "scatter" ? at === 0 : series[at]?.line === "own-axis");
    const column =
      cells === "names" ? this.data.names : this.data.series.find((_, at) => isSecond(at) === (cells === "second"));
    return column?.link?.format ?? "General";
  }

  markupIn(plot: Plot): Markup[] {
    const { series } = this.data;
    // LibreOffice thins names out only until they touch, so their cached copies bring a margin.
    const margin = this.#plan.names.every > 1 && !this.#plan.names.slanted ? "\u00a0".repeat(3) : "";
    const names = { ...this.data.names, texts: this.data.names.texts.map((name) => margin + name) };
    return this.#all.flatMap(({ column, paint, labelling, scaffold, ...own }, index) => {
      if (own.plot !== plot) return [];
      const points =
        plot === "dots"
          ? xml`<c:xVal>${valuesMarkup(series[0] ?? column)}</c:xVal><c:yVal>${valuesMarkup(column)}</c:yVal>`
          : xml`<c:cat>${textsMarkup(names)}</c:cat><c:val>${valuesMarkup(column)}</c:val>`;
      const extensions = [labelling?.cells && labelCellsMarkup(labelling.cells), scaffold && scaffoldMarkup(scaffold)];
      return xml`<c:ser>
        <c:idx val="${index}"/><c:order val="${index}"/>${nameMarkup(column)}
        ${paint}${labelling && labelsMarkup(labelling, this.#plan, this.#pen)}${points}
        ${["dots", "lines", "second"].includes(plot) && xml`<c:smooth val="0"/>`}
        ${extensions.some(Boolean) && xml`<c:extLst>${extensions}</c:extLst>`}
      </c:ser>`;
    });
  }

  #ordinary(column: Column, at: number): Native {
    const { chart, tones } = this.#plan;
    const { line, style } = chart.series[at] ?? {};
    const tone = tones[at] ?? { accent: at };
    const marks = this.#plan.marks.filter(({ series }) => series === at);
    const labels = this.#plan.labels.filter(({ series, says }) => series === at && says !== "total");
    const labelling = this.isLive
      ? { labels }
      : { labels, style, cells: labels.length > 0 ? this.data.addShares(at) : undefined };
    if (chart.type === "line" || line) {
      const stroke = strokeMarkup(colourOf(tone, this.#pen), strokeOf(tone, this.#plan.size));
      const paint = xml`<c:spPr>${stroke}</c:spPr>${this.#dots(marks, xml`<c:spPr>${stroke}</c:spPr>`)}`;
      return { plot: line === "own-axis" ? "second" : "lines", column, paint, labelling };
    }
    if (chart.type === "area") return { plot: "areas", column, paint: this.#fill(tone) };
    if (chart.type === "column" || chart.type === "bar")
      return { plot: "bars", column, paint: this.#bars(marks, tone), labelling };
    const slices = marks.map(
      ({ category, tone }) =>
        xml`<c:dPt><c:idx val="${category}"/><c:bubble3D val="0"/>${this.#fill(tone, strokeMarkup(this.#pen.ground, 1.5))}</c:dPt>`,
    );
    return { plot: "slices", column, paint: xml`${slices}`, labelling };
  }

  /** A bar of no length on top of each stack carries its total. With no name and no paint, a legend shows nothing of it. */
  #totals(): Native[] {
    const labels = this.#plan.labels.filter(({ says }) => says === "total");
    const style = this.#plan.chart.series.find(({ line }) => !line)?.style;
    if (labels.length === 0 || !style) return [];
    const labelling = { labels, cells: this.data.addTotals(style) };
    const column = this.data.add(" ", () => ({ value: 0 }));
    return [{ plot: "bars", column, paint: xml`${UNPAINTED}${NO_INVERSION}`, labelling, scaffold: "totals" }];
  }

  /** The table's own series is not painted, since its steps would all start from zero. */
  #waterfall(): Native[] {
    const { marks, labels } = this.#plan;
    const { base, above, below, label } = this.data.addWaterfall(this.#plan);
    const unpainted = xml`${UNPAINTED}${NO_DOT}`;
    const scaffolding: Native[] = [
      { plot: "bars", column: base, paint: xml`${UNPAINTED}${NO_INVERSION}` },
      ...[above, below].map((column): Native => ({ plot: "bars", column, paint: this.#bars(marks, { accent: 0 }) })),
      { plot: "lines", column: label, paint: unpainted, labelling: { labels, cells: this.data.series[0] } },
    ];
    return [
      ...scaffolding.map((each): Native => ({ ...each, scaffold: "waterfall" })),
      ...this.data.series.map((column): Native => ({ plot: "lines", column, paint: unpainted })),
    ];
  }

  #scatter(): Native[] {
    const { marks, labels, chart } = this.#plan;
    const noLine = xml`<c:spPr><a:ln><a:noFill/></a:ln></c:spPr>`;
    const labelling = chart.categories.some(Boolean) ? { labels, cells: this.data.names } : undefined;
    const paint = xml`${noLine}${this.#dots(marks, noLine, true)}`;
    return this.data.series.slice(1).map((column) => ({ plot: "dots", column, paint, labelling }));
  }

  #fill(tone: Tone, edge = xml`<a:ln><a:noFill/></a:ln>`): Markup {
    return xml`<c:spPr>${fillMarkup(colourOf(tone, this.#pen))}${edge}</c:spPr>`;
  }

  #bars(marks: Mark[], usual: Tone): Markup {
    const fill = this.#fill(usual);
    const others = marks.map(({ category, tone }) => {
      const own = this.#fill(tone);
      return (
        own.source !== fill.source &&
        xml`<c:dPt><c:idx val="${category}"/>${NO_INVERSION}<c:bubble3D val="0"/>${own}</c:dPt>`
      );
    });
    return xml`${fill}${NO_INVERSION}${others}`;
  }

  /** LibreOffice colours a dot like its point's shape, and Office by its marker, so a lone dot's colour is in both. */
  #dots(marks: Mark[], line: Markup, areLone = false): Markup {
    const dotMarkup = (mark: Mark) => {
      const size = Math.round(dotOf(this.#plan, mark));
      if (size === 0) return NO_DOT;
      return xml`<c:marker><c:symbol val="circle"/><c:size val="${Math.min(72, Math.max(2, size))}"/>${this.#fill(mark.tone)}</c:marker>`;
    };
    const ordinary = marks.find(({ stressed }) => !stressed) ?? marks[0];
    const usual = ordinary ? dotMarkup(ordinary) : NO_DOT;
    const others = marks.map((mark) => {
      const own = dotMarkup(mark);
      return (
        own.source !== usual.source &&
        xml`<c:dPt><c:idx val="${mark.category}"/>${own}<c:bubble3D val="0"/>${areLone ? this.#fill(mark.tone) : line}</c:dPt>`
      );
    });
    return xml`${usual}${others}`;
  }
}
