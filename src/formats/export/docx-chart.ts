import { ImportedXmlComponent, type ParagraphChild, Run } from "docx";
import type { Chart } from "../../core/chart.ts";
import type { ChartPlan } from "../../core/chart-plan/plan.ts";
import { type DocumentCharts, descriptionOf, paletteOf, planInDocument } from "../../core/chart-svg.ts";
import { hexOf } from "../../core/colour.ts";
import { addChart, CHART_NAMESPACE } from "../ooxml/chart.ts";
import { openPackage } from "../ooxml/open-package.ts";
import { type Package, ROOT } from "../ooxml/package.ts";
import { toEmu } from "../ooxml/units.ts";
import { attribute, children, descendants, Markup, xml } from "../ooxml/xml.ts";

/** `font` is a family, or a theme's font such as "+mn-lt". */
export type WordChartOptions = Omit<DocumentCharts, "width"> & { font: string };

/** Far from the ids that the library gives its own drawings. */
const FIRST_DRAWING_ID = 1_000_000;
const THEME_ACCENTS = 6;
/** In points. A chart cannot go on over the end of a page. */
const TALLEST = 600;

/** Word's own charts, with their data, so that the reader can edit them. Their parts are added once the file is packed. */
export class WordCharts {
  readonly #options: WordChartOptions;
  readonly #plans: ChartPlan[] = [];

  constructor(options: WordChartOptions) {
    this.#options = options;
  }

  /** The palette as a document's theme, so that a change of theme carries through to the charts. */
  themeColours(): Record<string, string> {
    const accents = paletteOf(this.#options.accents).accents.slice(0, THEME_ACCENTS);
    return Object.fromEntries(accents.map((colour, at) => [`accent${at + 1}`, hexOf(colour)]));
  }

  /** `width` is in points. */
  run(chart: Chart, width: number): ParagraphChild {
    const plan = planInDocument(chart, { ...this.#options, width }, TALLEST);
    const number = this.#plans.push(plan);
    const drawing = xml`<w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0">
      <wp:extent cx="${toEmu(plan.width)}" cy="${toEmu(plan.height)}"/>
      <wp:docPr id="${FIRST_DRAWING_ID + number}" name="${chart.title || "Chart"}" descr="${descriptionOf(chart)}"/>
      <a:graphic xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"><a:graphicData uri="${CHART_NAMESPACE}">
        <c:chart xmlns:c="${CHART_NAMESPACE}" r:id="chart-${number}"/>
      </a:graphicData></a:graphic>
    </wp:inline></w:drawing>`;
    const run = new Run({});
    run.addChildElement(ImportedXmlComponent.fromXmlString(drawing.source));
    return run;
  }

  /** The packed document with the parts of every chart that was set. */
  addTo(bytes: Uint8Array): Uint8Array {
    if (this.#plans.length === 0) return bytes;
    const file = openPackage(bytes, "The document");
    const [main = ""] = file.related(ROOT, "officeDocument");
    const palette = paletteOf(this.#options.accents);
    const schemes = accentsOfTheme(file, main);
    const accents = palette.accents.map((colour) => ({ ...colour, scheme: schemes.get(hexOf(colour)) }));
    const look = { ...palette, accents, font: this.#options.font };
    const ids = this.#plans.map((plan) => file.relate(main, "chart", addChart(file, "word", plan, look)));
    const body = new TextDecoder().decode(file.bytes(main)).replace(/^<\?xml[^>]*>\s*/, "");
    const linked = body.replace(/(<c:chart [^>]*r:id=")chart-(\d+)/g, (_, start, number) => start + ids[number - 1]);
    file.write(main, new Markup(linked));
    return file.toBytes();
  }
}

/** The name of each of the theme's accents, by its hex. */
function accentsOfTheme(file: Package, main: string): Map<string | undefined, string> {
  const schemes = file.related(main, "theme").flatMap((theme) => descendants(file.xml(theme), "clrScheme").slice(0, 1));
  const accents = children(schemes[0]).filter(({ localName }) => localName?.startsWith("accent"));
  return new Map(accents.map((one) => [attribute(children(one)[0], "val")?.toUpperCase(), one.localName ?? ""]));
}
