import type { Inline, Paragraph } from "../content/content.ts";
import type { Package } from "../ooxml/package.ts";
import { attribute, child, children, descendants, type Element, flagAttribute } from "../ooxml/xml.ts";
import { unescaped } from "./strings.ts";

export type CellComment = { cell: string; comment: Inline };

/** A sheet's notes and threaded comments. Each thread has a copy among the notes for older programs, which is skipped. */
export function commentsOf(file: Package, workbook: string, sheet: string): CellComment[] {
  const rootsOf = (source: string, kind: string) =>
    file.related(source, kind).flatMap((part) => (file.has(part) ? file.xml(part) : []));
  const people = new Map(
    rootsOf(workbook, "person")
      .flatMap((root) => children(root, "person"))
      .map((person) => [attribute(person, "id"), attribute(person, "displayName")]),
  );
  const threaded = rootsOf(sheet, "threadedComment")
    .flatMap((root) => children(root, "threadedComment"))
    .map((entry) => {
      const text = `${flagAttribute(entry, "done") ? "(resolved) " : ""}${child(entry, "text")?.textContent ?? ""}`;
      return commentAt(entry, people.get(attribute(entry, "personId")), text);
    });
  const taken = new Set(threaded.map(({ cell }) => cell));
  const notes = rootsOf(sheet, "comments").flatMap((root) => {
    const authors = children(child(root, "authors")).map(({ textContent }) => textContent ?? "");
    return children(child(root, "commentList"), "comment").map((entry) => {
      const author = authors[Number(attribute(entry, "authorId"))];
      const runs = descendants(entry, "t").filter(({ parentNode }) => parentNode?.localName !== "rPh");
      const text = runs.map(({ textContent }) => textContent).join("");
      return commentAt(entry, author, author && text.startsWith(`${author}:`) ? text.slice(author.length + 1) : text);
    });
  });
  return [...notes.filter(({ cell }) => !taken.has(cell)), ...threaded];
}

/** `label` names the cell's row, since the stored text shows no addresses. */
export function paragraphOfComment({ cell, comment }: CellComment, label: string | undefined): Paragraph {
  return { type: "paragraph", inlines: [{ type: "text", text: `Cell ${cell}${label ? ` (${label})` : ""}` }, comment] };
}

function commentAt(entry: Element, author: string | undefined, text: string): CellComment {
  return {
    cell: attribute(entry, "ref") ?? "",
    comment: { type: "comment", author: author?.trim(), text: unescaped(text) },
  };
}
