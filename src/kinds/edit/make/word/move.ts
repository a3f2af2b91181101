import { child, children, descendants, type Element, localAttribute } from "../../../../formats/ooxml/xml.ts";
import { isSeparator } from "../../addresses/word/stories.ts";
import type { Effect, Place } from "../../spec/changes.ts";
import { refusal } from "../refusal.ts";
import { whereIs } from "./clauses.ts";
import { removableAt, strikeBlock } from "./delete.ts";
import {
  blockBeside,
  closest,
  containerOf,
  copyOf,
  create,
  isNamed,
  lineageOf,
  lookOf,
  membersOf,
  put,
  setAttribute,
} from "./elements.ts";
import { runsOfField, unfoldFields } from "./fields.ts";
import type { Manuscript } from "./manuscript.ts";
import type { OperationOf } from "./operations.ts";
import { mergedColumnsOf, rowsAround } from "./rows.ts";
import { holdsTextBox, liveSpansOf, noteKeyOf, runPropertiesOf } from "./spans.ts";
import { outermost, type Position, positionOf, settle } from "./targets.ts";
import { changesOf, insertionOf, isStruck, MADE_BY, markBlock, type Pen, STRUCK_BY, signed } from "./tracking.ts";

type Copying = {
  manuscript: Manuscript;
  pen: Pen;
  notes: { note: Element; twin: Element; mark: Element }[];
  isWholeNote?: boolean;
};

/** A deletion and an insertion, which every program reads, as not all do Word's own marks for a move. */
export function move(manuscript: Manuscript, operation: OperationOf<"move">, pen: Pen): Effect {
  const blocks = removableAt(manuscript, operation.at);
  const [first] = blocks as [Element];
  if (noteKeyOf(first)) throw refusal("A note stands where its mark does.", "Move the paragraph that holds the mark.");
  const position = positionOf(manuscript, operation, isNamed(first, "tr") ? "row" : "paragraph");
  refuseUnsound(manuscript, blocks, position);
  const within = manuscript.blocksAt(operation.at).flatMap((block) => [block, ...descendants(block)]);
  const marked = within.filter((one) => one.hasAttribute(MADE_BY) || one.hasAttribute(STRUCK_BY));
  const needs = [...new Set(marked.flatMap((one) => changesOf(one, MADE_BY, STRUCK_BY)))];
  const copying: Copying = { manuscript, pen: { ...pen, changes: [...pen.changes, ...needs] }, notes: [] };
  const from = whereIs(manuscript, first);
  const copies = settle(manuscript, pen.changes[0] ?? "", position, () =>
    blocks.map((block) => copyBlock(block, copying)),
  );
  const arrivals = copies.map((place, at) => ({ ...place, copyOf: manuscript.addressOf(blocks[at] as Element) }));
  const notes = copying.notes.map(({ note, twin, mark }): Place => {
    const [side, neighbour] = placeOfNote(manuscript, twin, mark);
    put(twin, side, neighbour);
    manuscript.adopt(pen.changes[0] ?? "", [twin]);
    const source = manuscript.addressOf(note);
    return {
      address: manuscript.addressOf(twin),
      before: "",
      after: manuscript.textOf(twin),
      [side === "after" ? "follows" : "precedes"]: manuscript.addressOf(neighbour),
      copyOf: source,
    };
  });
  const departures = blocks.flatMap((block) => strikeBlock(manuscript, block, copying.pen));
  const { address } = arrivals[0] as Place;
  const to = whereIs(manuscript, manuscript.one(address));
  const places = [...arrivals, ...notes, ...departures];
  const text = arrivals.map(({ after }) => after).join("\n");
  return {
    action: "move",
    where: from === to ? to : `${from} → ${to}`,
    address,
    before: text,
    after: text,
    places,
    needs,
  };
}

/** Notes are stored in the order of their marks. */
function placeOfNote(manuscript: Manuscript, note: Element, mark: Element): ["before" | "after", Element] {
  const marks = descendants(manuscript.storyOf(mark).root, mark.localName ?? "");
  const earlier = marks.slice(0, marks.indexOf(mark)).findLast((one) => manuscript.noteOf(one));
  if (earlier) return ["after", manuscript.noteOf(earlier) as Element];
  return [
    "before",
    children(containerOf(note)).find((one) => !isSeparator(one) && manuscript.addressOf(one)) as Element,
  ];
}

