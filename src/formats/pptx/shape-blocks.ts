import type { Block, Grid, GridCell } from "../content/content.ts";
import { paragraphsOfBody } from "../ooxml/drawing-text.ts";
import { type Graphics, graphicsIn } from "../ooxml/graphics.ts";
import { attribute, child, children, descendants, type Element, flagAttribute, numberAttribute } from "../ooxml/xml.ts";
import { propertiesOf, type Shape } from "./sheet.ts";
import { levelsOf } from "./text.ts";
import { illegibleIn } from "./visibility.ts";

/** Some programs describe a picture by the name of its file. */
const FILE_NAME = /\.(?:png|jpe?g|gif|svg|bmp|tiff?|[ew]mf|webp)$/i;

/** The text, table, chart or SmartArt that a shape holds. */
export function blocksOfShape(shape: Shape): Graphics {
  const { element, sheet } = shape;
  if (element.localName !== "graphicFrame") {
    const body = child(element, "txBody");
    return {
      blocks: body ? paragraphsOfBody(body, (level) => levelsOf(shape, level), illegibleIn(shape)) : [],
      notes: [],
    };
  }
  const tables = descendants(element, "tbl");
  return tables.length > 0 ? { blocks: tables.map(gridOf), notes: [] } : graphicsIn(sheet.deck, sheet.part, element);
}

/** What its author says that a picture shows. */
export function descriptionOf({ element }: Shape): Block[] {
  const alt = (attribute(propertiesOf(element), "descr") || attribute(propertiesOf(element), "title"))?.trim();
  return alt && !FILE_NAME.test(alt) ? [{ type: "paragraph", inlines: [{ type: "picture", alt }] }] : [];
}

function gridOf(table: Element): Grid {
  const rows = children(table, "tr").map((row) => children(row, "tc"));
  return {
    type: "grid",
    rows: rows.map((cells, top) =>
      cells.map((cell, left): GridCell => {
        // A covered cell may keep the words that it had, which nobody sees.
        if (flagAttribute(cell, "hMerge") || flagAttribute(cell, "vMerge")) return null;
        const shown = paragraphsOfBody(child(cell, "txBody"));
        const rowSpan = Math.min(numberAttribute(cell, "rowSpan") ?? 1, rows.length - top);
        const columnSpan = Math.min(numberAttribute(cell, "gridSpan") ?? 1, cells.length - left);
        if (shown.length === 0) return null;
        return { shown, ...(rowSpan > 1 && { rowSpan }), ...(columnSpan > 1 && { columnSpan }) };
      }),
    ),
  };
}
