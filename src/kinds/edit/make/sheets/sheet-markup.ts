import { child, Markup, markupOf, xml } from "../../../../formats/ooxml/xml.ts";
import { areaAt, cellName, rangeName } from "../../addresses/sheets/areas.ts";
import { type Cell, extentOf, type Formula } from "../../addresses/sheets/sheet-data.ts";
import type { Worksheet } from "../../addresses/sheets/worksheet.ts";
import { escapedExactly } from "./elements.ts";

/** A sheet's whole part. `split` has the numbers of the shared formulas that each cell must now hold by itself. */
export function sheetMarkup({ root, rows }: Worksheet, split: Set<string | undefined>): Markup {
  child(root, "dimension")?.setAttribute("ref", rangeName(extentOf(rows) ?? areaAt({ rows: 0, columns: 0 })));
  const prefix = root.prefix ? `${root.prefix}:` : "";
  const element = (name: string, attributes: Record<string, string | undefined>, content = "") => {
    let tag = `<${prefix}${name}`;
    for (const key in attributes) if (attributes[key] !== undefined) tag += ` ${key}="${attributes[key]}"`;
    return content ? `${tag}>${content}</${prefix}${name}>` : `${tag}/>`;
  };
  const formulaMarkup = ({ text, attributes, written }: Formula) => {
    const { t, si, ref: _ref, ...others } = attributes;
    const isSplit = t === "shared" && split.has(si);
    if (written && !isSplit) return written;
    return element("f", isSplit ? others : attributes, xml`${escapedExactly(text)}`.source);
  };
  const contentOf = ({ formula, stored, storedAttributes = {}, rest = "" }: Cell) =>
    (formula ? formulaMarkup(formula) : "") +
    (stored === undefined ? "" : element("v", storedAttributes, stored)) +
    rest;
  const lines = rows.flatMap((row, index) => {
    if (!row) return [];
    const cells = row.cells.map((cell, columns) => {
      const r = cellName({ rows: index, columns });
      return cell ? element("c", { r, s: cell.style, t: cell.type, ...cell.attributes }, contentOf(cell)) : "";
    });
    return element("row", { r: String(index + 1), ...row.attributes }, cells.join("") + (row.rest ?? ""));
  });
  const data = () => element("sheetData", {}, lines.join(""));
  return new Markup(markupOf(root).source.replace(/<(?:\w+:)?sheetData\s*\/>/, data));
}
