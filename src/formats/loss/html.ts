import { removeHidden } from "../html/hidden.ts";
import { documentOf, isElement } from "../html/parse.ts";
import { htmlOf } from "../html/read.ts";
import { inlineStyles } from "../html/styles.ts";
import { JOINT, type Witness } from "./own-text.ts";

/** Code, choices that were not made, and what is shown only where the thing itself cannot be. */
const NOT_TEXT =
  /^(?:script|style|template|select|datalist|annotation(?:-xml)?|rp|title|desc|metadata|iframe|object|canvas|video|audio|no(?:script|frames|embed))$/;
const WITHIN_A_WORD = /^(?:a|b|i|u|em|strong|span|font|mark|small|big|abbr|time|code|label|ins|bdi|data|q|cite|wbr)$/;

/** Every text node that the page does not hide. */
export const htmlText: Witness = async (name, bytes) => {
  const document = documentOf(name, htmlOf(name, bytes, {}));
  inlineStyles(document);
  removeHidden(document);
  return { stretches: [{ text: textOf(document.body) }] };
};

function textOf(node: Node): string {
  if (!isElement(node)) return node.nodeType === node.TEXT_NODE ? (node.textContent ?? "") : "";
  if (NOT_TEXT.test(node.localName)) return "";
  const gap = WITHIN_A_WORD.test(node.localName) ? JOINT : " ";
  return gap + [...node.childNodes].map(textOf).join("") + gap;
}
