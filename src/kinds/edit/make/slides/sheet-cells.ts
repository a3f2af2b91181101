import { addressOf, type Position } from "../../../../formats/calc/book.ts";
import { columnIndex } from "../../../../formats/column-letters.ts";
import { attribute, child, children, type Element, numberAttribute } from "../../../../formats/ooxml/xml.ts";
import type { ShownCell } from "../../addresses/slides/chart-cells.ts";
import { refusal } from "./deck.ts";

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
  const value = elementLike(sheet, isNumber ? "v" : "t");
  value.textContent = isNumber ? text : escapedForExcel(text);
  if (isNumber) cell.appendChild(value);
  else {
    value.setAttributeNS(XML_NAMESPACE, "xml:space", "preserve");
    cell.setAttribute("t", "inlineStr");
    cell.appendChild(elementLike(sheet, "is")).appendChild(value);
  }
}

/** Excel reads _x0041_ as an escape for "A". */
export function escapedForExcel(text: string): string {
  return text.replace(/_(?=x[0-9a-f]{4}_)/gi, "_x005F_");
}

/** A new element in the namespace of `kin`, under its prefix. */
export function elementLike(kin: Element, name: string): Element {
  return kin.ownerDocument?.createElementNS(kin.namespaceURI, kin.prefix ? `${kin.prefix}:${name}` : name) as Element;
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
  const element = elementLike(parent, name);
  element.setAttribute("r", address);
  parent.insertBefore(element, next ?? null);
  return element;
}
