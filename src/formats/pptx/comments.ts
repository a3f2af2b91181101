import type { Block } from "../content/content.ts";
import { paragraphsIn } from "../ooxml/drawing-text.ts";
import { attribute, child, children, descendants } from "../ooxml/xml.ts";
import { mainPartOf } from "./presentation.ts";
import type { Sheet } from "./sheet.ts";

/** A slide's comments and their replies, of the old kind and of the threaded one. */
export function commentsOn({ deck, part }: Sheet): Block[] {
  const entriesOf = (source: string, kind: string) =>
    deck.related(source, kind).flatMap((list) => (deck.has(list) ? children(deck.xml(list)) : []));
  const comments = entriesOf(part, "comments").flatMap((comment) => [comment, ...descendants(comment, "reply")]);
  if (comments.length === 0) return [];
  const authors = ["commentAuthors", "authors"].flatMap((kind) => entriesOf(mainPartOf(deck), kind));
  const names = new Map(authors.map((author) => [attribute(author, "id"), attribute(author, "name")]));
  return comments.flatMap((comment): Block[] => {
    const words = child(comment, "text")?.textContent ?? paragraphsIn(child(comment, "txBody")).join(" ");
    const text = attribute(comment, "status") === "resolved" ? `${words} (resolved)` : words;
    const author = names.get(attribute(comment, "authorId"));
    return words ? [{ type: "paragraph", inlines: [{ type: "comment", author, text }] }] : [];
  });
}
