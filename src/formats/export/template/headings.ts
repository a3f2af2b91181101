import { findAll } from "../../docx/markup.ts";
import { listIdOf, Numbering } from "../../docx/numbering.ts";
import { Omissions } from "../../docx/omissions.ts";
import { headingOf, Styles } from "../../docx/styles.ts";
import { children, descendants, type Element, localAttribute, xml } from "../../ooxml/xml.ts";
import { elementOf, setProperty } from "./markup.ts";

const TYPED_NUMBER =
  /^(?:(?:\d{1,2}(?:\.\d{1,2})*[.)]?|[IVX]{1,4}[.)]|[A-Z][.)])\s+|(?:\d{1,2}|[一二三四五六七八九十]{1,3})[、．])(?=\S)/;

type Heading = { paragraph: Element; typed: string };

/**
 * Sees that no heading is numbered twice, and returns the numbers that the template adds. An author's own give way to
 * the template's where they are the same. Where they differ, they stay, since the text may refer to them.
 */
export function numberHeadings(body: Element, stylesRoot: Element, numberingRoot: Element): string[] {
  const styles = new Styles(stylesRoot);
  const headings: Heading[] = [];
  const numbered = descendants(body, "p").filter(
    (paragraph) => findAll(paragraph, ["numPr"]).length === 0 && listIdOf(paragraph, styles.ofParagraph(paragraph)),
  );
  for (const paragraph of numbered) {
    const style = styles.ofParagraph(paragraph);
    // A title or the heading of the contents list may be based on a numbered heading.
    if (!/^heading \d$/.test(style.name) || !headingOf(paragraph, style)) unnumber(paragraph);
    else headings.push({ paragraph, typed: TYPED_NUMBER.exec(firstText(paragraph)?.textContent ?? "")?.[0] ?? "" });
  }
  const typed = headings.filter(({ typed }) => typed);
  // "5 reasons to move" alone is no numbering.
  const isByAuthor =
    typed.some(({ typed }) => /[.)、．]/.test(typed)) || (typed.length > 1 && typed[0]?.typed.trim() === "1");
  const counted = isByAuthor ? typed : headings;
  const numbering = new Numbering(numberingRoot, styles, new Omissions());
  const labels = counted.map(({ paragraph }) => numbering.next(paragraph, styles.ofParagraph(paragraph)).label ?? "");
  const agree = !isByAuthor || counted.every(({ typed }, at) => bare(typed) === bare(labels[at] ?? ""));
  for (const heading of headings) if (!agree || !counted.includes(heading)) unnumber(heading.paragraph);
  if (!agree) return [];
  const entries = entriesIn(body);
  for (const [at, { paragraph, typed }] of counted.entries()) {
    const entry = descendants(paragraph, "bookmarkStart")
      .map((mark) => entries.get(localAttribute(mark, "name")))
      .find(Boolean);
    for (const text of isByAuthor ? [firstText(paragraph), firstText(entry)] : [])
      if (text) text.textContent = text.textContent?.slice(typed.length) ?? "";
    const label = xml`<w:r><w:t xml:space="preserve">${labels[at]}\u2002</w:t></w:r>`;
    entry?.insertBefore(elementOf(label, entry), children(entry)[0] ?? null);
  }
  return isByAuthor ? [] : labels;
}

const firstText = (parent: Element | undefined) => descendants(parent, "t")[0];
const bare = (number: string) => number.replace(/[\s.)、．]+$/, "");

/** The links of the contents list, by the bookmark that each leads to. */
function entriesIn(body: Element): Map<string | undefined, Element> {
  return new Map(descendants(body, "hyperlink").map((link) => [localAttribute(link, "anchor"), link]));
}

function unnumber(paragraph: Element): void {
  setProperty(paragraph, xml`<w:numPr><w:ilvl w:val="0"/><w:numId w:val="0"/></w:numPr>`);
  setProperty(paragraph, xml`<w:ind w:left="0" w:firstLine="0"/>`);
}
