import { messageOf } from "../../../../core/errors.ts";
import { damaged, type Package } from "../../../../formats/ooxml/package.ts";
import { attribute, child, children, type Element, numberAttribute, parseXml } from "../../../../formats/ooxml/xml.ts";
import { type Area, holds, type Point, parseArea, type Span } from "./areas.ts";
import { decoded } from "./markup.ts";
import { type Cell, cellsIn, extentOf, isArray, isFilled, parseRows, type Rows } from "./sheet-data.ts";

/** A sheet's part: its cells, and a tree of all else, in which `sheetData` is empty. A chart's sheet has no cells. */
export class Worksheet {
  readonly root: Element;
  rows: Rows;

  constructor(file: Package, part: string) {
    const text = decoded(file.bytes(part)).replace(/^\s*<\?xml[^>]*\?>/, "");
    const opening = /<((?:\w+:)?sheetData)\s*>/.exec(text);
    const start = opening ? opening.index + opening[0].length : 0;
    const end = opening ? Math.max(start, text.lastIndexOf(`</${opening[1]}`)) : 0;
    try {
      this.root = parseXml(text.slice(0, start) + text.slice(end));
      this.rows = parseRows(text.slice(start, end));
    } catch (error) {
      throw damaged(file.name, `${part} cannot be read (${messageOf(error).split("\n")[0]})`);
    }
  }

  cellAt({ rows, columns }: Point): Cell | undefined {
    return this.rows[rows]?.cells[columns];
  }

  /** The `col` elements, each with the columns that it describes. */
  columns(): { element: Element; span: Span }[] {
    return children(this.root, "cols")
      .flatMap((list) => children(list, "col"))
      .map((element) => {
        const first = numberAttribute(element, "min") ?? 1;
        return { element, span: [first - 1, (numberAttribute(element, "max") ?? first) - 1] };
      });
  }

  columnAt(column: number): Element | undefined {
    return this.columns().find(({ span }) => holds(span, column))?.element;
  }

  /** A cell that the file leaves out has the style of its row, or else of its column. */
  styleAt(point: Point): string {
    const cell = this.cellAt(point);
    if (cell) return cell.style ?? "0";
    const { s, customFormat } = this.rows[point.rows]?.attributes ?? {};
    if (s && (customFormat === "1" || customFormat === "true")) return s;
    return attribute(this.columnAt(point.columns), "style") ?? "0";
  }

  merges(): Area[] {
    return children(child(this.root, "mergeCells")).flatMap((merge) => parseArea(attribute(merge, "ref") ?? "") ?? []);
  }

  /** What each array formula and what-if table fills. */
  arrays(): Area[] {
    const areas: Area[] = [];
    for (const [{ formula }] of cellsIn(this.rows)) {
      const area = isArray(formula) && parseArea(formula?.attributes.ref ?? "");
      if (area) areas.push(area);
    }
    return areas;
  }

  /** The least area with all the cells that hold something. */
  used(within?: Area): Area | undefined {
    return extentOf(this.rows, within, isFilled);
  }
}
