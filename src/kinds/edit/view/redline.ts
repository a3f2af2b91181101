import { integerOf, settingOf } from "../../../formats/docx/markup.ts";
import { Numbering } from "../../../formats/docx/numbering.ts";
import { headingOf } from "../../../formats/docx/styles.ts";
import { WordFile } from "../../../formats/docx/word-file.ts";
import { child, children, type Element } from "../../../formats/ooxml/xml.ts";
import { type Story, storiesOf } from "../addresses/word/stories.ts";
import type { Block, Paragraph, Redline, Table, Tracked } from "../spec/redline.ts";
import { droppedAnchors } from "./redline-anchors.ts";
import { membersOf, RunReader } from "./redline-runs.ts";
import type { Versions } from "./versions.ts";

const TITLES: Record<Story["kind"], string | undefined> = {
  body: undefined,
  header: "Header",
  footer: "Footer",
  footnotes: "Footnotes",
  endnotes: "Endnotes",
};
const ALIGNMENTS: Record<string, Paragraph["align"]> = { center: "center", right: "end", end: "end" };

/** A Word file with its tracked changes and comments, each of ours named by its change. */
export function redlineOf(versions: Versions): Redline {
  const word = new WordFile(versions.name, versions.edited, {});
  const stories = storiesOf(word.file);
  const reader = new BlockReader(word, versions, droppedAnchors(versions, stories));
  const read = stories.map((story) => ({ title: TITLES[story.kind], blocks: reader.storyOf(story) }));
  return { format: "word", stories: read.filter(({ title, blocks }) => !title || blocks.length > 0) };
}

class BlockReader {
  readonly #word: WordFile;
  readonly #runs: RunReader;
  readonly #dropped: Map<Element, string[]>;
  /** Word stores no numbers, so they are counted twice: without our changes, and with them. */
  readonly #numbering: Record<"before" | "after", Numbering>;

  constructor(word: WordFile, versions: Versions, dropped: Map<Element, string[]>) {
    this.#word = word;
    this.#runs = new RunReader(word, versions);
    this.#dropped = dropped;
    const before = new Numbering(word.rootOf("numbering"), word.styles, word.omissions);
    this.#numbering = { before, after: word.numbering };
  }

  /** Notes stand in the order of their marks, which the body has given by then. */
  storyOf({ kind, root }: Story): Block[] {
    if (!kind.endsWith("notes")) return this.#blocksOf(root, {});
    return this.#runs.markedAmong(children(root)).flatMap(({ note, label }) => {
      const [first, ...others] = this.#blocksOf(note, {});
      if (!first) return [];
      return [first.type === "paragraph" ? { ...first, label: { before: label, after: label } } : first, ...others];
    });
  }

  #blocksOf(parent: Element, around: Tracked): Block[] {
    return membersOf(parent, "p", "tbl").flatMap((member) =>
      member.localName === "tbl" ? this.#tableOf(member) : this.#paragraphsOf(member, around),
    );
  }

  #tableOf(table: Element): Table {
    const rows = membersOf(table, "tr").map((row) => {
      const tracked = this.#runs.trackedBy(child(row, "trPr"));
      const cells = membersOf(row, "tc").map((cell) => ({
        span: integerOf(cell, "tcPr", "gridSpan") ?? 1,
        paragraphs: this.#blocksOf(cell, tracked).flatMap((block) =>
          block.type === "table"
            ? block.rows.flatMap((inner) => inner.cells.flatMap((each) => each.paragraphs))
            : block,
        ),
      }));
      return { ...tracked, cells };
    });
    return { type: "table", rows };
  }

  /** The paragraph, unless it is an empty one that nothing touches, and then the text boxes that are anchored in it. */
  #paragraphsOf(element: Element, around: Tracked): Block[] {
    const style = this.#word.styles.ofParagraph(element);
    const tracked = { ...around, ...this.#runs.trackedBy(child(element, "pPr", "rPr")) };
    const { runs, comments, boxes } = this.#runs.read(element, style, around);
    const count = (side: "before" | "after", isThere: boolean) =>
      isThere ? this.#numbering[side].next(element, style) : undefined;
    const before = count("before", !tracked.inserted?.change && !tracked.deleted?.author);
    const after = count("after", !tracked.deleted);
    const level = (after ?? before)?.level;
    const labelOf = (item: typeof before) => item && (item.label ?? (level === undefined ? undefined : "•"));
    const alignment = [element, ...style.chain].map((each) => settingOf(each, "pPr", "jc")).find(Boolean);
    const paragraph: Paragraph = {
      type: "paragraph",
      runs,
      ...tracked,
      heading: headingOf(element, style),
      level,
      label: level === undefined ? undefined : { before: labelOf(before), after: labelOf(after) },
      align: ALIGNMENTS[alignment ?? ""],
      comments: comments.length > 0 ? comments : undefined,
      dropped: this.#dropped.get(element),
    };
    const says =
      runs.some(({ text }) => text.trim()) || [paragraph, ...runs].some((each) => each.inserted ?? each.deleted);
    const own = says || paragraph.comments || paragraph.dropped ? [paragraph] : [];
    return [...own, ...boxes.flatMap((box) => this.#blocksOf(box, around))];
  }
}
