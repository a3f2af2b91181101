import { isRemoved } from "../../../../formats/docx/markup.ts";
import { child, children, type Element, markupOf, remove } from "../../../../formats/ooxml/xml.ts";
import { blockBeside, contentOf, create, isNamed, lookOf, markPropertiesOf, put } from "./elements.ts";
import { isRevisionBy, markBlock, type Pen, revision, unmarkParagraph } from "./tracking.ts";

type Signature = Omit<Pen, "changes">;

/**
 * The last paragraph mark of a cell, a note or the body can be neither inserted nor deleted, and not every program
 * can take out one before a table. So there the mark before is tracked instead, as in Word, and the last takes on the look it needs.
 */
export function shiftLastMarks(last: Element, pen: Signature): void {
  const has = (paragraph: Element, name: string) => isRevisionBy(child(paragraph, "pPr", "rPr", name), pen.author);
  const tail: Element[] = [];
  let kept: Element | undefined = last;
  for (
    ;
    kept && isNamed(kept, "p") && (has(kept, "ins") || has(kept, "del"));
    kept = blockBeside(kept, "previousSibling")
  )
    tail.unshift(kept);
  const next = blockBeside(last, "nextSibling");
  if (next && !isNamed(next, "tbl")) return;
  const [inserted, deleted] = ["ins", "del"].map((name) => tail.findLast((one) => has(one, name)));
  const canGiveWay =
    kept && isNamed(kept, "p") && !child(kept, "pPr", "sectPr") && !isRemoved(child(kept, "pPr", "rPr"));
  if (inserted && deleted) {
    if (deleted !== last) moveBehind(deleted, last);
    unmarkParagraph(deleted, pen.author);
    takeOver(deleted, inserted, pen);
  } else if (deleted) {
    const isShifted = canGiveWay && !child(deleted, "pPr", "pPrChange");
    if (isShifted || !next || isNamed(kept, "tbl")) unmarkParagraph(deleted, pen.author);
    if (!kept || !isShifted) return;
    markBlock(kept, "del", pen);
    restyle(deleted, kept, pen);
  } else if (inserted && kept && isNamed(kept, "p") && !child(kept, "pPr", "sectPr")) {
    const stand = put(create(kept, "p", {}, lookOf(child(kept, "pPr")), contentOf(kept)), "before", kept);
    markBlock(stand, "ins", pen);
    moveBehind(kept, last);
    takeOver(kept, inserted, pen);
  }
}

/** Bookmarks that stand between paragraphs keep their place in the original's order. */
function moveBehind(paragraph: Element, last: Element): void {
  const passed: Element[] = [];
  for (
    let next = blockBeside(paragraph, "nextSibling");
    next;
    next = next === last ? undefined : blockBeside(next, "nextSibling")
  )
    passed.push(next);
  for (const one of passed) put(one, "before", paragraph);
}

/** The words and the look of a new paragraph go to one whose mark stays. */
function takeOver(paragraph: Element, inserted: Element, pen: Signature): void {
  for (const element of contentOf(inserted)) paragraph.appendChild(element);
  restyle(paragraph, inserted, pen);
  remove(inserted);
}

function restyle(paragraph: Element, model: Element, pen: Signature): void {
  const [own, wanted] = [paragraph, model].map((one) => children(lookOf(child(one, "pPr"), "rPr", "sectPr"))) as [
    Element[],
    Element[],
  ];
  const textOf = (settings: Element[]) => settings.map((one) => markupOf(one).source).join("");
  if (textOf(own) === textOf(wanted) || child(paragraph, "pPr", "pPrChange")) return;
  const mark = markPropertiesOf(paragraph);
  const properties = child(paragraph, "pPr") as Element;
  const old = children(properties).filter((one) => !isNamed(one, "rPr", "sectPr"));
  properties.appendChild(revision(paragraph, "pPrChange", pen)).appendChild(create(paragraph, "pPr", {}, old));
  for (const setting of wanted) put(setting, "before", mark);
}
