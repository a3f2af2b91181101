import { type Package, ROOT } from "../ooxml/package.ts";
import { packageFaults, repeated } from "../ooxml/package-faults.ts";
import { children, descendants, type Element, localAttribute } from "../ooxml/xml.ts";

const STORIES = ["footnotes", "endnotes", "comments", "header", "footer"];

/** What must be one of its kind in all of a document's text. */
const UNIQUE: [what: string, elements: RegExp, attribute: string][] = [
  ["tracked changes", /^(ins|del|moveFrom|moveTo|cellIns|cellDel|\w+PrChange)$/, "id"],
  ["bookmarks", /^bookmarkStart$/, "id"],
  ["bookmarks", /^bookmarkStart$/, "name"],
  ["drawings", /^docPr$/, "id"],
  ["paragraphs or rows", /^(p|tr)$/, "paraId"],
  ["comments", /^comment$/, "id"],
  ["footnotes", /^footnote$/, "id"],
  ["endnotes", /^endnote$/, "id"],
];

/** The marks in the text, each with what it must find under its id. */
const PAIRED: [mark: string, partner: string][] = [
  ["commentReference", "comment"],
  ["footnoteReference", "footnote"],
  ["endnoteReference", "endnote"],
  ["commentRangeStart", "commentRangeEnd"],
  ["bookmarkStart", "bookmarkEnd"],
  ["bookmarkEnd", "bookmarkStart"],
];

export function wordPackageFaults(file: Package): string[] {
  return packageFaults(file, { ofWhole: idFaults, ofPart: cellFaults });
}

/** The parts that hold text: the body first. */
export function storyPartsOf(file: Package): string[] {
  const [main = ""] = file.related(ROOT, "officeDocument");
  return [...new Set([main, ...STORIES.flatMap((kind) => file.related(main, kind))])].filter((part) => file.has(part));
}

function idFaults(file: Package): string[] {
  const all = storyPartsOf(file).flatMap((part) => withoutStandIns(file.xml(part)));
  const valuesOf = (elements: RegExp, name: string) =>
    all.flatMap((element) => (elements.test(element.localName ?? "") ? (localAttribute(element, name) ?? []) : []));
  const idsOf = (element: string) => valuesOf(new RegExp(`^${element}$`), "id");
  return [
    ...UNIQUE.flatMap(([what, elements, name]) =>
      repeated(valuesOf(elements, name)).map((value) => `Two ${what} have the ${name} ${value}.`),
    ),
    ...PAIRED.flatMap(([mark, partner]) => {
      const known = new Set(idsOf(partner));
      return idsOf(mark).flatMap((id) => (known.has(id) ? [] : `The ${mark} with the id ${id} has no ${partner}.`));
    }),
  ];
}

/** A drawing and its stand-in for older programs rightly share their ids. */
function withoutStandIns(root: Element): Element[] {
  const standIns = new Set(descendants(root, "Fallback").flatMap((fallback) => descendants(fallback)));
  return descendants(root).filter((element) => !standIns.has(element));
}

/** Word refuses to open a file in which a cell has no paragraph. */
function cellFaults(file: Package, part: string): string[] {
  const cells = storyPartsOf(file).includes(part) ? descendants(file.xml(part), "tc") : [];
  const isBare = (cell: Element) =>
    children(cell).every(({ localName }) => localName === "tcPr" || localName === "tbl");
  return cells.some(isBare) ? [`${part} has a table cell with no paragraph.`] : [];
}
