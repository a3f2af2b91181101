import { columnLetters } from "../../column-letters.ts";
import { RELATIONSHIPS } from "../package.ts";
import { type Markup, xml } from "../xml.ts";
import { type Cell, NAMESPACE, type Sheet } from "./model.ts";
import type { Styles } from "./styles.ts";

const A4 = 9;
/** Excel refuses a footer of more than 255 characters, its codes included. */
const LONGEST_FOOTER = 100;

/** `drawing` is the id of the relationship to its charts. */
export function sheetMarkup(sheet: Sheet, styles: Styles, drawing?: string): Markup {
  const { rows, widths, hidesGrid, merged = [], choices = [], alerts = [] } = sheet;
  const lines = rows.map(({ cells, height }, row) => {
    const written = cells.map((cell, column) => cell && cellMarkup(cell, `${columnLetters(column)}${row + 1}`, styles));
    return xml`<row r="${row + 1}"${height !== undefined && xml` ht="${height}" customHeight="1"`}>${written}</row>`;
  });
  const columns = widths.map(
    (width, at) => xml`<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`,
  );
  const rules = alerts.map(
    (alert, at) =>
      xml`<conditionalFormatting sqref="${alert.cells}"><cfRule type="expression" dxfId="${styles.ofAlert(alert)}" priority="${at + 1}"><formula>${alert.when}</formula></cfRule></conditionalFormatting>`,
  );
  const lists = choices.map(
    ({ cells, from }) =>
      xml`<dataValidation type="list" showErrorMessage="1" sqref="${cells}"><formula1>${from}</formula1></dataValidation>`,
  );
  const merges = merged.map((cells) => xml`<mergeCell ref="${cells}"/>`);
  const group = (name: string, all: Markup[]) => all.length > 0 && xml`<${name}>${all}</${name}>`;
  return xml`<worksheet xmlns="${NAMESPACE}" xmlns:r="${RELATIONSHIPS}">
    <sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>
    <sheetViews><sheetView${hidesGrid && xml` showGridLines="0"`} workbookViewId="0">${paneMarkup(sheet)}</sheetView></sheetViews>
    ${group("cols", columns)}<sheetData>${lines}</sheetData>${group("mergeCells", merges)}${rules}${group("dataValidations", lists)}
    ${printMarkup(sheet)}${drawing && xml`<drawing r:id="${drawing}"/>`}
  </worksheet>`;
}

function cellMarkup({ value, formula, style = {} }: Cell, address: string, styles: Styles): Markup {
  const isText = !formula && (typeof value === "string" || typeof value === "object");
  const place = xml`r="${address}" s="${styles.ofCell(style, isText)}"`;
  const working = formula && xml`<f>${formula}</f>`;
  if (value === undefined || (value === "" && isText)) return xml`<c ${place}>${working}</c>`;
  if (typeof value === "number") return xml`<c ${place}>${working}<v>${value}</v></c>`;
  if (typeof value === "boolean") return xml`<c ${place} t="b">${working}<v>${Number(value)}</v></c>`;
  if (typeof value === "string" && formula) return xml`<c ${place} t="str">${working}<v>${literal(value)}</v></c>`;
  const words = (text: string) => xml`<t xml:space="preserve">${literal(text)}</t>`;
  // A run states its whole font, and takes nothing from its cell.
  const text =
    typeof value === "string"
      ? words(value)
      : value.spans.map(
          ({ text, struck }) => text && xml`<r><rPr>${styles.letters(style, "rFont", struck)}</rPr>${words(text)}</r>`,
        );
  return xml`<c ${place} t="inlineStr"><is>${text}</is></c>`;
}

/** Excel reads _x0041_ as an escape for "A". */
const literal = (text: string) => text.replace(/_(?=x[0-9a-f]{4}_)/gi, "_x005F_");

function paneMarkup({ frozen }: Sheet): Markup | undefined {
  if (!frozen) return undefined;
  const { rows, columns } = frozen;
  return xml`<pane${columns > 0 && xml` xSplit="${columns}"`} ySplit="${rows}" topLeftCell="${columnLetters(columns)}${rows + 1}" activePane="${columns > 0 ? "bottomRight" : "bottomLeft"}" state="frozen"/>`;
}

function printMarkup({ print }: Sheet): Markup {
  if (!print) return xml`<pageSetup fitToHeight="0"/>`;
  const footer = [...print.footer].slice(0, LONGEST_FOOTER).join("").replaceAll("&", "&&");
  return xml`<pageMargins left="0.6" right="0.6" top="0.7" bottom="0.8" header="0.3" footer="0.4"/>
    <pageSetup paperSize="${A4}" fitToWidth="${print.pagesWide}" fitToHeight="${print.pagesTall ?? 0}" orientation="${print.landscape ? "landscape" : "portrait"}"/>
    <headerFooter><oddFooter>${`&L&8 ${footer}&R&8&P / &N`}</oddFooter></headerFooter>`;
}
