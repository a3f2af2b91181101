import { addressOf, type Position } from "../../../../formats/calc/book.ts";
import { columnIndex } from "../../../../formats/column-letters.ts";
import { attribute, child, children, type Element, numberAttribute } from "../../../../formats/ooxml/xml.ts";
import type { ShownCell } from "../../addresses/slides/chart-cells.ts";
import { refusal } from "../refusal.ts";
import { addElement, escapedExactly } from "../sheets/elements.ts";

const XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace";

export function cellElementAt(sheet: Element, position: Position): Element | undefined {
  const row = children(child(sheet, "sheetData")).find((one) => numberAttribute(one, "r") === position.row + 1);
  return children(row).find((cell) => attribute(cell, "r") === addressOf(position));
}

/** Text is stored in the cell itself, and never becomes a formula. A cell without a style takes that of `model`. */
export function writeCell(sheet: Element, shown: ShownCell, model: Element | undefined): void {
  const { text, isNumber } = shown;
  if (text === "" && !cellElementAt(sheet, shown)) return;
  const row = placed(child(sheet, "sheetData") ?? sheet, "row", String(shown.row + 1), Number);
  const cell = placed(row, "c", addressOf(shown), (address) => columnIndex(address.replace(/\d/g, "")));
  row.removeAttribute("spans");
  while (cell.firstChild) cell.removeChild(cell.firstChild);
  for (const name of ["t", "cm", "vm"]) cell.removeAttribute(name);
  const style = attribute(cell, "s") ?? attribute(model, "s");
  if (style) cell.setAttribute("s", style);
  if (text === "") return;
  if (isNumber) addElement(cell, "v").textContent = text;
  else {
    const value = addElement(addElement(cell, "is"), "t");
    value.textContent = escapedExactly(text);
    value.setAttributeNS(XML_NAMESPACE, "xml:space", "preserve");
    cell.setAttribute("t", "inlineStr");
  }
}

/** Finds a row or a cell, or makes it in its place among the others. */
function placed(parent: Element, name: string, address: string, rank: (address: string) => number): Element {
  const peers = children(parent, name);
  if (peers.some((peer) => !peer.hasAttribute("r"))) {
    throw refusal(
      "The chart's workbook does not number its rows and cells.",
      "Leave the chart as it is, and tell the user the new figures.",
    );
  }
  const next = peers.find((peer) => rank(attribute(peer, "r") ?? "") >= rank(address));
  if (next && attribute(next, "r") === address) return next;
  return addElement(parent, name, { r: address }, next);
}
