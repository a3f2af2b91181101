import {
  child,
  children,
  descendants,
  type Element,
  localAttribute,
  markupOf,
  remove,
} from "../../../../formats/ooxml/xml.ts";
import type { Saved } from "../../editor.ts";
import type { CommentParts } from "./comment-parts.ts";
import { blockBeside, closest, contentOf, isNamed, membersOf, parentOf, setAttribute } from "./elements.ts";
import { shiftLastMarks } from "./last-paragraph.ts";
import type { Manuscript } from "./manuscript.ts";
import { renumberNotes } from "./note-ids.ts";
import { removeBlock } from "./remove-block.ts";
import { noteKeyOf } from "./spans.ts";
import { changesOf, isolated, isRevisionBy, MADE_BY, type Pen, STRUCK_BY } from "./tracking.ts";

type Signature = Omit<Pen, "changes">;

/** The file with its tracked changes and comments. The draft can go on afterwards. */
export function savedOf(manuscript: Manuscript, comments: CommentParts, pen: Signature): Omit<Saved, "notes"> {
  const file = manuscript.file.copy();
  const commentParts = comments.placeIn(file);
  const changed = manuscript.stories.filter(({ root }) => manuscript.changed.has(root));
  const nextId =
    changed.length > 0 ? idsUnusedIn([...manuscript.stories, ...commentParts].map(({ root }) => root)) : () => "";
  const marks = comments.marks();
  const ours = comments.threadsOf(pen.author);
  const copies = changed.map(({ part, root }) => ({ part, root: root.cloneNode(true) as Element }));
  const moved = copies.flatMap(({ root }) =>
    children(root).filter((one) => noteKeyOf(one) && one.hasAttribute(MADE_BY)),
  );
  for (const { root } of copies) finish(root, pen, ours);
  for (const kind of new Set(moved.map(({ localName }) => localName ?? "")))
    renumberNotes(
      copies.map(({ root }) => root),
      kind,
    );
  for (const { part, root } of copies) {
    numberRevisions(root, nextId);
    Object.assign(marks, takeMarks(root, pen));
    file.write(part, markupOf(root));
  }
  for (const { part, root, type } of commentParts) file.write(part, markupOf(root), type);
  return { bytes: file.toBytes(), marks };
}

function finish(root: Element, pen: Signature, comments: Set<string>): void {
  const noted = descendants(root).filter((one) => one.hasAttribute(MADE_BY) || one.hasAttribute(STRUCK_BY));
  const isNoted = (element: Element | undefined) => element?.hasAttribute(MADE_BY) || element?.hasAttribute(STRUCK_BY);
  // What was inserted and then deleted was never there.
  for (const element of noted.toReversed()) {
    if (isNamed(element, "del") && parentOf(element)?.hasAttribute(MADE_BY)) remove(element);
    else if (isNamed(element, "ins") && children(element).length === 0) remove(element);
    else if (isNamed(element, "tbl") && membersOf(element, "tr").length === 0) removeBlock(element);
    else if (
      isNamed(element, "p", "tr", "footnote", "endnote") &&
      element.hasAttribute(MADE_BY) &&
      element.hasAttribute(STRUCK_BY)
    ) {
      const isOnly =
        isNamed(element, "p") &&
        isNamed(parentOf(element), "tc") &&
        !blockBeside(element, "nextSibling") &&
        !isNamed(blockBeside(element, "previousSibling"), "p");
      if (isOnly) for (const mark of descendants(element, "del")) remove(mark);
      else removeBlock(element);
    }
  }
  const isLast = (one: Element) =>
    isNamed(one, "p") && one.parentNode && !isNamed(blockBeside(one, "nextSibling"), "p");
  // In a row or a note that comes or goes as a whole, every mark can be tracked.
  for (const paragraph of noted.filter(isLast))
    if (!isNoted(closest(paragraph, "tr", "footnote", "endnote"))) shiftLastMarks(paragraph, pen);
  for (const element of noted)
    if (isNamed(element, "p") && element.hasAttribute(STRUCK_BY)) passCommentsOn(element, comments);
}

/** Which change made each of our revisions. The file itself is not to say. */
function takeMarks(root: Element, { author }: Signature): Record<string, string> {
  const elements = descendants(root);
  const marks = elements
    .filter((one) => isNamed(one, "ins", "del") && isRevisionBy(one, author))
    .flatMap((one) => {
      const sort = isNamed(one, "ins") ? MADE_BY : STRUCK_BY;
      const [change] = changesOf(one, sort);
      return change ? [[localAttribute(one, "id"), change]] : [];
    });
  for (const element of elements) for (const name of [MADE_BY, STRUCK_BY]) element.removeAttribute(name);
  return Object.fromEntries(marks);
}

/** A comment's mark would be all that is left of a deleted paragraph, and in LibreOffice lend its style to the next. */
function passCommentsOn(paragraph: Element, comments: Set<string>): void {
  const next = blockBeside(paragraph, "nextSibling");
  if (!next || !isNamed(next, "p") || !child(paragraph, "pPr", "rPr", "del")) return;
  const [first] = contentOf(next);
  for (const anchor of descendants(paragraph).filter((one) => isNamed(one, "commentRangeEnd", "commentReference")))
    if (comments.has(localAttribute(anchor, "id") ?? "")) next.insertBefore(isolated(anchor), first ?? null);
}

function numberRevisions(root: Element, nextId: () => string): void {
  const open: string[] = [];
  for (const element of descendants(root)) {
    const isRangeEnd = isNamed(element, "customXmlDelRangeEnd");
    if (
      !(isRangeEnd || element.hasAttributeNS(root.namespaceURI, "author")) ||
      localAttribute(element, "id") !== undefined
    )
      continue;
    const id = (isRangeEnd && open.pop()) || nextId();
    if (isNamed(element, "customXmlDelRangeStart")) open.push(id);
    setAttribute(element, "id", id);
  }
}

/** Tracked changes, bookmarks and comments draw on one stock of ids. */
function idsUnusedIn(roots: Element[]): () => string {
  const used = new Set(roots.flatMap((root) => descendants(root)).map((one) => localAttribute(one, "id")));
  let last = 1000;
  return () => {
    do last++;
    while (used.has(String(last)));
    return String(last);
  };
}
