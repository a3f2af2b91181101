import type { Code, Heading, PhrasingContent, Root, RootContent } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import type { Chart } from "../../core/chart.ts";
import { HandoverError } from "../../core/errors.ts";
import { markCallouts } from "../../core/markdown/callouts.ts";
import { type Caption, numberCaptions } from "../../core/markdown/captions.ts";
import { chartOfBlock } from "../../core/markdown/chart.ts";
import { unwrapComponents, wordSourceLines } from "../../core/markdown/component-lines.ts";
import { coverPictureOf, type NamedPicture } from "../../core/markdown/cover.ts";
import { parseLine } from "../../core/markdown/parse.ts";
import { isReport, LONG, languageOfDocument, switchOf } from "../../core/markdown/report.ts";
import { spansOf, textOfSpans } from "../../core/markdown/spans.ts";
import { noteMarksIn } from "../../core/note-marks.ts";
import type { Source } from "../../core/source.ts";
import type { Wording } from "../../core/wording.ts";
import { isOwn, isWeb, namesFor, readable } from "../cited/addresses.ts";
import { Footnotes, isCitation } from "../cited/footnotes.ts";
import { liftFormulas } from "../cited/formulas.ts";
import { frontMatterOf, lineOf, proseOf } from "../markdown.ts";
import { withoutTex } from "../maths/in-line.ts";
import { type Design, designOf } from "./design.ts";
import { NoteList } from "./note-list.ts";
import { Annotator, isSourceLine } from "./notes.ts";
import { References, text } from "./references.ts";
import type { Stationery } from "./stationery.ts";

/** A document made ready for paper, which each format then only has to set. It is plain data, so a thread can set it. */
export type Manuscript = {
  /** For the file's properties and the foot of its pages. */
  title: string;
  /** The title as it is set, with the marks of its notes. */
  titleLine: PhrasingContent[];
  subtitle: PhrasingContent[];
  author: string;
  /** Author and date. */
  byline: string;
  language: string;
  paper: "a4" | "letter";
  design: Design;
  /** Null where the title stands above the text. */
  cover: { picture?: NamedPicture } | null;
  captions: Caption[];
  /** The highest headings have depth 1. */
  blocks: RootContent[];
  /** Note 1 comes first. */
  notes: RootContent[][];
  /** The numbers of the notes that only name sources. */
  sourceNotes: Set<number>;
  /** The headings of the contents list. Empty for a document too short to need one. */
  contents: Heading[];
};

/** A table of up to this many rows is never split between pages. */
export const SHORT_TABLE = 12;