function refuseUnsound(manuscript: Manuscript, blocks: Element[], position: Position): void {
  const [first, last] = [blocks[0], blocks.at(-1)] as [Element, Element];
  const { anchor, neighbour, side } = position;
  if (lineageOf(anchor).some((one) => blocks.includes(one)))
    throw refusal(`${manuscript.addressOf(anchor)} is part of what is moved.`, "Name a place outside it.");
  const home = (block: Element) => closest(block, "txbxContent", "footnote", "endnote") ?? block.ownerDocument;
  if (isNamed(first, "tr") ? containerOf(first) !== containerOf(anchor) : home(first) !== home(anchor))
    throw refusal(
      "Rows move within their table, and text within the body, a header, a note or a text box.",
      "Delete it here, and insert it there.",
    );
  if (
    isNamed(first, "tr") &&
    [first, rowsAround(position).below, rowsAround({ neighbour: last, side: "after" }).below].some(
      (row) => mergedColumnsOf(row, "continue").length > 0,
    )
  )
    throw refusal(
      "The move would part a cell that is merged across rows.",
      "Move all the rows that it spans, to a place outside such a cell.",
    );
  const beside = outermost(neighbour, side);
  const [previous, next] =
    side === "after" ? [beside, blockBeside(beside, "nextSibling")] : [blockBeside(beside, "previousSibling"), beside];
  if ((isNamed(first, "tbl") && isNamed(previous, "tbl")) || (isNamed(last, "tbl") && (!next || isNamed(next, "tbl"))))
    throw refusal(
      "A table needs a paragraph behind it, and one between it and another table.",
      "Move it before a paragraph.",
    );
}

function copyBlock(block: Element, copying: Copying): Element {
  const copy = isNamed(block, "p")
    ? create(block, "p", {}, lookOf(child(block, "pPr"), "sectPr"), copyWords(block, copying))
    : create(
        block,
        block.localName ?? "",
        {},
        children(block)
          .filter((one) => isNamed(one, "tblPr", "tblGrid", "tblPrEx", "trPr", "tcPr"))
          .map((one) => lookOf(one, "tblGridChange")),
        membersOf(block, "p", "tbl", "tr", "tc")
          .filter((one) => !isStruck(one))
          .map((one) => copyBlock(one, copying)),
      );
  // A cell ends with a paragraph, also when all of its own were deleted.
  if (isNamed(copy, "tc") && !isNamed(children(copy).at(-1), "p"))
    copy.appendChild(copyBlock(create(block, "p"), copying));

  if (isNamed(copy, "p", "tr")) markBlock(copy, "ins", copying.pen);
  return signed(copy, MADE_BY, copying.pen);
}

/** As they now read. A link becomes a field, in which form alone its insertion can be tracked. */
function copyWords(paragraph: Element, copying: Copying): Element | undefined {
  unfoldFields(paragraph);
  const spans = liveSpansOf(paragraph).filter(
    ({ node }) => !isNamed(node, "commentReference", "lastRenderedPageBreak") && !holdsTextBox(node),
  );
  const linkAt = (at: number) => spans[at] && closest(spans[at].node, "hyperlink");

  const runs = spans.flatMap((span, at) => {
    if (isNamed(span.node, "footnoteRef", "endnoteRef") && !copying.isWholeNote) return [];
    const node = copyNode(span.node, copying);
    const run = isNamed(node, "oMath", "oMathPara")
      ? node
      : create(paragraph, "r", {}, lookOf(runPropertiesOf(span)), node);
    const link = linkAt(at);
    if (!link) return run;
    const { head, end } = runsOfField(paragraph, codeOfLink(link, copying.manuscript));
    return [...(link === linkAt(at - 1) ? [] : head), run, ...(link === linkAt(at + 1) ? [] : [end])];
  });
  return runs.length > 0 ? insertionOf(paragraph, runs, copying.pen) : undefined;
}

function codeOfLink(link: Element, manuscript: Manuscript): string {
  const target = manuscript.file.target(manuscript.storyOf(link).part, localAttribute(link, "id"));
  const anchor = localAttribute(link, "anchor");
  const quoted = (text: string) => `"${text.replace(/["\\]/g, "\\$&")}"`;
  return ` HYPERLINK ${target ? `${quoted(target)} ` : ""}${anchor ? `\\l ${quoted(anchor)} ` : ""}`;
}

/** A note and a picture must each have an id of their own. */
function copyNode(node: Element, copying: Copying): Element {
  const { manuscript, notes } = copying;
  const copy = copyOf(node);
  const nextId = (all: Element[]) =>
    String(all.reduce((most, one) => Math.max(most, Number(localAttribute(one, "id")) || 0), 0) + 1);
  for (const picture of descendants(copy, "docPr")) {
    manuscript.lastPictureId ??= Number(nextId(manuscript.stories.flatMap(({ root }) => descendants(root, "docPr"))));
    picture.setAttribute("id", String(++manuscript.lastPictureId));
  }
  const note = noteKeyOf(node) && manuscript.noteOf(node);
  if (!note) return copy;

  const twin = put(copyBlock(note, { ...copying, isWholeNote: true }), "after", note);
  notes.push({ note, twin, mark: copy });
  const id = nextId(children(containerOf(note)));
  for (const one of [twin, copy]) setAttribute(one, "id", id);

  return copy;
}
