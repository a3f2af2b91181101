import { keyOf, type Position } from "../../../../formats/calc/book.ts";
import { columnIndex } from "../../../../formats/column-letters.ts";
import { type Package, RELATIONSHIPS } from "../../../../formats/ooxml/package.ts";
import {
  attribute,
  child,
  children,
  descendants,
  type Element,
  localAttribute,
} from "../../../../formats/ooxml/xml.ts";
import { mainPartOf } from "../../../../formats/pptx/presentation.ts";
import { categoriesIn, holdsNumbers, seriesOf, storedIn, valuesIn } from "./chart-data.ts";

export type Range = Position & { rows: number; columns: number };
/** A cell that a chart shows, with what the chart has cached of it. */
export type ShownCell = Position & { text: string; isNumber: boolean };

const RANGE = /^(?:'((?:[^']|'')+)'|([^'!(),]+))!\$?([A-Z]{1,3})\$?(\d{1,7})(?::\$?([A-Z]{1,3})\$?(\d{1,7}))?$/i;

/** The part with the chart's workbook, if that is inside the deck. */
export function workbookOf(file: Package, chart: string): string | undefined {
  const id = child(file.xml(chart), "externalData")?.getAttributeNS(RELATIONSHIPS, "id");
  const { target, external } = file.relationships(chart).find((relationship) => relationship.id === id) ?? {};
  return target && !external && file.has(target) && /\.xls[xm]$/i.test(target) ? target : undefined;
}

export function formulaOf(source: Element | undefined): Element | undefined {
  return descendants(source, "f")[0];
}

/** The cells behind a series' name, categories or values, if they are one plain range. */
export function rangeOf(source: Element | undefined): Range | undefined {
  const [, quoted, bare, left, top, right = left, bottom = top] =
    RANGE.exec(formulaOf(source)?.textContent?.trim() ?? "") ?? [];
  if (!left || !right) return undefined;
  const [row, column] = [Number(top) - 1, columnIndex(left)];
  const sheet = bare ?? quoted?.replaceAll("''", "'") ?? "";
  return { sheet, row, column, rows: Number(bottom) - row, columns: columnIndex(right) - column + 1 };
}

/** A chart may spell a sheet's name in another case. */
export function keyOfCell(cell: Position): string {
  return keyOf({ ...cell, sheet: cell.sheet.toLowerCase() });
}

/** Whether the categories run down the sheet, with a series in each column. */
export function runsDown(root: Element): boolean {
  const [first, second] = seriesOf(root);
  const values = rangeOf(valuesIn(first));
  if (!values || values.rows * values.columns > 1) return values?.columns === 1;
  const [name, labels, next] = [child(first, "tx"), categoriesIn(first), valuesIn(second)].map(rangeOf);
  return name ? name.column === values.column : ((labels ?? next)?.row ?? values.row) === values.row;
}

export function shownCells(root: Element): ShownCell[] {
  const down = runsDown(root);
  const cells = seriesOf(root)
    .flatMap((series) => [child(series, "tx"), categoriesIn(series), valuesIn(series)])
    .flatMap((source) => {
      const range = rangeOf(source);
      if (!range) return [];
      const levels = descendants(source, "lvl").reverse();
      const lanes = levels.length > 0 ? levels.map((level) => storedIn(source, level)) : [storedIn(source)];
      const isDown = source?.localName === "tx" ? range.columns === 1 : down;
      return lanes.flatMap((texts, lane) =>
        texts.map((text, at) => ({
          sheet: range.sheet,
          row: range.row + (isDown ? at : lane),
          column: range.column + (isDown ? lane : at),
          text,
          isNumber: holdsNumbers(source),
        })),
      );
    });
  return [...new Map(cells.map((cell) => [keyOfCell(cell), cell])).values()];
}

/** The part of each sheet, by its name in lower case. */
export function sheetPartsOf(workbook: Package): Map<string, string | undefined> {
  const main = mainPartOf(workbook);
  return new Map(
    children(child(workbook.xml(main), "sheets")).map((sheet) => [
      attribute(sheet, "name")?.toLowerCase() ?? "",
      workbook.target(main, localAttribute(sheet, "id")),
    ]),
  );
}
