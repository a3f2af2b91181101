import { createRequire } from "node:module";
import type { IContext } from "docx";
import { LRUCache } from "lru-cache";
import type { Equation } from "../../core/marks.ts";
import { causeOf, mathmlOf, tidyTex } from "../../core/mathml.ts";
import { textOfMath } from "../ooxml/math.ts";
import { descendants, type Element, Markup, parseXml, xml } from "../ooxml/xml.ts";
import { withPairedBrackets } from "./brackets.ts";

export const MATHS_FONT = "Cambria Math";
export const MATHS_NAMESPACE = xml`xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"`;
const STRUCTURE =
  /^m:(?:acc|bar|box|borderBox|d|eqArr|f|func|groupChr|limLow|limUpp|m|nary|phant|rad|sPre|sSub|sSup|sSubSup)$/;

/** XML as the docx library holds it: an element's name, with its attributes and children. */
type Tree = string | { [name: string]: Tree | Tree[] };

/** An equation of Word and PowerPoint. */
export type Omml = {
  element: Element;
  /** On one line, as the readers of Office files give it. */
  text: string;
  /** `look` is the properties of its letters and lines, which each of the two programs states in its own way. */
  markup(look: (isItalic: boolean) => Markup): Markup;
};

/** Fitting a slide asks for each equation at every size. */
const known = new LRUCache<string, Omml | string>({ max: 2000 });

/** Nothing, if the TeX cannot be set in Office. `officeFaultOf` then says why. */
export function ommlOf(equation: Equation): Omml | undefined {
  const result = converted(equation);
  return typeof result === "string" ? undefined : result;
}

export function officeFaultOf(equation: Equation): string | undefined {
  const result = converted(equation);
  return typeof result === "string" ? result : undefined;
}

function converted(equation: Equation): Omml | string {
  const key = `${equation.display}${equation.tex}`;
  let result = known.get(key);
  try {
    result ??= convert(equation);
  } catch (error) {
    result = causeOf(error);
  }
  known.set(key, result);
  return result;
}

function convert(equation: Equation): Omml {
  const printed = mathmlOf(equation);
  // Loaded only now: the library is large, and few files have an equation.
  const { latexToMath, Math: Root }: typeof import("docx/math") = createRequire(import.meta.url)("docx/math");
  const tree = new Root({ children: latexToMath(withPairedBrackets(tidyTex(equation.tex))) }).prepForXml({
    stack: [],
  } as unknown as IContext);
  const markup: Omml["markup"] = (look) => {
    const inner = membersOf(tree?.["m:oMath"]).map((member) => markupOf(member, look));
    return equation.display
      ? xml`<m:oMathPara ${MATHS_NAMESPACE}><m:oMathParaPr><m:jc m:val="centerGroup"/></m:oMathParaPr><m:oMath>${inner}</m:oMath></m:oMathPara>`
      : xml`<m:oMath ${MATHS_NAMESPACE}>${inner}</m:oMath>`;
  };
  const element = parseXml(markup(() => xml``).source);
  const stored = descendants(element, "t").map(({ textContent }) => textContent);
  // The two libraries read the TeX apart, so each is a check on the other.
  if (digitsOf(stored.join("")) !== digitsOf(printed.replace(/<[^>]*>|&#?\w+;/g, "")))
    throw new Error("Office would show other figures than were written");
  const text = textOfMath(element);
  if (!text) throw new Error("It shows nothing");
  return { element, text, markup };
}

const digitsOf = (text: string) => (text.normalize("NFKC").match(/\d/g) ?? []).sort().join("");
const membersOf = (content: Tree | Tree[] | undefined) => [content ?? []].flat();
const nameOf = (tree: Tree | undefined) => (typeof tree === "object" ? (Object.keys(tree)[0] ?? "") : "");

function markupOf(tree: Tree, look: (isItalic: boolean) => Markup): Markup {
  if (typeof tree === "string") return xml`${tree}`;
  const name = nameOf(tree);
  if (name === "" || name === "_attr") return xml``;
  const members = membersOf(tree[name]);
  const attributes = members
    .flatMap((member) => (typeof member === "object" ? Object.entries(member._attr ?? {}) : []))
    .map(([key, value]) => value !== undefined && xml` ${new Markup(key)}="${String(value)}"`);
  const inner = members.map((member) => markupOf(member, look));
  if (name === "m:r") inner.splice(-1, 0, look(!/<m:nor|m:val="[pb]"/.test(inner[0]?.source ?? "")));
  if (STRUCTURE.test(name) && nameOf(members[0]) !== `${name}Pr`) inner.unshift(markupOf({ [`${name}Pr`]: [] }, look));
  if (STRUCTURE.test(name.replace(/Pr$/, "")) && name.endsWith("Pr"))
    inner.push(xml`<m:ctrlPr>${look(true)}</m:ctrlPr>`);
  return xml`<${name}${attributes}>${inner}</${name}>`;
}
