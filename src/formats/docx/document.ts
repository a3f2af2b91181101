import type { Block, Marks } from "../content/content.ts";
import type { Element } from "../ooxml/xml.ts";
import { commentReader } from "./comments.ts";
import { Fields } from "./fields.ts";
import { Footnotes } from "./footnotes.ts";
import { groundOfPages } from "./ground.ts";
import { marginsOf } from "./margins.ts";
import { blocksOf } from "./story.ts";
import { type ReadOptions, WordFile } from "./word-file.ts";

export type WordDocument = { blocks: Block[]; word: WordFile };

/** A Word file in the order of reading: page headers, the body with its notes, then page footers. */
export function readDocument(name: string, bytes: Uint8Array, options: ReadOptions = {}): WordDocument {
  const word = new WordFile(name, bytes, options);
  const footnotes = new Footnotes(word);
  const ground = groundOfPages(word);
  const read = (root: Element, part: string, marks: Marks = {}, inMargin = false): Block[] =>
    blocksOf(root, {
      word,
      part,
      marks,
      inMargin,
      // What floats in the body may lie over a margin, and so behind its text.
      ground: inMargin ? undefined : ground,
      fields: new Fields(root),
      blocksOf,
      noteAt: (reference, around) => footnotes.markAt(reference, around),
      // A comment cannot be commented on, and so cannot lead on without end.
      commentsAt: root.localName === "comment" ? () => [] : commentsAt,
    });
  const commentsAt = commentReader(word, read);
  const body = footnotes.placedIn(read(word.body, word.main), read);
  const margins = (kind: "header" | "footer") => marginsOf(word, kind, (root, part) => read(root, part, {}, true));
  return { blocks: [...margins("header"), ...body, ...margins("footer")], word };
}
