import { listOfFirst, plural, truncate } from "../../../../core/words.ts";
import { descendants } from "../../../../formats/ooxml/xml.ts";
import { isHidden } from "../../../../formats/xlsx/workbook-part.ts";
import { type Area, addressOf, lengthOf, linesArea, rangeName, whole } from "../../addresses/sheets/areas.ts";
import { cellsIn, isFilled } from "../../addresses/sheets/sheet-data.ts";
import { columnNameOf, type Sheet } from "../../addresses/sheets/workbook.ts";
import type { Piece } from "../../editor.ts";
import type { Listing } from "./listing.ts";
import { protectionOf } from "./protection.ts";

/** How many rows are shown from the start and from the end: of each sheet in the whole workbook, and of one alone. */
const SAMPLE = { workbook: { first: 6, last: 2, length: 300 }, sheet: { first: 40, last: 6, length: 500 } };
const MOST_SAMPLED_SHEETS = 12;
const MOST_NAMES = 30;
const LONGEST_CELL = 80;

export function workbookOutline(listing: Listing): Piece[] {
  const { workbook } = listing;
  const sheets = workbook.sheets.filter(({ part }) => part);
  const names = workbook
    .definedNames()
    .filter(({ name, element }) => !name.startsWith("_xl") && !element.hasAttribute("hidden"));
  const rest = names.slice(MOST_NAMES).map(({ name }) => name);
  return [
    ...sheets.flatMap((sheet, index) => [
      sheetPiece(listing, sheet),
      ...(index < MOST_SAMPLED_SHEETS
        ? [...objectsOn(listing, sheet), ...sampleOf(listing, sheet, SAMPLE.workbook)]
        : []),
    ]),
    ...names
      .slice(0, MOST_NAMES)
      .map(({ name, element }) => ({ address: name, what: "name", text: truncate(`=${element.textContent}`, 200) })),
    ...(rest.length > 0 ? [{ address: "", what: "more names", text: listOfFirst(rest, MOST_NAMES) }] : []),
  ];
}

export function sheetOutline(listing: Listing, sheet: Sheet, area: Area): Piece[] {
  return [sheetPiece(listing, sheet), ...objectsOn(listing, sheet), ...sampleOf(listing, sheet, SAMPLE.sheet, area)];
}

function sheetPiece({ workbook }: Listing, sheet: Sheet): Piece {
  const worksheet = workbook.worksheet(sheet);
  const used = worksheet.used();
  let formulas = 0;
  for (const [{ formula }] of cellsIn(worksheet.rows)) if (formula) formulas++;
  const size = used
    ? `${rangeName(used)}, ${plural(lengthOf(used.rows), "row")}, ${plural(formulas, "formula")}`
    : "no cells";
  const what = [isHidden(sheet) && "hidden", protectionOf(workbook, sheet) && "protected", "sheet"]
    .filter(Boolean)
    .join(" ");
  return { address: sheet.name, what, text: size };
}

function objectsOn({ workbook }: Listing, sheet: Sheet): Piece[] {
  const tables = workbook.tablesOn(sheet).map(({ name, area, columns }) => ({
    address: addressOf(sheet.name, area),
    what: "table",
    text: `${name}: ${listOfFirst(columns.map(columnNameOf), 30)}`,
  }));
  const pivots = workbook
    .pivotsOn(sheet)
    .map(({ name, area }) => ({ address: addressOf(sheet.name, area), what: "pivot table", text: name }));
  const charts = workbook.chartsOn(sheet).map((part) => {
    const textsOf = (name: string) => descendants(workbook.xml(part), name).map((element) => element.textContent ?? "");
    const sources = listOfFirst([...new Set(textsOf("f"))], 6);
    return {
      address: sheet.name,
      what: "chart",
      text: `${truncate(textsOf("t").join(" "), LONGEST_CELL)} from ${sources}`.trim(),
    };
  });
  return [...tables, ...pivots, ...charts];
}

function sampleOf(
  listing: Listing,
  sheet: Sheet,
  { first, last, length }: typeof SAMPLE.sheet,
  area = linesArea("rows", whole("rows")),
): Piece[] {
  const filled = new Set<number>();
  for (const [cell, at] of cellsIn(listing.workbook.worksheet(sheet).rows, area))
    if (isFilled(cell)) filled.add(at.rows);
  const rows = [...filled];
  const pieceOf = (row: number) => {
    const piece = listing.row(sheet, row, area, LONGEST_CELL);
    return { ...piece, text: truncate(piece.text, length) };
  };
  const skipped = rows.slice(first, -last);
  if (skipped.length < 2) return rows.map(pieceOf);
  const address = addressOf(sheet.name, linesArea("rows", [skipped[0] ?? 0, skipped.at(-1) ?? 0]));
  const gap = { address, what: "not shown", text: plural(skipped.length, "row") };
  return [...rows.slice(0, first).map(pieceOf), gap, ...rows.slice(-last).map(pieceOf)];
}
