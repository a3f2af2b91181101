import { widthOf } from "../../core/chart-plan/text.ts";
import { columnLetters } from "../column-letters.ts";
import { Package, RELATIONSHIPS, ROOT } from "./package.ts";
import { type Markup, xml } from "./xml.ts";

const NAMESPACE = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";
export const XLSX_TYPE = `${TYPE}.sheet`;
const WORKBOOK = "xl/workbook.xml";
/** Styles that every workbook has, by their place in its list. Those of number formats follow. */
const STYLES = { text: 1, heading: 2, numberHeading: 3, remark: 4 };
const FIRST_OWN_FORMAT = 164;
/** Columns are measured in characters. */
const WIDEST = 60;
const PIXELS_PER_CHARACTER = 6.4;
const TYPE_IN_PIXELS = 12;

/** Text, or a number with Excel's code for how it is shown, if any. Text never becomes a formula. */
export type SheetCell = { value: number; format?: string; formula?: string; written: string } | StruckText | string;
type StruckText = { spans: { text: string; struck?: boolean }[]; written: string };
export type Worksheet = { name: string; rows: SheetCell[][]; header: number | null; remarks: SheetCell[] };

export function writeXlsx(sheets: Worksheet[]): Uint8Array {
  const file = new Package("The workbook");
  const formats = new Map<string, number>();
  const names = new Set<string>();
  const entries = sheets.map((sheet, index) => {
    const part = `xl/worksheets/sheet${index + 1}.xml`;
    file.write(part, sheetMarkup(sheet, formats), `${TYPE}.worksheet+xml`);
    return xml`<sheet name="${allowedName(sheet.name, names)}" sheetId="${index + 1}" r:id="${file.relate(WORKBOOK, "worksheet", part)}"/>`;
  });
  const workbook = xml`<workbook xmlns="${NAMESPACE}" xmlns:r="${RELATIONSHIPS}"><bookViews><workbookView/></bookViews><sheets>${entries}</sheets></workbook>`;
  file.write(WORKBOOK, workbook, `${XLSX_TYPE}.main+xml`);
  file.write("xl/styles.xml", stylesMarkup([...formats.keys()]), `${TYPE}.styles+xml`);
  file.relate(WORKBOOK, "styles", "xl/styles.xml");
  file.relate(ROOT, "officeDocument", WORKBOOK);
  return file.toBytes();
}

function sheetMarkup({ rows, header, remarks }: Worksheet, formats: Map<string, number>): Markup {
  const widths: number[] = [];
  const numeric = new Set<number>();
  for (const cells of rows.slice(header ?? 0)) {
    for (const [column, cell] of cells.entries()) {
      const shown = typeof cell === "string" ? cell.slice(0, 70) : cell.written;
      widths[column] = Math.max(
        widths[column] ?? 10,
        Math.min(WIDEST, Math.ceil(widthOf(shown, TYPE_IN_PIXELS) / PIXELS_PER_CHARACTER) + 4),
      );
      if (isNumber(cell)) numeric.add(column);
    }
  }
  const styleOf = (cell: SheetCell, row: number, column: number) => {
    if (row >= rows.length || row < (header ?? 0)) return STYLES.remark;
    if (row === header) return numeric.has(column) ? STYLES.numberHeading : STYLES.heading;
    if (!isNumber(cell)) return STYLES.text;
    if (!cell.format) return undefined;
    if (!formats.has(cell.format)) formats.set(cell.format, STYLES.remark + 1 + formats.size);
    return formats.get(cell.format);
  };
  const lines = [...rows, [], ...remarks.map((remark) => [remark])].map((cells, row) => {
    const written = cells.map((cell, column) => {
      const style = styleOf(cell, row, column);
      const place = xml`r="${columnLetters(column)}${row + 1}"${style !== undefined && xml` s="${style}"`}`;
      if (isNumber(cell))
        return xml`<c ${place}>${cell.formula && xml`<f>${cell.formula}</f>`}<v>${cell.value}</v></c>`;
      return cell
        ? xml`<c ${place} t="inlineStr"><is>${textMarkup(cell, row === header)}</is></c>`
        : xml`<c ${place}/>`;
    });
    const isRemark = row >= rows.length || row < (header ?? 0);
    return xml`<row r="${row + 1}"${!isRemark && heightOf(cells)}>${written}</row>`;
  });
  const frozen =
    header !== null &&
    xml`<pane ySplit="${header + 1}" topLeftCell="A${header + 2}" activePane="bottomLeft" state="frozen"/>`;
  return xml`<worksheet xmlns="${NAMESPACE}">
    <sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>
    <sheetViews><sheetView workbookViewId="0">${frozen}</sheetView></sheetViews>
    <cols>${widths.map((width, index) => xml`<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`)}</cols>
    <sheetData>${lines}</sheetData>
    <pageSetup fitToHeight="0"/>
  </worksheet>`;
}

