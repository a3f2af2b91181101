import { ImportedXmlComponent, type IRunOptions, type ParagraphChild } from "docx";
import type { Equation } from "../../core/marks.ts";
import { MATHS_FONT, MATHS_NAMESPACE, ommlOf } from "../maths/omml.ts";
import { child, children, descendants, type Element, type Markup, parseXml, xml } from "../ooxml/xml.ts";

const NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
const ROWS = /^(?:oMath|e|num|den|sub|sup|lim)$/;
const NEEDS_OPERAND = /[=<>≠≤≥≈≡∼∝∈⊂→⇒⇔×÷⋅*∗∘/]/;

/** An equation as one of Word's own equations. Nothing, if its TeX cannot be set, or if it is struck: not every program would show that. */
export function equationRun(equation: Equation, { size, strike }: IRunOptions): ParagraphChild | undefined {
  if (strike) return undefined;
  const markup = ommlOf(equation)?.markup(
    () => xml`<w:rPr>
      <w:rFonts w:ascii="${MATHS_FONT}" w:hAnsi="${MATHS_FONT}"/>${size && xml`<w:sz w:val="${size}"/>`}
    </w:rPr>`,
  );
  const [element] = markup ? children(parseXml(xml`<w:p xmlns:w="${NAMESPACE}">${markup}</w:p>`.source)) : [];
  if (!element) return undefined;
  for (const row of [element, ...descendants(element)]) if (ROWS.test(row.localName ?? "")) suitLibreOffice(row);
  return componentOf(element) as unknown as ParagraphChild;
}

/**
 * LibreOffice, which prints a document on a letterhead, reads an array's ampersand as "and", and shows a sign that lacks
 * an operand as a red question mark. Word can be told the same without either.
 */
function suitLibreOffice(row: Element): void {
  const signOf = (part: Element | undefined) =>
    (part?.localName === "r" && !child(part, "rPr", "nor") && part.textContent) || "";
  const blank = (more?: Markup) =>
    parseXml(xml`<m:r ${MATHS_NAMESPACE}><m:rPr><m:nor/>${more}</m:rPr><m:t>${"\u200b"}</m:t></m:r>`.source);
  const parts = children(row).filter(({ localName }) => !localName?.endsWith("Pr"));
  const [first, last] = [parts[0], parts.at(-1)];
  if (first && NEEDS_OPERAND.test(signOf(first).charAt(0))) row.insertBefore(blank(), first);
  if (
    last &&
    NEEDS_OPERAND.test(
      signOf(last)
        .slice(-1)
        .replace(/[-−+±]/, "="),
    )
  )
    row.insertBefore(blank(), last.nextSibling);
  for (const part of parts)
    if (signOf(part) === "&" && !child(part, "rPr", "lit")) row.replaceChild(blank(xml`<m:aln/>`), part);
}

function componentOf(element: Element): ImportedXmlComponent {
  const attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  const component = new ImportedXmlComponent(element.tagName, attributes);
  if (element.localName === "t") component.push(element.textContent ?? "");
  for (const inner of children(element)) component.push(componentOf(inner));
  return component;
}
