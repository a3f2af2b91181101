import type { Package } from "../../../../formats/ooxml/package.ts";
import {
  child,
  children,
  descendants,
  type Element,
  localAttribute,
  markupOf,
  remove,
} from "../../../../formats/ooxml/xml.ts";
import { commentsIn, keyOfComment } from "../../addresses/word/comments.ts";
import { mainPartOf, partsOf, rootOf, storiesOf } from "../../addresses/word/stories.ts";
import { blockBeside, closest, contentOf, isNamed, lineageOf, membersOf, parentOf, put, unwrap } from "./elements.ts";
import { renumberNotes } from "./note-ids.ts";
import { isMarker, removeBlock } from "./remove-block.ts";
import { noteKeyOf } from "./spans.ts";
import { isRevisionBy } from "./tracking.ts";

/** The file with one author's tracked changes accepted and their comments removed. Everyone else's stay. */
export function cleanCopy(edited: Package, author: string): Uint8Array {
  const file = edited.copy();
  const stories = storiesOf(file);
  const comments = removeComments(file, author);
  const isOurs = (element: Element) => isRevisionBy(element, author);
  const struckNotes = new Set(
    stories.flatMap(({ root }) =>
      descendants(root, "del")
        .filter(isOurs)
        .flatMap((one) => descendants(one).map(noteKeyOf)),
    ),
  );
  struckNotes.delete(undefined);
  const notes = stories.flatMap(({ root }) => children(root).filter((note) => struckNotes.has(noteKeyOf(note))));
  const isAnchor = (one: Element) =>
    one.localName?.startsWith("comment") && comments.has(localAttribute(one, "id") ?? "");
  const changed = stories.filter(({ root }) => descendants(root).some((one) => isOurs(one) || isAnchor(one)));
  for (const { root } of changed) {
    for (const anchor of descendants(root).filter(isAnchor)) removeWithEmptied(anchor, ["r"]);
    accept(root, descendants(root).filter(isOurs));
  }
  for (const note of notes) removeBlock(note);
  for (const kind of new Set(notes.map(({ localName }) => localName ?? "")))
    renumberNotes(
      changed.map(({ root }) => root),
      kind,
    );
  for (const { part, root } of changed) file.write(part, markupOf(root));
  return file.toBytes();
}

function accept(root: Element, marks: Element[]): void {
  const named = (name: string, ...parents: string[]) =>
    marks.filter(
      (mark) =>
        isNamed(mark, name) &&
        (parents.length > 0 ? isNamed(parentOf(mark), ...parents) : !isNamed(parentOf(mark), "rPr", "trPr")),
    );
  const [paragraphs, rows] = [
    named("del", "rPr").map((one) => closest(one, "p")),
    named("del", "trPr").map((one) => closest(one, "tr")),
  ];
  for (const mark of [...named("ins", "rPr", "trPr"), ...named("del", "rPr", "trPr"), ...named("pPrChange")])
    removeWithEmptied(mark, ["rPr", "pPr", "trPr"]);
  for (const insertion of named("ins")) unwrap(insertion);
  for (const deletion of named("del")) removeWithEmptied(deletion, ["ins", "moveTo", "hyperlink", "smartTag"]);
  const ranges = new Set(named("customXmlDelRangeStart").map((start) => localAttribute(start, "id")));
  for (const end of descendants(root, "customXmlDelRangeEnd").filter((one) => ranges.has(localAttribute(one, "id")))) {
    const content = parentOf(end);
    const isOpening = isNamed(content, "sdtContent") && children(content)[0] === end;
    remove(end);
    if (!content || !isOpening) continue;
    const control = parentOf(content) as Element;
    for (const inner of children(content)) put(inner, "before", control);
    remove(control);
  }
  for (const start of named("customXmlDelRangeStart")) remove(start);
  for (const row of rows) if (row) removeRow(row);
  for (const paragraph of paragraphs) if (paragraph?.parentNode) joinToNext(paragraph);
}

/** And those of the named wrappers in which nothing is left but the marks of places. */
function removeWithEmptied(element: Element, wrappers: string[]): void {
  const outer = lineageOf(element).slice(1);
  remove(element);
  for (const wrapper of outer) {
    const left = children(wrapper).filter(
      (one) => !(isNamed(wrapper, "r", "smartTag") && one.localName?.endsWith("Pr")),
    );
    if (!isNamed(wrapper, ...wrappers) || !left.every(isMarker)) return;
    for (const marker of left) put(marker, "before", wrapper);
    remove(wrapper);
  }
}

function removeRow(row: Element): void {
  const table = closest(row, "tbl");
  removeBlock(table && membersOf(table, "tr").length === 1 ? table : row);
}

/** Its mark goes, so what is left of it opens the next paragraph. Before a table, words that are left keep the mark. */
function joinToNext(paragraph: Element): void {
  const next = blockBeside(paragraph, "nextSibling");
  const left = contentOf(paragraph);
  if (next && isNamed(next, "p")) {
    const [first] = contentOf(next);
    for (const element of left) next.insertBefore(element, first ?? null);
    remove(paragraph);
  } else if (left.every((one) => isMarker(one) || child(one, "commentReference"))) removeBlock(paragraph);
}

/** Returns their ids. */
function removeComments(file: Package, author: string): Set<string> {
  const [root, extended] = [rootOf(file, "comments"), rootOf(file, "commentsExtended")];
  const ours = commentsIn(root, extended).filter((comment) => comment.author === author);
  if (ours.length === 0) return new Set();
  const keys = new Set(ours.flatMap(({ element }) => keyOfComment(element) ?? []));
  const entries = children(extended).filter((entry) => keys.has(localAttribute(entry, "paraId") ?? ""));
  for (const element of [...ours.map((comment) => comment.element), ...entries]) remove(element);
  for (const [kind, changed] of [
    ["comments", root],
    ["commentsExtended", entries.length > 0 ? extended : undefined],
  ] as const) {
    const [part] = partsOf(file, kind);
    if (!part || !changed) continue;
    if (children(changed).length > 0) file.write(part, markupOf(changed));
    else {
      file.delete(part);
      file.unrelate(mainPartOf(file), ({ target }) => target === part);
    }
  }
  return new Set(ours.map(({ id }) => id));
}
