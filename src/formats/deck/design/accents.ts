import { type Colour, colourOfHex, contrast, distance, hexOf } from "../../../core/colour.ts";
import { area } from "../../../core/geometry.ts";
import { isOfficeColour } from "../../ooxml/office-colours.ts";
import { attribute, child, descendants } from "../../ooxml/xml.ts";
import { backdropOf, schemeColour, shapeFill } from "../../pptx/paint.ts";
import { decorationsOf, isTitle, pageOf, type Shape, type Sheet } from "../../pptx/sheet.ts";
import { styleOf } from "../../pptx/text.ts";
import { flatColoursOf } from "../artwork/quiet.ts";
import { BRAND_SCHEME } from "./theme-part.ts";

const USED_OFTEN = 3;
const DISTINCT = 0.3;

/**
 * Colours for charts, tables and big numbers. A theme's accents are often Office's own, which nobody chose, so the
 * colour that the design really shows comes first. `drawn` are the ornaments of the sample slides.
 */
export function accentsOf(master: Sheet, layouts: Sheet[], drawn: Shape[], samples: Sheet[]): Colour[] {
  const themed = [1, 2, 3, 4, 5, 6].flatMap((number) => schemeColour(master, `accent${number}`) ?? []);
  if (attribute(child(master.theme, "clrScheme"), "name") === BRAND_SCHEME) return themed;
  const shown = [...fillsByArea(drawn), ...layouts.flatMap(coloursOf)].filter(isVivid);
  const [first] = themed;
  const isOffices = first !== undefined && isOfficeColour(hexOf(first));
  const painted =
    isOffices && shown.length === 0 ? [...layouts.slice(0, 1), ...samples.slice(1, 2)].flatMap(paintedColoursOf) : [];
  if (painted.length > 0) return distinct([...painted, ...themed]);
  if (first && shown.some((colour) => distance(colour, first) < 0.05)) return themed;
  return shown.length > 0
    ? distinct([...shown.slice(0, 1), ...(drawn.length > 0 ? frequentColours(samples) : []), ...themed])
    : themed;
}

function distinct(colours: Colour[]): Colour[] {
  const kept: Colour[] = [];
  for (const colour of colours) if (kept.every((other) => distance(other, colour) > DISTINCT)) kept.push(colour);
  return kept;
}

/** The hues of a background picture that stand out from its ground, which is the commonest. */
function paintedColoursOf(sheet: Sheet): Colour[] {
  const [ground, ...others] = flatColoursOf(sheet);
  const isHue = ({ rgb }: Colour) => Math.max(...rgb) - Math.min(...rgb) > 0.2;
  return others.filter((colour) => ground && isHue(colour) && contrast(colour, ground) >= 1.6);
}

function coloursOf(layout: Sheet): Colour[] {
  const titles = layout.shapes.filter(isTitle).flatMap((title) => styleOf(title).colour ?? []);
  const ground = backdropOf(layout, pageOf(layout.deck)).colour;
  return [...fillsByArea([...decorationsOf(layout), ...layout.shapes]), ...titles, ...(ground ? [ground] : [])];
}

function fillsByArea(shapes: Shape[]): Colour[] {
  const fills = shapes.toSorted((a, b) => area(b.box) - area(a.box)).map(shapeFill);
  return fills.flatMap((fill) => (typeof fill === "string" ? [] : { ...fill, alpha: 1 }));
}

function frequentColours(samples: Sheet[]): Colour[] {
  const uses = new Map<string, number>();
  for (const element of samples.flatMap(({ root }) => descendants(root, "srgbClr"))) {
    const hex = attribute(element, "val") ?? "";
    uses.set(hex, (uses.get(hex) ?? 0) + 1);
  }
  const frequent = [...uses].filter(([, count]) => count >= USED_OFTEN).sort(([, a], [, b]) => b - a);
  return frequent.map(([hex]) => colourOfHex(hex)).filter(isVivid);
}

function isVivid({ rgb }: Colour): boolean {
  return Math.max(...rgb) - Math.min(...rgb) > 0.35;
}
