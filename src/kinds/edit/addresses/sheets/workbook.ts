import { HandoverError } from "../../../../core/errors.ts";
import { isErrorValue, type Value } from "../../../../formats/calc/book.ts";
import { serialOf } from "../../../../formats/calc/cell-gatherer.ts";
import { general } from "../../../../formats/ooxml/number-section.ts";
import { type Package, ROOT } from "../../../../formats/ooxml/package.ts";
import { attribute, child, children, type Element, numberAttribute } from "../../../../formats/ooxml/xml.ts";
import { unescapedExactly } from "../../../../formats/xlsx/escapes.ts";
import { type Style, stylesOf } from "../../../../formats/xlsx/styles.ts";
import { type SheetEntry, workbookPartOf } from "../../../../formats/xlsx/workbook-part.ts";
import { type Area, isSameName, parseArea } from "./areas.ts";
import { decoded, SHARED_STRING, stringOf, textOf } from "./markup.ts";
import { type Cell, cellsIn, isArray } from "./sheet-data.ts";
import { Worksheet } from "./worksheet.ts";

export type Sheet = SheetEntry;

/** `area` includes the rows of headings and totals, which `data` leaves out. */
export type Table = { name: string; part: string; root: Element; area: Area; data: Area; columns: Element[] };

/** A workbook's parts, each read when it is first needed. */
export class Workbook {
  readonly file: Package;
  readonly main: string;
  readonly root: Element;
  readonly sheets: Sheet[];
  readonly date1904: boolean;
  readonly #worksheets = new Map<Sheet, Worksheet>();
  #strings: string[] | undefined;
  #styles: Style[] | undefined;

  constructor(file: Package) {
    this.file = file;
    if (file.related(ROOT, "officeDocument")[0]?.endsWith(".bin")) {
      const problem = `${file.name} is a binary workbook (.xlsb).`;
      throw new HandoverError({ code: "old-format", problem, fix: "Open it and save it as .xlsx or .xlsm." });
    }
    ({ main: this.main, root: this.root, date1904: this.date1904, sheets: this.sheets } = workbookPartOf(file));
  }

  xml(part: string): Element {
    return this.file.xml(part);
  }

  text(part: string): string {
    return decoded(this.file.bytes(part));
  }

  sheetNamed(name: string): Sheet | undefined {
    return this.sheets.find((sheet) => isSameName(sheet.name, name));
  }

  /** The parts that a part refers to in one way, leaving out those that are missing. */
  related(source: string | undefined, kind: string): string[] {
    return source === undefined ? [] : this.file.related(source, kind).filter((part) => this.file.has(part));
  }

  worksheet(sheet: Sheet): Worksheet {
    const worksheet = this.#worksheets.get(sheet) ?? new Worksheet(this.file, sheet.part ?? "");
    this.#worksheets.set(sheet, worksheet);
    return worksheet;
  }

  /** The sheets that have a part. */
  worksheets(): [Sheet, Worksheet][] {
    return this.sheets.filter(({ part }) => part).map((sheet) => [sheet, this.worksheet(sheet)]);
  }

  definedNames(): { name: string; element: Element; sheet: Sheet | undefined }[] {
    return children(child(this.root, "definedNames"), "definedName").map((element) => ({
      element,
      name: attribute(element, "name") ?? "",
      sheet: this.sheets[numberAttribute(element, "localSheetId") ?? -1],
    }));
  }

  tablesOn(sheet: Sheet): Table[] {
    return this.related(sheet.part, "table").flatMap((part) => {
      const root = this.xml(part);
      const area = parseArea(attribute(root, "ref") ?? "");
      if (!area) return [];
      const top = area.rows[0] + (numberAttribute(root, "headerRowCount") ?? 1);
      const data: Area = { ...area, rows: [top, area.rows[1] - (numberAttribute(root, "totalsRowCount") ?? 0)] };
      const name = attribute(root, "displayName") ?? attribute(root, "name") ?? "";
      return { name, part, root, area, data, columns: children(child(root, "tableColumns"), "tableColumn") };
    });
  }

  chartsOn(sheet: Sheet): string[] {
    return this.related(sheet.part, "drawing").flatMap((drawing) =>
      ["chart", "chartEx"].flatMap((kind) => this.related(drawing, kind)),
    );
  }

  /** Where its pivot tables stand, without their filters. */
  pivotsOn(sheet: Sheet): { name: string; location: Element; area: Area }[] {
    return this.related(sheet.part, "pivotTable").flatMap((part) => {
      const location = child(this.xml(part), "location");
      const area = parseArea(attribute(location, "ref") ?? "");
      return location && area ? { name: attribute(this.xml(part), "name") ?? "", location, area } : [];
    });
  }

  styleOf(style: string | undefined): Style | undefined {
    const [part] = this.#styles ? [] : this.related(this.main, "styles");
    this.#styles ??= stylesOf(part ? this.xml(part) : undefined, { date1904: this.date1904 });
    return this.#styles[Number(style ?? 0)];
  }

  /** Has the styles read again, after one was added. */
  forgetStyles(): void {
    this.#styles = undefined;
  }

  /** What was typed, or a formula's stored result. */
  valueOf(cell: Cell | undefined): Value | null {
    if (cell?.type === "inlineStr" && cell.rest) return stringOf(cell.rest);
    if (cell?.stored === undefined) return null;
    const text = textOf(cell.stored);
    if (cell.type === "str" || cell.type === "inlineStr") return unescapedExactly(text);
    if (text.trim() === "") return null;
    if (cell.type === "s") return this.#sharedStrings()[Number(text)] ?? "";
    if (cell.type === "b") return text === "1" || text === "true";
    if (cell.type === "e") return { error: text };
    if (cell.type === "d") return serialOf(text, this.date1904) ?? text;
    return Number.isFinite(Number(text)) ? Number(text) : text;
  }

  /** A value under a style's number format. One that the format hides is shown all the same. */
  shown(value: Value | null, style: string | undefined): string {
    if (typeof value === "number") return this.styleOf(style)?.format?.(value).shown || general(value).shown;
    if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
    return isErrorValue(value) ? value.error : (value ?? "");
  }

  /** What a change tells of a cell: its formula, or else its value. Text that reads as a formula has an apostrophe. */
  contentOf(cell: Cell | undefined): string {
    if (cell?.formula) return isArray(cell.formula) ? `{=${cell.formula.text}}` : `=${cell.formula.text}`;
    return this.shown(this.valueOf(cell), cell?.style).replace(/^\{?=/, "'$&");
  }

  /** The places in the list of shared strings that some cell shows. */
  shownStrings(): Set<number> {
    const shown = new Set<number>();
    for (const [, { rows }] of this.worksheets())
      for (const [cell] of cellsIn(rows)) if (cell.type === "s") shown.add(Number(cell.stored));
    return shown;
  }

  #sharedStrings(): string[] {
    this.#strings ??= this.related(this.main, "sharedStrings").flatMap((part) =>
      [...this.text(part).matchAll(SHARED_STRING)].map(([, , text = ""]) => stringOf(text)),
    );
    return this.#strings;
  }
}

export function columnNameOf(column: Element | undefined): string {
  return unescapedExactly(attribute(column, "name") ?? "");
}
