import { referencesIn } from "../ooxml/package.ts";
import { chartsIn, chartTypesOf } from "../ooxml/read-chart.ts";
import { attribute, child, children, descendants, type Element } from "../ooxml/xml.ts";
import { area } from "./geometry.ts";
import { graphicLines, paragraphsIn } from "./read.ts";
import { isTitle, pageOf, type Shape, type Sheet } from "./sheet.ts";

export type SlideItem = { shape: Shape } & (
  | { type: "text"; paragraphs: string[] }
  | { type: "table"; rows: string[][] }
  /** `labels` are its words, and `lines` those with its figures. */
  | { type: "chart"; types: string[]; labels: string[]; lines: string[] }
  | { type: "picture"; description: string }
);

/** A picture that covers less of the page than this is a logo or an icon. */
const SMALLEST_PICTURE = 0.02;
const FEWEST_REPEATS = 3;

/** What each slide holds, title first, without its number and without the logos and ornaments of its design. */
export function contentsOf(slides: Sheet[]): SlideItem[][] {
  const contents = slides.map(({ shapes }) =>
    shapes
      .filter(({ placeholder }) => placeholder?.type !== "sldNum")
      .toSorted((one, other) => Number(isTitle(other)) - Number(isTitle(one)))
      .flatMap(itemsOf),
  );
  const repeats = new Map<string, number>();
  for (const { type, shape } of contents.flat()) {
    if (type === "picture") repeats.set(stampOf(shape), (repeats.get(stampOf(shape)) ?? 0) + 1);
  }
  const isDesign = (shape: Shape) => {
    const count = repeats.get(stampOf(shape)) ?? 0;
    const isSmall = area(shape.box) < SMALLEST_PICTURE * area(pageOf(shape.sheet.deck));
    return !shape.placeholder && (isSmall || (count >= FEWEST_REPEATS && count * 2 > slides.length));
  };
  return contents.map((items) => items.filter(({ type, shape }) => type !== "picture" || !isDesign(shape)));
}

export function nameOf({ element }: Shape): string {
  return attribute(propertiesOf(element), "name") ?? "";
}

function itemsOf(shape: Shape): SlideItem[] {
  const { element } = shape;
  if (element.localName === "graphicFrame") return graphicsOf(shape);
  const paragraphs = paragraphsIn(element);
  if (paragraphs.length > 0) return [{ shape, type: "text", paragraphs }];
  const description = attribute(propertiesOf(element), "descr") ?? "";
  return imageOf(shape) ? [{ shape, type: "picture", description }] : [];
}

function graphicsOf(shape: Shape): SlideItem[] {
  const { deck, part } = shape.sheet;
  const tables = descendants(shape.element, "tbl").map((table) =>
    children(table, "tr").map((row) => children(row, "tc").map((cell) => paragraphsIn(cell).join(" "))),
  );
  const diagrams = referencesIn(shape.element)
    .flatMap(({ id }) => deck.target(part, id) ?? [])
    .filter((target) => deck.has(target) && deck.contentType(target)?.endsWith("diagramData+xml"));
  return [
    ...tables.map((rows): SlideItem => ({ shape, type: "table", rows })),
    ...diagrams.map((diagram): SlideItem => ({ shape, type: "text", paragraphs: paragraphsIn(deck.xml(diagram)) })),
    ...chartsIn(deck, part, shape.element).map(
      (root): SlideItem => ({
        shape,
        type: "chart",
        types: chartTypesOf(root),
        labels: labelsOf(root),
        lines: graphicLines(root),
      }),
    ),
  ];
}

function labelsOf(chart: Element): string[] {
  const named = descendants(chart, "ser").flatMap((series) => [child(series, "tx"), child(series, "cat")]);
  const names = named.flatMap((element) => descendants(element, "v")).map(({ textContent }) => textContent ?? "");
  return [...paragraphsIn(chart), ...new Set(names)];
}

const propertiesOf = (element: Element) => child(children(element)[0], "cNvPr");

/** The part that a picture shows, or that fills a shape. */
function imageOf({ element, sheet: { deck, part } }: Shape): string | undefined {
  const fill = child(element, "blipFill") ?? child(element, "spPr", "blipFill");
  const images = (fill ? referencesIn(fill) : []).flatMap(({ id }) => deck.target(part, id) ?? []);
  return images.find((image) => deck.has(image));
}

/** The same for one image in one place, on whichever slide. */
function stampOf(shape: Shape): string {
  return [imageOf(shape), ...Object.values(shape.box).map(Math.round)].join(" ");
}
