import { type Colour, colourOfHex } from "../../../formats/ooxml/colour.ts";
import { attribute, descendants } from "../../../formats/ooxml/xml.ts";
import { schemeColour } from "../../../formats/pptx/paint.ts";
import type { Sheet } from "../../../formats/pptx/sheet.ts";

const USED_OFTEN = 3;
/** The first accent of each of Office's default themes, which nobody chose. */
const STOCK_ACCENTS = ["4F81BD", "5B9BD5", "4472C4", "156082"].map(colourOfHex);

/** The theme's accents. Where the theme is still Office's own, the colours that `sheets` really use come first. */
export function accentsOf(master: Sheet, sheets: Sheet[]): Colour[] {
  const themed = [1, 2, 3, 4, 5, 6].flatMap((number) => schemeColour(master, `accent${number}`) ?? []);
  const [first] = themed;
  if (first && !STOCK_ACCENTS.some((stock) => distance(stock, first) === 0)) return themed;
  const uses = new Map<string, number>();
  for (const element of sheets.flatMap(({ root }) => descendants(root, "srgbClr"))) {
    const hex = attribute(element, "val") ?? "";
    uses.set(hex, (uses.get(hex) ?? 0) + 1);
  }
  const drawn = [...uses]
    .filter(([, count]) => count >= USED_OFTEN)
    .sort(([, a], [, b]) => b - a)
    .map(([hex]) => colourOfHex(hex))
    .filter(({ rgb }) => Math.max(...rgb) - Math.min(...rgb) > 0.35);
  const distinct: Colour[] = [];
  for (const colour of [...drawn, ...themed]) {
    if (distinct.every((other) => distance(other, colour) > 0.25)) distinct.push(colour);
  }
  return drawn.length > 0 ? distinct : themed;
}

function distance({ rgb: a }: Colour, { rgb: b }: Colour): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}
