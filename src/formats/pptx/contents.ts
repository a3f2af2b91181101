import { area } from "../../core/geometry.ts";
import { paragraphsIn } from "../ooxml/drawing-text.ts";
import { referencesIn } from "../ooxml/package.ts";
import { chartsIn, chartTypesOf } from "../ooxml/read-chart.ts";
import { attribute, child } from "../ooxml/xml.ts";
import { blocksOfShape } from "./shape-blocks.ts";
import { isTitle, pageOf, propertiesOf, type Shape, type Sheet } from "./sheet.ts";
import { linesOf, rowsOf } from "./slide-text.ts";

export type SlideItem = { shape: Shape } & (
  | { type: "text"; paragraphs: string[] }
  | { type: "table"; rows: string[][] }
  /** `labels` are its words, and `lines` those with its figures. */
  | { type: "chart"; types: string[]; labels: string[]; lines: string[] }
  | { type: "picture"; description: string }
  /** What a shape's alternative text says of it, such as the value of a rating. */
  | { type: "shape"; description: string }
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
  const description = attribute(propertiesOf(element), "descr") ?? "";
  const described: SlideItem[] = description ? [{ shape, type: "shape", description }] : [];
  if (paragraphs.length > 0) return [{ shape, type: "text", paragraphs }, ...described];
  return imageOf(shape) ? [{ shape, type: "picture", description }] : described;
}

function graphicsOf(shape: Shape): SlideItem[] {
  const { deck, part } = shape.sheet;
  const { blocks } = blocksOfShape(shape);
  const [first] = blocks;
  if (!first) return [];
  if (first.type === "grid") return [{ shape, type: "table", rows: rowsOf(first) }];
  if (first.type !== "chart") return [{ shape, type: "text", paragraphs: linesOf(blocks) }];
  const [[, ...names] = [], ...rows] = rowsOf(first.data);
  const labels = [...new Set([first.title, ...names, ...rows.map(([category = ""]) => category)])].filter(Boolean);
  const types = chartsIn(deck, part, shape.element).flatMap(chartTypesOf);
  return [{ shape, type: "chart", types, labels, lines: linesOf(blocks) }];
}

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
