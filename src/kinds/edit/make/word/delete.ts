import { findAll, isRemoved } from "../../../../formats/docx/markup.ts";
import { child, descendants, type Element } from "../../../../formats/ooxml/xml.ts";
import type { Effect, Place } from "../../spec/changes.ts";
import { refusal } from "../refusal.ts";
import { whereIs } from "./clauses.ts";
import { closest, isNamed, membersOf, paragraphsIn } from "./elements.ts";
import { stepOf, unfoldFields } from "./fields.ts";
import { lockedOut, lockOn } from "./locks.ts";
import type { Manuscript } from "./manuscript.ts";
import type { OperationOf } from "./operations.ts";
import { mergedColumnsOf, rowsAround } from "./rows.ts";
import { holdsTextBox, liveSpansOf, noteKeyOf } from "./spans.ts";
import { alreadyDeleted } from "./targets.ts";
import { isStruck, markBlock, type Pen, STRUCK_BY, signed, strike, strikeControl } from "./tracking.ts";

export function deleteBlocks(manuscript: Manuscript, { at }: OperationOf<"delete">, pen: Pen): Effect {
  const blocks = removableAt(manuscript, at);
  const [first] = blocks as [Element];
  const where = whereIs(manuscript, first);
  const places = blocks.flatMap((block) => (noteKeyOf(block) ? strikeNote : strikeBlock)(manuscript, block, pen));
  const before = places.map((place) => place.before).join("\n");
  return { action: "delete", where, address: manuscript.addressOf(first), before, after: "", places, needs: [] };
}

/** What an address names, if it can be deleted with nothing else coming apart. */
export function removableAt(manuscript: Manuscript, at: string): Element[] {
  const named = manuscript.blocksAt(at);
  const [first, last] = [named[0], named.at(-1)] as [Element, Element];
  if (!isNamed(first, "p", "tbl", "tr", "footnote", "endnote"))
    throw refusal(`${at} cannot be deleted or moved as a whole.`, "Name its paragraphs.");
  const blocks = named.filter((block) => !manuscript.isGone(block));
  if (blocks.length === 0) throw alreadyDeleted(at, first);
  for (const block of blocks) {
    const cause =
      lockOn(block) ?? (!isNamed(block, "p") && holdsTextBox(block) ? "a text box is anchored in it" : undefined);
    if (cause) throw lockedOut(manuscript.addressOf(block), cause);
  }
  const note = closest(first, "footnote", "endnote");
  if (note && note !== first && paragraphsIn(note).every((one) => blocks.includes(one) || isStruck(one)))
    throw refusal(`${at} is all of a note.`, `Delete ${manuscript.addressOf(note)}, which takes its mark too.`);
  if (!holdsWholeFields(blocks))
    throw refusal(
      `${at} holds only half of a field, such as a table of contents.`,
      "Take in all of its paragraphs, or none.",
    );
  if (isNamed(first, "tr")) {
    const goesOn = mergedColumnsOf(rowsAround({ neighbour: last, side: "after" }).below, "continue");
    if (blocks.some((row) => mergedColumnsOf(row, "restart").some((column) => goesOn.includes(column))))
      throw refusal(`${at} starts a cell that is merged with the row below.`, "Take in all the rows that it spans.");
  }
  return blocks;
}

function holdsWholeFields(blocks: Element[]): boolean {
  let depth = 0;
  for (const step of blocks.flatMap((block) => findAll(block, ["fldChar"])).map(stepOf)) {
    if (step !== "begin" && depth === 0) return false;
    depth += step === "begin" ? 1 : step === "end" ? -1 : 0;
  }
  return depth === 0;
}

function notesOf(manuscript: Manuscript, block: Element): Element[] {
  const marks = paragraphsIn(block)
    .flatMap(liveSpansOf)
    .filter(({ node }) => noteKeyOf(node));
  return marks.flatMap(({ node }) => manuscript.noteOf(node) ?? []).filter((note) => !isStruck(note));
}

/** Deletes a paragraph, a row or a table with its notes, and tells what went. */
export function strikeBlock(manuscript: Manuscript, block: Element, pen: Pen): Place[] {
  const gone = [block, ...new Set(notesOf(manuscript, block))];
  const places = gone.map((one) => ({ address: manuscript.addressOf(one), before: manuscript.textOf(one), after: "" }));
  for (const one of gone) {
    for (const copy of manuscript.copiesOf(one)) strikeAll(copy, pen, noteKeyOf(one) !== undefined);
    manuscript.rearranged(one);
  }
  return places;
}

export function strikeNote(manuscript: Manuscript, note: Element, pen: Pen): Place[] {
  for (const paragraph of manuscript.paragraphsAt("body")) {
    for (const { node } of liveSpansOf(paragraph).filter((span) => noteKeyOf(span.node) === noteKeyOf(note))) {
      strike(node, pen);
      manuscript.reworded(paragraph);
    }
  }
  return strikeBlock(manuscript, note, pen);
}

function strikeAll(block: Element, pen: Pen, isWholeNote: boolean): void {
  if (block.hasAttribute(STRUCK_BY) || isRemoved(child(block, "trPr"))) return;
  if (isNamed(block, "p")) strikeParagraph(block, pen, isWholeNote);
  else for (const member of membersOf(block, "p", "tbl", "tr", "tc")) strikeAll(member, pen, isWholeNote);
  if (isNamed(block, "tr")) markBlock(block, "del", pen);
  signed(block, STRUCK_BY, pen);
}

/** Comments and text boxes that are anchored here stay, and so does the end of a section, which holds its layout. */
function strikeParagraph(paragraph: Element, pen: Pen, isWholeNote: boolean): void {
  unfoldFields(paragraph);
  const kept = ["commentReference", ...(isWholeNote ? [] : ["footnoteRef", "endnoteRef"])];
  for (const { node } of liveSpansOf(paragraph)) if (!isNamed(node, ...kept) && !holdsTextBox(node)) strike(node, pen);
  for (const control of descendants(paragraph, "sdt"))
    if (closest(control, "p") === paragraph && !holdsTextBox(control)) strikeControl(control, pen);
  if (!child(paragraph, "pPr", "sectPr") && !isRemoved(child(paragraph, "pPr", "rPr")))
    markBlock(paragraph, "del", pen);
}