/** Without `stationery`, the text is not for pages, and gets no captions. */
export function manuscriptOf(tree: Root, sources: Source[], stationery?: Stationery): Manuscript {
  const { values } = frontMatterOf(tree);
  const field = (name: string) =>
    [values[name]]
      .flat()
      .filter((value) => ["string", "number"].includes(typeof value))
      .join(", ");
  const prose = proseOf(tree);
  const language = languageOfDocument(tree, values);
  const picture = coverPictureOf(values);
  // A letterhead's first page is an opening of its own.
  const hasCover = picture || (switchOf(values.cover) ?? (!stationery?.template && isReport(tree, values)));
  const captions = stationery ? numberCaptions(tree, values, language) : [];
  markCallouts(tree, language);
  const names = namesFor(tree, sources, language);
  const { wording } = names;
  wordSourceLines(tree, wording);
  if (!stationery) unwrapComponents(tree);
  liftFormulas(tree, wording);
  const references = new References(tree, names);
  const notes = new NoteList(references);
  const footnotes = new Footnotes(tree, wording);
  const annotator = new Annotator(footnotes, references, notes);
  const annotated = (block: RootContent, next?: RootContent) =>
    annotator.rewrite(block).flatMap((part) => notes.numbered(part, isSourceLine(next)));
  const { heading, body } = takeTitle(
    tree.children.filter(({ type }) => type !== "yaml" && type !== "html"),
    field("title"),
  );
  const highest = Math.min(6, ...body.map((block) => (block.type === "heading" ? block.depth : 6)));
  const marked = noteMarksIn(field("title") + field("subtitle")).map(markOf);
  const lineIn = (name: string) => parseLine(readable(field(name), names));
  const written = heading?.children ?? lineIn("title");
  const [line] = annotated({ type: "paragraph", children: [...written, ...marked] });
  const titleLine = line?.type === "paragraph" && proseOf(line).trim() ? line.children : [];
  const rewritten = body.flatMap((block, index): RootContent[] => {
    if (block.type === "heading")
      return annotated({ ...block, depth: (block.depth - highest + 1) as Heading["depth"] });
    const chart = chartIn(block);
    if (!chart) return annotated(block, body[index + 1]);
    const source = isSourceLine(body[index + 1]) ? "" : chart.source;
    return [
      block,
      ...sourceLineOf(source, noteMarksIn(textOf(block)), footnotes, wording).flatMap((line) => annotated(line)),
    ];
  });
  const blocks = withoutEmptyEnd(rewritten);
  const headings = blocks.filter((block) => block.type === "heading");
  const main = headings.filter(({ depth }) => depth <= (headings.length > 24 ? 1 : 2));
  const isLong = Buffer.byteLength(prose) >= LONG.characters && main.length >= LONG.headings;
  return {
    title: textOfSpans(
      spansOf(titleLine)
        .filter(({ struck }) => !struck)
        .map(withoutTex),
    )
      .replace(/\s+/g, " ")
      .trim(),
    titleLine,
    subtitle: field("subtitle") ? lineIn("subtitle") : [],
    author: field("author"),
    byline: [field("author"), field("date")].filter(Boolean).join(" · "),
    language,
    paper: /^letter$/i.test(field("paper")) ? "letter" : "a4",
    design: designOf(stationery),
    cover: hasCover && titleLine.length > 0 ? { picture } : null,
    captions,
    blocks,
    notes: notes.notes,
    sourceNotes: notes.sourceNotes,
    contents: (switchOf(values.contents) ?? isLong) ? main : [],
  };
}

/** A chart's `source`, and the footnotes that are marked anywhere in it. Those that say more than a source come last. */
function sourceLineOf(source: string, marks: string[], footnotes: Footnotes, wording: Wording): RootContent[] {
  const cites = marks.filter((mark) => isCitation(footnotes.read(mark)));
  const named: PhrasingContent =
    isOwn(source) || isWeb(source) ? { type: "link", url: source, children: [] } : text(source);
  const opening = source || cites.length > 0 ? [text(wording.source), named] : [text(wording.notes)];
  const children = [...opening, ...[...new Set([...cites, ...marks])].map(markOf)];
  return source || marks.length > 0 ? [{ type: "paragraph", children }] : [];
}

const markOf = (identifier: string): PhrasingContent => ({ type: "footnoteReference", identifier });

export function chartIn(node: RootContent): Chart | null {
  if (node.type !== "code" || node.lang?.toLowerCase() !== "chart") return null;
  try {
    const chart = chartOfBlock(node.value);
    return node.data?.titleInCaption ? { ...chart, title: "" } : chart;
  } catch (error) {
    throw error instanceof HandoverError ? atLine(error, node) : error;
  }
}

function atLine({ code, problem, fix }: HandoverError, node: Code): HandoverError {
  return new HandoverError({ code, problem: problem.replace("The chart", `The chart in line ${lineOf(node)}`), fix });
}

/** An opening heading is the title when it is the only one of its rank, or repeats the front matter's. */
function takeTitle(blocks: RootContent[], declared: string): { heading?: Heading; body: RootContent[] } {
  const [first, ...rest] = blocks;
  if (first?.type !== "heading") return { body: blocks };
  const alone = first.depth === 1 && !rest.some((block) => block.type === "heading" && block.depth === 1);
  return alone || proseOf(first) === proseOf(parseLine(declared)) ? { heading: first, body: rest } : { body: blocks };
}

/** A closing "Sources" heading or rule has nothing under it once its footnotes have moved. */
function withoutEmptyEnd(blocks: RootContent[]): RootContent[] {
  const isLeftOver = (block: RootContent) =>
    block.type === "thematicBreak" ||
    (block.type === "heading" &&
      /^(sources|(foot|end)?notes|references|参考.*|注释?|脚注|出典|.*来源)$/i.test(textOf(block)));
  return blocks.slice(0, blocks.findLastIndex((block) => !isLeftOver(block)) + 1);
}
