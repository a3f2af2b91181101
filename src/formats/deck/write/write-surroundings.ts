import type { Package } from "../../ooxml/package.ts";
import {
  attribute,
  child,
  children,
  descendants,
  type Element,
  type Markup,
  markupOf,
  numberAttribute,
  parseXml,
  remove,
  xml,
} from "../../ooxml/xml.ts";
import { NAMESPACES, positionMarkup } from "../../pptx/markup.ts";
import { type Shape, type Sheet, sheetOf } from "../../pptx/sheet.ts";
import type { Footer } from "../beside/footers.ts";
import { copyDrawn, copyOrnaments, type Lifted } from "../design/drawn-layouts.ts";
import { slideNumberField } from "../design/layout-markup.ts";

/** What PowerPoint writes for a placeholder that its layout lacks. */
const NO_INDEX = "4294967295";

/** What a slide takes over from others. */
export type Surroundings = { drawn: Lifted | undefined; footers: Footer[] };

/** Gives a written slide the background and ornaments that its neighbours draw behind their content, and their footers. */
export function writeSurroundings(deck: Package, part: string, number: number, { drawn, footers }: Surroundings) {
  const slide = sheetOf(deck, part);
  const { root } = slide;
  const tree = child(root, "cSld", "spTree");
  let id = Math.max(...descendants(root, "cNvPr").map((one) => numberAttribute(one, "id") ?? 0));
  const adopted = (markup: Markup) => {
    const element = parseXml(markup.source);
    for (const properties of descendants(element, "cNvPr")) properties.setAttribute("id", `${++id}`);
    return element;
  };
  if (drawn) {
    const { sample, background } = drawn;
    const content = child(tree, "grpSpPr")?.nextSibling ?? null;
    for (const ornament of copyOrnaments(drawn, slide)) tree?.insertBefore(adopted(ornament), content);
    if (background && tree) tree.parentNode?.insertBefore(adopted(copyDrawn(background, sample, slide)), tree);
    const showsMaster = attribute(sample.root, "showMasterSp");
    if (showsMaster) root.setAttribute("showMasterSp", showsMaster);
  }
  for (const { shape: footer, typed } of footers) {
    const copy = adopted(copyDrawn(footer.element, footer.sheet, slide));
    if (footer.placeholder && footer.sheet.parent?.part !== slide.parent?.part) fitToLayout(copy, footer, slide);
    renumber(copy, number, typed);
    tree?.appendChild(copy);
  }
  deck.write(part, markupOf(root));
}

/** Each layout numbers its placeholders itself. Where it has none, the copy states its own place. */
function fitToLayout(copy: Element, { placeholder, box }: Shape, { parent }: Sheet): void {
  const own = parent?.shapes.find((shape) => shape.placeholder?.type === placeholder?.type)?.placeholder;
  const [mark, properties] = [descendants(copy, "ph")[0], child(copy, "spPr")];
  if (own?.index !== undefined) mark?.setAttribute("idx", own.index);
  else mark?.setAttribute("idx", NO_INDEX);
  if (own || child(properties, "xfrm")) return;
  properties?.insertBefore(
    parseXml(xml`<a:xfrm ${NAMESPACES}>${positionMarkup(box)}</a:xfrm>`.source),
    properties.firstChild,
  );
}

/** A number that was typed becomes a field, which stays right when slides move. */
function renumber(copy: Element, number: number, pattern: RegExp | undefined): void {
  const fields = descendants(copy, "fld").filter((field) => attribute(field, "type") === "slidenum");
  const typed = pattern && descendants(copy, "r").find((run) => pattern.test(run.textContent ?? ""));
  if (typed) {
    const [before = "", after = ""] = (typed.textContent ?? "").replace(pattern, "\0").split("\0");
    const field = children(
      parseXml(xml`<a:p ${NAMESPACES}>${slideNumberField(`${number}`)}</a:p>`.source),
    )[0] as Element;
    const style = child(typed, "rPr");
    if (style && field.firstChild) field.replaceChild(style.cloneNode(true), field.firstChild);
    const saying = (words: string) => (words ? [withText(typed.cloneNode(true) as Element, words)] : []);
    for (const piece of [...saying(before), field, ...saying(after)]) typed.parentNode?.insertBefore(piece, typed);
    remove(typed);
  }
  for (const field of fields) withText(field, `${number}`);
}

function withText(run: Element, words: string): Element {
  const text = child(run, "t");
  if (text) text.textContent = words;
  return run;
}
