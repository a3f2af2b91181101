import { child, children, descendants, type Element, localAttribute } from "../../../../formats/ooxml/xml.ts";
import { lettersIn } from "../../addresses/word/letters.ts";
import { isNamed, parentOf, put, textElement } from "./elements.ts";

/** One child of a run, or an equation. `at` counts the text before it that is not deleted. */
export type Span = { node: Element; text: string; at: number; isDeleted: boolean };

export function spansOf(paragraph: Element): Span[] {
  const spans: Span[] = [];
  let at = 0;
  const add = (node: Element, text: string, isDeleted: boolean) => {
    spans.push({ node, text, at, isDeleted });
    if (!isDeleted) at += text.length;
  };
  const visit = (parent: Element, isDeleted: boolean): void => {
    for (const element of children(parent)) {
      if (element.localName?.endsWith("Pr") || isNamed(element, "Fallback")) continue;
      if (isNamed(parent, "r")) add(element, lettersIn(element), isDeleted);
      else if (isNamed(element, "oMath", "oMathPara")) add(element, "", isDeleted);
      else visit(element, isDeleted || isNamed(element, "del", "moveFrom"));
    }
  };
  visit(paragraph, false);
  return spans;
}

export function liveSpansOf(paragraph: Element): Span[] {
  return spansOf(paragraph).filter(({ isDeleted }) => !isDeleted);
}

export function textOf(spans: Span[]): string {
  return spans.map(({ text, isDeleted }) => (isDeleted ? "" : text)).join("");
}

export const endOf = ({ at, text, isDeleted }: Span) => (isDeleted ? at : at + text.length);

/** Those that hold some of the text from one offset up to another. */
export function spansBetween(spans: Span[], from: number, to: number): Span[] {
  return spans.filter((span) => span.text && !span.isDeleted && span.at < to && endOf(span) > from);
}

/** Sees to it that no span reaches across any of the offsets. */
export function cutAt(paragraph: Element, ...offsets: number[]): void {
  for (const offset of offsets) {
    const span = liveSpansOf(paragraph).find((one) => one.at < offset && offset < endOf(one));
    if (!span || !isNamed(span.node, "t")) continue;
    const { node, at, text } = span;
    for (const half of [text.slice(0, offset - at), text.slice(offset - at)])
      put(textElement(node, "t", half), "before", node);
    node.parentNode?.removeChild(node);
  }
}

export function runPropertiesOf({ node }: Span): Element | undefined {
  return child(parentOf(node), "rPr");
}

/** The same for a note and for its mark. */
export function noteKeyOf(element: Element): string | undefined {
  const kind = /^(footnote|endnote)(?:Reference)?$/.exec(element.localName ?? "")?.[1];
  return kind && `${kind} ${localAttribute(element, "id")}`;
}

export function holdsTextBox(element: Element): boolean {
  return descendants(element, "txbxContent").length > 0;
}