const isNumber = (cell: SheetCell) => typeof cell !== "string" && "value" in cell;

/** A run states its whole font, and takes nothing from its cell. */
function textMarkup(cell: StruckText | string, isHeading: boolean): Markup {
  // Excel reads _x0041_ as an escape for "A".
  const words = (text: string) => xml`<t xml:space="preserve">${text.replace(/_(?=x[0-9a-f]{4}_)/gi, "_x005F_")}</t>`;
  if (typeof cell === "string") return words(cell);
  const runs = cell.spans.map(
    ({ text, struck }) =>
      text &&
      xml`<r><rPr>${isHeading && xml`<b/>`}${struck && xml`<strike/>`}<sz val="11"/><color rgb="${isHeading ? "FFFFFFFF" : "FF000000"}"/><rFont val="Calibri"/></rPr>${words(text)}</r>`,
  );
  return xml`${runs}`;
}

/** Not every program makes a row taller for text that wraps. Excel's tallest is 409 points. */
function heightOf(cells: SheetCell[]): Markup | false {
  const linesOf = (line: string) => Math.ceil(widthOf(line, TYPE_IN_PIXELS) / PIXELS_PER_CHARACTER / (WIDEST - 4));
  const texts = cells.map((cell) => (typeof cell === "string" ? cell : cell.written));
  const lines = Math.max(0, ...texts.map((text) => text.split("\n").reduce((sum, line) => sum + linesOf(line), 0)));
  return lines > 1 && xml` ht="${Math.min(409, lines * 15)}" customHeight="1"`;
}

function stylesMarkup(formats: string[]): Markup {
  const font = (colour: string, bold = false) =>
    xml`<font>${bold && xml`<b/>`}<sz val="11"/><color rgb="FF${colour}"/><name val="Calibri"/></font>`;
  const heading = (side: string) =>
    xml`<xf numFmtId="0" fontId="1" fillId="2" borderId="0" applyAlignment="1"><alignment horizontal="${side}" wrapText="1" indent="${side === "left" ? 1 : 0}"/></xf>`;
  const codes = formats.map(
    (code, index) => xml`<numFmt numFmtId="${FIRST_OWN_FORMAT + index}" formatCode="${code}"/>`,
  );
  return xml`<styleSheet xmlns="${NAMESPACE}">
    ${codes.length > 0 && xml`<numFmts>${codes}</numFmts>`}
    <fonts>${font("000000")}${font("FFFFFF", true)}${font("5A6572")}</fonts>
    <fills>
      <fill><patternFill patternType="none"/></fill>
      <fill><patternFill patternType="gray125"/></fill>
      <fill><patternFill patternType="solid"><fgColor rgb="FF1F4E86"/></patternFill></fill>
    </fills>
    <borders><border/></borders>
    <cellStyleXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
    <cellXfs>
      <xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>
      <xf numFmtId="0" fontId="0" fillId="0" borderId="0" quotePrefix="1" applyAlignment="1"><alignment horizontal="left" vertical="top" wrapText="1" indent="1"/></xf>
      ${heading("left")}${heading("right")}
      <xf numFmtId="0" fontId="2" fillId="0" borderId="0" quotePrefix="1"/>
      ${formats.map((_, index) => xml`<xf numFmtId="${FIRST_OWN_FORMAT + index}" fontId="0" fillId="0" borderId="0" applyNumberFormat="1" applyAlignment="1"><alignment vertical="top"/></xf>`)}
    </cellXfs>
  </styleSheet>`;
}

/** At most 31 characters, without those that Excel forbids, and unlike any other. */
function allowedName(wanted: string, taken: Set<string>): string {
  const plain = wanted.replace(/[\\/?*[\]:'\s]+/g, " ").trim();
  const base = (plain.length > 28 ? plain.slice(0, 28).replace(/ \S*$|[\ud800-\udbff]$/, "") : plain) || "Table";
  let name = base;
  for (let count = 2; taken.has(name.toLowerCase()) || /^history$/i.test(name); count++) name = `${base} ${count}`;
  taken.add(name.toLowerCase());
  return name;
}
