import { strToU8, zipSync } from "fflate";
import { columnLetters } from "../../src/formats/column-letters.ts";

export const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
export const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

export const escaped = (text) => String(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A cell under a format: its code, or the number of a built-in one. */
export const shownAs = (value, format, more = {}) => ({ value, format, ...more });

/**
 * A workbook from sheets by name. A sheet is its rows, or `{ rows, merges, hiddenRows, hiddenColumns, state }`, with
 * `cells` or `after` for XML of its own and `related` for parts as `[kind, path, content, type]`.
 * A cell is a value, `shownAs(…)`, or `{ xml, type }`.
 */
export function workbookOf(sheets, { properties = "", related = [], styles = "", change = (xml) => xml } = {}) {
  const looks = [{ format: 0 }];
  const parts = {};
  const types = [];
  const relate = (source, entries) => {
    const written = entries.map(([kind, path, content, type], at) => {
      if (content !== undefined) parts[path] = content;
      if (type) types.push(`<Override PartName="/${path}" ContentType="${type}"/>`);
      const target = path.includes("://") ? `Target="${path}" TargetMode="External"` : `Target="/${path}"`;
      return `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${kind}" ${target}/>`;
    });
    parts[source.replace(/[^/]*$/, "_rels/$&.rels")] =
      `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${written.join("")}</Relationships>`;
  };
  const all = Object.entries(sheets).map(([name, sheet], at) => ({
    name,
    path: `xl/worksheets/sheet${at + 1}.xml`,
    ...(Array.isArray(sheet) ? { rows: sheet } : sheet),
  }));
  for (const sheet of all) {
    parts[sheet.path] = sheetXml(sheet, looks);
    relate(sheet.path, sheet.related ?? []);
    for (const [source, entries] of Object.entries(sheet.further ?? {})) relate(source, entries);
  }
  const listed = all.map(
    ({ name, state = "visible" }, at) =>
      `<sheet name="${escaped(name)}" sheetId="${at + 1}" state="${state}" r:id="rId${at + 1}"/>`,
  );
  relate("xl/workbook.xml", [
    ...all.map(({ path }) => ["worksheet", path]),
    ["styles", "xl/styles.xml", stylesXml(looks, styles)],
    ...related,
  ]);
  const workbook = `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><workbookPr ${properties}/><sheets>${listed.join("")}</sheets></workbook>`;
  relate("", [
    [
      "officeDocument",
      "xl/workbook.xml",
      workbook,
      "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml",
    ],
  ]);
  parts["[Content_Types].xml"] =
    `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default Extension="xml" ContentType="application/xml"/><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${types.join("")}</Types>`;
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(change(xml, path))]))),
  );
}

function sheetXml({ rows = [], cells, merges = [], hiddenRows = [], hiddenColumns = [], after = "" }, looks) {
  const columns = hiddenColumns.map((column) => `<col min="${column}" max="${column}" hidden="1"/>`).join("");
  const written = rows.map((row, at) => {
    const content = row.map((cell, column) => cellXml(cell, `${columnLetters(column)}${at + 1}`, looks));
    return `<row r="${at + 1}" hidden="${hiddenRows.includes(at + 1)}">${content.join("")}</row>`;
  });
  const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join("");
  return `<worksheet xmlns="${MAIN}" xmlns:r="${RELATIONS}">${columns && `<cols>${columns}</cols>`}<sheetData>${cells ?? written.join("")}</sheetData>${merged && `<mergeCells>${merged}</mergeCells>`}${after}</worksheet>`;
}

function cellXml(cell, address, looks) {
  if (cell === null) return "";
  const { value, format = 0, struck, xml, type = "n" } = typeof cell === "object" ? cell : { value: cell };
  let style = looks.findIndex((look) => look.format === format && look.struck === struck);
  if (style < 0) style = looks.push({ format, struck }) - 1;
  if (typeof value === "string")
    return `<c r="${address}" s="${style}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
  return `<c r="${address}" s="${style}" t="${type}">${xml ?? `<v>${value}</v>`}</c>`;
}

function stylesXml(looks, more) {
  const idOf = ({ format }, at) => (typeof format === "number" ? format : 164 + at);
  const codes = looks.map((look, at) =>
    typeof look.format === "string"
      ? `<numFmt numFmtId="${idOf(look, at)}" formatCode="${escaped(look.format)}"/>`
      : "",
  );
  const styles = looks.map((look, at) => `<xf numFmtId="${idOf(look, at)}" fontId="${look.struck ? 1 : 0}"/>`);
  return `<styleSheet xmlns="${MAIN}"><numFmts>${codes.join("")}</numFmts><fonts><font/><font><strike/></font></fonts><cellXfs>${styles.join("")}</cellXfs>${more}</styleSheet>`;
}
