import type { Package } from "../../../../formats/ooxml/package.ts";
import { child, children, descendants, type Element } from "../../../../formats/ooxml/xml.ts";
import { sha256 } from "../../../../store/hash.ts";
import { axesOf } from "../../addresses/slides/chart-axes.ts";
import { workbookOf } from "../../addresses/slides/chart-cells.ts";
import { gridOf, seriesOf, valuesIn } from "../../addresses/slides/chart-data.ts";
import { type Mark, marksOf } from "../../addresses/slides/chart-marks.ts";
import type { Describer } from "./canonical.ts";
import type { Traits } from "./traits.ts";

export type ChartFacts = {
  root: Element;
  workbook: Uint8Array | undefined;
  grid: string[][];
  series: Traits[];
  marks: (Mark & { look: string })[];
  /** Whether a listed change set its data. */
  isSet?: boolean;
};

const DATA = /^(order|tx|cat|val|xVal|yVal)$/;
/** What a new series does not take from the one that it is modelled on. */
const OWN = /^(idx|trendline|errBars|extLst)$/;
const COLOUR = /^(srgb|scheme|sys|prst)Clr$/;

/** `isApart` is true of its typed texts, which are items of their own. */
export function chartTraitsOf(
  file: Package,
  part: string,
  describer: Describer,
  isApart: (element: Element) => boolean,
): Traits {
  const root = file.xml(part);
  const describe = (elements: (Element | undefined)[]) => [
    elements.map((one) => describer.markup(part, one, { element: isApart })).join(),
  ];
  const title = ["title", "autoTitleDeleted"].map((name) => child(root, "chart", name));
  const scales = axesOf(root).flatMap((axis) => [
    child(axis, "scaling", "min"),
    child(axis, "scaling", "max"),
    child(axis, "majorUnit"),
    child(axis, "minorUnit"),
  ]);
  const apart = new Set([...title, ...scales, ...seriesOf(root), ...marksOf(root).map(({ element }) => element)]);
  const workbook = workbookOf(file, part);
  return {
    "chart formatting": [
      describer.markup(part, root, { element: (one) => apart.has(one) || isApart(one) }) + describer.implicit(part),
    ],
    title: describe(title),
    scale: describe(scales),
    data: describe(
      seriesOf(root).flatMap((series) => children(series).filter(({ localName }) => DATA.test(localName ?? ""))),
    ),
    workbook: [workbook ? sha256(file.bytes(workbook)) : ""],
  };
}

export function chartFactsOf(
  file: Package,
  part: string,
  describer: Describer,
  isApart: (element: Element) => boolean,
): ChartFacts {
  const root = file.xml(part);
  const marks = marksOf(root);
  const isMark = new Set(marks.map(({ element }) => element));
  const series = seriesOf(root).map((one): Traits => {
    const isOwn = (inner: Element, names: RegExp) => inner.parentNode === one && names.test(inner.localName ?? "");
    const isElsewhere = (inner: Element) => isMark.has(inner) || isOwn(inner, DATA) || isApart(inner);
    const plot = children(child(root, "chart", "plotArea")).indexOf(one.parentNode as Element);
    const code = descendants(valuesIn(one), "formatCode")[0]?.textContent ?? "";
    const colourless = describer.markup(part, one, {
      element: (inner) => isElsewhere(inner) || isOwn(inner, OWN) || COLOUR.test(inner.localName ?? ""),
    });
    return {
      formatting: [`${plot} ${code} ${colourless}`],
      "colour or trend": [describer.markup(part, one, { element: isElsewhere })],
    };
  });
  const workbook = workbookOf(file, part);
  return {
    root,
    workbook: workbook ? file.bytes(workbook) : undefined,
    grid: gridOf(root),
    series,
    marks: marks.map((mark) => ({
      ...mark,
      look: describer.markup(part, mark.element, {
        element: (inner) => inner.localName === "idx" || child(inner, "uniqueId") !== undefined || isApart(inner),
      }),
    })),
  };
}
