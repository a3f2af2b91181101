import { readBook } from "../../src/formats/calc/read.ts";
import { escaped, MAIN, workbookOf } from "./workbooks.ts";

/** A cell with a formula, and with its stored result if one is given. An error is stored as `{ error }`. */
export function f(formula, stored?, { attributes = "", format = 0 } = {}) {
  const type = stored?.error ? "e" : ({ string: "str", boolean: "b" }[typeof stored] ?? "n");
  const value =
    stored === undefined ? "" : `<v>${escaped(stored.error ?? (type === "b" ? Number(stored) : stored))}</v>`;
  return { type, format, xml: `<f ${attributes}>${escaped(formula)}</f>${value}` };
}

/** A sheet's `related` entry for a table. */
export function tableOf(name, ref, columns, attributes = "") {
  const listed = columns.map((column, at) => `<tableColumn id="${at + 1}" name="${escaped(column)}"/>`).join("");
  const xml = `<table xmlns="${MAIN}" id="1" name="${name}" displayName="${name}" ref="${ref}" ${attributes}><tableColumns>${listed}</tableColumns></table>`;
  return [
    "table",
    `xl/tables/${name}.xml`,
    xml,
    "application/vnd.openxmlformats-officedocument.spreadsheetml.table+xml",
  ];
}

/** `workbookOf` with defined names, where "rate@1" is the second sheet's own, and with the attributes of `calcPr`. */
export function modelOf(sheets, { names = {}, settings = "", change = (xml) => xml, ...more } = {}) {
  const defined = Object.entries(names).map(([written, formula]) => {
    const [name, sheet] = written.split("@");
    return `<definedName name="${name}"${sheet ? ` localSheetId="${sheet}"` : ""}>${escaped(formula)}</definedName>`;
  });
  const added = `${defined.length > 0 ? `<definedNames>${defined.join("")}</definedNames>` : ""}<calcPr ${settings}/>`;
  return workbookOf(sheets, { ...more, change: (xml) => change(xml.replace("</sheets>", () => `</sheets>${added}`)) });
}

export const bookOf = (sheets, more?) => readBook("a.xlsx", modelOf(sheets, more));
