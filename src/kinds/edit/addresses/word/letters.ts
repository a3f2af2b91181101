import { lettersOf } from "../../../../formats/ooxml/symbol-fonts.ts";
import { type Element, localAttribute } from "../../../../formats/ooxml/xml.ts";

const SIGNS = new Map([
  ["tab", "\t"],
  ["ptab", "\t"],
  ["br", "\n"],
  ["cr", "\n"],
  ["noBreakHyphen", "\u2011"],
]);

/** What a child of a run adds to its paragraph's text, in which places are counted. Pictures and marks add nothing. */
export function lettersIn(element: Element): string {
  const name = element.localName ?? "";
  if (name === "t" || name === "delText") return wordsIn(element).replace(/[\r\n]/g, " ");
  if (name === "br" && (localAttribute(element, "type") ?? "textWrapping") !== "textWrapping") return "";
  if (name !== "sym") return SIGNS.get(name) ?? "";
  const code = Number.parseInt(localAttribute(element, "char") ?? "", 16);
  return lettersOf(String.fromCharCode(code), localAttribute(element, "font"));
}

/** Word drops the spaces at either end of a text, unless it is told to keep them. */
export function wordsIn(text: Element): string {
  const space = text.getAttribute("xml:space") ?? text.ownerDocument?.documentElement?.getAttribute("xml:space");
  const words = text.textContent ?? "";
  return space === "preserve" ? words : words.replace(/^[ \t\r\n]+|(?<![ \t\r\n])[ \t\r\n]+$/g, "");
}

/** The text of a row, from that of each paragraph in each cell. */
export function textOfCells(cells: string[][]): string {
  return cells.map((paragraphs) => paragraphs.join("\n")).join(" | ");
}
