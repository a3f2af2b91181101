import { truncate } from "../../../../core/words.ts";
import { argumentsOf } from "../../../../formats/docx/fields.ts";
import { contentsOf, isRemoved } from "../../../../formats/docx/markup.ts";
import { storyPartsOf } from "../../../../formats/docx/package-faults.ts";
import type { WordFile } from "../../../../formats/docx/word-file.ts";
import { child, children, descendants, type Element, localAttribute } from "../../../../formats/ooxml/xml.ts";
import type { Fault } from "./fault.ts";

/** Word knows this one without its being stored. */
const TOP = "_top";
const CONTENT = /^(t|delText|drawing|pict|object|oMath|footnoteReference|endnoteReference)$/;

type Reference = { bookmark: string; paragraph: Element | undefined };

/** The references that lead nowhere once every tracked change is accepted. A table of contents is mended by updating it. */
export function danglingIn({ file }: WordFile): Record<"inText" | "inContents", Fault[]> {
  const roots = storyPartsOf(file).map((part) => file.xml(part));
  const alive = new Set([TOP, ...roots.flatMap(survivingBookmarks)]);
  const dangling = roots
    .flatMap((root) => referencesIn(root))
    .filter(({ bookmark }) => !alive.has(bookmark.toLowerCase()));
  // An entry of the contents has both a link and a page number.
  const once = dangling.filter(
    (one, at) => one.bookmark !== dangling[at - 1]?.bookmark || one.paragraph !== dangling[at - 1]?.paragraph,
  );
  const isEntry = ({ bookmark }: Reference) => bookmark.startsWith("_Toc");
  const faultOf = (reference: Reference): Fault => {
    const { bookmark, paragraph } = reference;
    const words = truncate(
      descendants(paragraph, "t")
        .map(({ textContent }) => textContent)
        .join("")
        .trim(),
      80,
    );
    const advice = isEntry(reference)
      ? {
          problem: `The table of contents lists "${words}", which is gone.`,
          fix: "Update the table of contents in Word.",
        }
      : {
          problem: `"${words}" refers to a place that is gone (the bookmark ${bookmark}).`,
          fix: "Reword or delete the reference, or keep what it refers to.",
        };
    return { key: bookmark, finding: { at: { path: file.name }, ...advice } };
  };
  return { inText: once.filter((one) => !isEntry(one)).map(faultOf), inContents: once.filter(isEntry).map(faultOf) };
}

/** In lower case. Word drops a bookmark with the last of its content, or an empty one with its paragraph. */
function survivingBookmarks(root: Element): string[] {
  type Bookmark = { name: string; isInDeleted: boolean; held?: true; keeps?: true };
  const all: Bookmark[] = [];
  const open = new Map<string | undefined, Bookmark>();
  const walk = (element: Element, isDeleted: boolean, isInDeleted: boolean) => {
    const name = element.localName ?? "";
    if (name === "bookmarkStart") {
      const bookmark = { name: localAttribute(element, "name") ?? "", isInDeleted };
      all.push(bookmark);
      open.set(localAttribute(element, "id"), bookmark);
    } else if (name === "bookmarkEnd") open.delete(localAttribute(element, "id"));
    else if (CONTENT.test(name))
      for (const bookmark of open.values()) Object.assign(bookmark, { held: true }, !isDeleted && { keeps: true });
    const goes = isDeleted || name === "del" || name === "moveFrom" || isRemoved(child(element, "trPr"));
    const goesWhole = name === "p" && isRemoved(child(element, "pPr", "rPr")) && descendants(element, "t").length === 0;
    for (const inner of children(element)) walk(inner, goes, isInDeleted || goes || goesWhole);
  };
  walk(root, false, false);
  return all
    .filter(({ held, keeps, isInDeleted }) => keeps || !(isInDeleted || held))
    .map(({ name }) => name.toLowerCase());
}

/** A field's code may be split over runs, and may hold other fields. */
function referencesIn(root: Element): Reference[] {
  const found: Reference[] = [];
  const codes: string[] = [];
  const walk = (element: Element, paragraph: Element | undefined) => {
    const name = element.localName;
    if (isRemoved(child(element, "trPr"))) return;
    const step = name === "fldChar" && localAttribute(element, "fldCharType");
    if (step === "begin") codes.push("");
    if (name === "instrText") codes.push(`${codes.pop() ?? ""}${element.textContent}`);
    const code = step === "end" ? codes.pop() : name === "fldSimple" ? localAttribute(element, "instr") : undefined;
    const isInnerLink = name === "hyperlink" && !localAttribute(element, "id");
    const bookmark = isInnerLink ? localAttribute(element, "anchor") : bookmarkOf(code ?? "");
    if (bookmark) found.push({ bookmark, paragraph });
    for (const inner of contentsOf(element)) walk(inner, name === "p" ? element : paragraph);
  };
  walk(root, undefined);
  return found;
}

function bookmarkOf(code: string): string | undefined {
  const [first, second] = argumentsOf(code);
  if (/^\s*(PAGE|NOTE)?REF\s/i.test(code)) return first;
  return /^\s*HYPERLINK\s/i.test(code) && first === "\\l" ? second : undefined;
}
