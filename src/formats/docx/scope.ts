import type { Block, Inline, Marks } from "../content/content.ts";
import type { Element } from "../ooxml/xml.ts";
import type { Fields } from "./fields.ts";
import type { Ground } from "./ground.ts";
import type { Layer } from "./run-look.ts";
import type { WordFile } from "./word-file.ts";

/** Where in a Word file the reader is. */
export type Scope = {
  word: WordFile;
  part: string;
  fields: Fields;
  /** Those that hold for everything here, as in a hidden row. */
  marks: Marks;
  ground: Ground;
  /** What the table's style says of this cell's text. */
  table?: Layer;
  /** In a page's header or footer. */
  inMargin?: boolean;
  /** The blocks in a cell or a text box. */
  blocksOf(parent: Element, scope: Scope): Block[];
  /** The mark of the note that a reference, or a bookmark's name, stands for. */
  noteAt(reference: Element | string, marks: Marks): Inline | undefined;
  commentsAt(reference: Element): Inline[];
};
