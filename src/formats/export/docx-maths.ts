import { ImportedXmlComponent, type IRunOptions, type ParagraphChild } from "docx";
import type { Equation } from "../../core/marks.ts";
import { MATHS_FONT, ommlOf } from "../maths/omml.ts";
import { children, type Element, parseXml, xml } from "../ooxml/xml.ts";

const NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";

/** An equation as one of Word's own equations. Nothing, if its TeX cannot be set, or if it is struck: not every program would show that. */
export function equationRun(equation: Equation, { size, strike }: IRunOptions): ParagraphChild | undefined {
  if (strike) return undefined;
  const markup = ommlOf(equation)?.markup(
    () => xml`<w:rPr>
      <w:rFonts w:ascii="${MATHS_FONT}" w:hAnsi="${MATHS_FONT}"/>${size && xml`<w:sz w:val="${size}"/>`}
    </w:rPr>`,
  );
  const [element] = markup ? children(parseXml(xml`<w:p xmlns:w="${NAMESPACE}">${markup}</w:p>`.source)) : [];
  return element && (componentOf(element) as unknown as ParagraphChild);
}

function componentOf(element: Element): ImportedXmlComponent {
  const attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  const component = new ImportedXmlComponent(element.tagName, attributes);
  if (element.localName === "t") component.push(element.textContent ?? "");
  for (const inner of children(element)) component.push(componentOf(inner));
  return component;
}
