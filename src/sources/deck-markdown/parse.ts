import type { Heading, Root, RootContent } from "mdast";
import { visit } from "unist-util-visit";
import { HandoverError } from "../../core/errors.ts";
import { coverPictureOf } from "../../core/markdown/cover.ts";
import { spansOfText } from "../../core/markdown/spans.ts";
import { noteMarksIn } from "../../core/note-marks.ts";
import type { Source } from "../../core/source.ts";
import { languageOf } from "../../core/wording.ts";
import { formatNumber } from "../../core/words.ts";
import { namesFor } from "../../formats/cited/addresses.ts";
import { liftFormulas } from "../../formats/cited/formulas.ts";
import {
  type Block,
  type Language,
  type Line,
  type Outline,
  plainLine,
  plainText,
  type SlideOutline,
  sourceError,
} from "../../formats/deck/outline.ts";
import { frontMatterOf, lineOf, parseMarkdown, proseOf } from "../../formats/markdown.ts";
import { blocksOf } from "./blocks.ts";
import { InlineReader } from "./inline.ts";
import { DeckSources, type SmallPrint } from "./sources.ts";

export const DECK_LIMITS = { characters: 300_000, slides: 200 };

const SOURCES_TITLE: Record<Language, string> = {
  "en-US": "Sources",
  "zh-CN": "资料来源",
  "ja-JP": "出典",
  "ko-KR": "출처",
  "he-IL": "מקורות",
  "ar-SA": "المصادر",
  "fa-IR": "منابع",
  "ur-PK": "ماخذ",
};
const FROM_THE_RIGHT: Language[] = ["he-IL", "ar-SA", "fa-IR", "ur-PK"];
const NAMES_SOURCES = /^(sources?|references|bibliography|(资料)?来源|参考(文献|资料|資料)|出典|출처|מקורות|المصادر)$/i;
const NOTES = /^\s*((speaker )?notes|(演讲)?备注|(発表者)?ノート)\s*[:：]\s*/i;
const COMMENT = /<!--(.*?)-->/gs;

/** `remarks` are the lines of its foot that a cover must show too. */
type Written = SlideOutline & { remarks: string[] };
type Chapter = { heading: Heading | undefined; nodes: RootContent[] };

/** Reads a deck's Markdown. `sources` give cited pages and computed results their titles. */
export function parseDeck(markdown: string, sources: Source[] = []): Outline {
  const tree = treeOfDeck(markdown);
  const { values, fault } = frontMatterOf(tree);
  if (fault)
    throw sourceError(1, `The front matter cannot be read. ${fault}.`, 'Put values that hold a colon in "quotes".');
  const field = (name: string) => [values[name] ?? []].flat().join(", ").trim();
  const spoken = field("lang") || field("language") || languageOf(proseOf(tree));
  const language = languageOfDeck(spoken, markdown);
  const names = namesFor(tree, sources, language);
  liftFormulas(tree, names.wording);
  const inline = new InlineReader(tree, names);
  for (const identifier of noteMarksIn(field("title") + field("subtitle"))) inline.footnote(identifier);
  const onCover = inline.sources.close([], []);
  const [opening, ...slides] = chaptersOf(tree.children).map((chapter) => slideOf(chapter, inline));
  if (slides.length > DECK_LIMITS.slides) throw tooLong(slides.length, DECK_LIMITS.slides, "slides");
  const startsWithTitle = tree.children.find(({ type }) => type === "heading");
  const heading =
    startsWithTitle?.type === "heading" && startsWithTitle.depth === 1 ? plainText(slides[0]?.title ?? []) : "";
  const declared = inline.line(field("title"));
  const title = plainText(declared) || heading;
  const written = [opening, heading === title && title ? slides.shift() : undefined].filter(
    (slide) => slide !== undefined,
  );
  const cover = coverOf(
    title,
    [plainText(inline.line(field("subtitle"))), [field("author"), field("date")].filter(Boolean).join(" · ")],
    written,
    onCover,
  );
  const picture = coverPictureOf(values);
  if (picture && cover[0]) cover[0].picture = { ...picture, line: 1 };
  if (cover.length + slides.length === 0) {
    throw sourceError(
      1,
      "There are no slides.",
      "Give a `title` in the front matter, and start each slide with `## `.",
    );
  }
  const listed = slides.some((slide) => NAMES_SOURCES.test(plainText(slide.title)));
  const cited = inline.sources.listed();
  return {
    title: title || plainText(slides[0]?.title ?? []),
    theme: field("theme").toLowerCase() || undefined,
    language,
    slides: [
      ...cover,
      ...slides,
      ...(cited.length > 0 && !listed ? [sourcesSlide(cited, language, tree.position?.end.line)] : []),
    ],
  };
}

/**
 * Reads slides that will stand in someone's own deck, whose `language` it is. They get no cover and no slide of sources,
 * so each names its sources in full. Front matter may still name `files`.
 */
export function parseSlides(markdown: string, sources: Source[], language = "en"): Outline {
  const tree = treeOfDeck(markdown);
  const script = languageOfDeck(languageOf(proseOf(tree)), markdown);
  const names = namesFor(tree, sources, script === "en-US" ? language : script);
  liftFormulas(tree, names.wording);
  const inline = new InlineReader(tree, names, new DeckSources(names, { hasList: false }));
  const [opening, ...slides] = chaptersOf(tree.children).map((chapter) => slideOf(chapter, inline));
  if (slides.length === 0 || opening?.blocks.length || opening?.notes)
    throw sourceError(
      1,
      "It does not begin with a slide's title.",
      "Start each slide with `## `, or a divider with `# `.",
    );
  if (slides.length > DECK_LIMITS.slides) throw tooLong(slides.length, DECK_LIMITS.slides, "slides");
  return { title: "", theme: undefined, language: script, slides };
}

export function treeOfDeck(markdown: string): Root {
  if (markdown.length > DECK_LIMITS.characters) throw tooLong(markdown.length, DECK_LIMITS.characters, "characters");
  return parseMarkdown(tidied(markdown));
}

/** Mends two slips, adding no line: space before the front matter, and notes that would run on from a list or table. */
function tidied(markdown: string): string {
  const codeOrNotes = /^(```|~~~).*?^\1|(?<=\S *\r?\n)(?=\**(?:[Ss]peaker )?(?:[Nn]otes|备注|ノート)\**[:：])/gms;
  return markdown
    .replace(/^\uFEFF?\s+(?=---)/, "")
    .replace(codeOrNotes, (code, _, at, text) => code || (isInFrontMatter(text, at) ? "" : "###### "));
}

function isInFrontMatter(text: string, offset: number): boolean {
  return text.startsWith("---") && text.indexOf("\n---", 3) >= offset;
}

function chaptersOf(nodes: RootContent[]): Chapter[] {
  const chapters: Chapter[] = [{ heading: undefined, nodes: [] }];
  for (const node of nodes) {
    if (node.type === "heading" && node.depth <= 2) chapters.push({ heading: node, nodes: [] });
    else if (node.type !== "thematicBreak") chapters.at(-1)?.nodes.push(node);
  }
  return chapters;
}

function slideOf({ heading, nodes }: Chapter, inline: InlineReader): Written {
  const title = inline.spans(heading ? [heading] : []);
  const start = nodes.findIndex((node) => NOTES.test(proseOf(node)));
  const [shown, spoken] = start < 0 ? [nodes, []] : [nodes.slice(0, start), nodes.slice(start)];
  const comments: string[] = [];
  visit({ type: "root", children: nodes }, "html", ({ value }) => {
    comments.push(...[...value.matchAll(COMMENT)].map(([, words = ""]) => words));
  });
  inline.citing = !NAMES_SOURCES.test(plainText(title));
  const blocks = blocksOf(shown, inline);
  const [only] = blocks;
  const isStrapline = blocks.length === 1 && only?.type === "text" && only.lines.length === 1 && !only.lines[0]?.marker;
  const kind = blocks.length === 0 || (heading?.depth === 1 && isStrapline) ? "section" : "content";
  const said = [
    ...spoken.map((node) => inline.spoken(node)),
    ...comments.map((words) =>
      words
        .split("\n")
        .map((line) => plainText(inline.line(line)))
        .join("\n"),
    ),
  ];
  const { foot, remarks, workings } = inline.sources.close(title, blocks);
  return {
    kind,
    title,
    blocks,
    notes: [...said.map((note) => note.replace(NOTES, "").trim()), ...workings].filter(Boolean).join("\n"),
    foot,
    remarks,
    line: heading ? lineOf(heading) : 1,
  };
}

/** `written` is what stands before the first slide. A line or two joins the cover; more gets a slide of its own. */
function coverOf(
  title: string,
  details: string[],
  written: Written[],
  { remarks, workings }: SmallPrint,
): SlideOutline[] {
  const blocks = written.flatMap((slide) => slide.blocks);
  if (!title && blocks.length > 0) {
    throw sourceError(1, "There is content before the first slide, and no title.", "Add front matter with a `title`.");
  }
  if (!title) return [];
  const extra = blocks.flatMap((block) => (block.type === "text" ? block.lines : []));
  const brief = blocks.every(({ type }) => type === "text") && extra.length <= 2;
  const stated = details.filter(Boolean).map((text) => plainLine(spansOfText(text)));
  const lines = [
    ...stated,
    ...(brief ? extra.filter(({ spans }) => !details.includes(plainText(spans))) : []),
    ...[...remarks, ...(brief ? written.flatMap((slide) => slide.remarks) : [])].map((text) =>
      plainLine(spansOfText(text)),
    ),
  ];
  const notes = [...written.map((slide) => slide.notes), ...workings].filter(Boolean);
  const common = { title: spansOfText(title), line: 1 };
  const cover: SlideOutline = {
    ...common,
    kind: "cover",
    blocks: [{ type: "text", lines }],
    notes: notes.join("\n"),
    foot: [],
  };
  const foot = written.flatMap((slide) => slide.foot);
  return brief ? [cover] : [cover, { ...common, kind: "content", blocks, notes: "", foot }];
}

function sourcesSlide(lines: Line[], language: Language, line = 1): SlideOutline {
  const blocks: Block[] = [{ type: "text", lines }];
  return {
    kind: "content",
    title: [{ text: SOURCES_TITLE[language] }],
    blocks,
    notes: "",
    foot: [],
    isSmallPrint: true,
    line,
  };
}

function languageOfDeck(spoken: string, markdown: string): Language {
  return FROM_THE_RIGHT.find((tag) => spoken.split("-")[0] === tag.slice(0, 2)) ?? scriptOf(markdown);
}

/** Han characters are drawn differently in Chinese and Japanese, so a renderer must be told which it is. */
function scriptOf(text: string): Language {
  const count = (script: RegExp) => text.match(script)?.length ?? 0;
  const [kana, han, hangul] = [count(/[\u3041-\u30fa]/g), count(/\p{sc=Han}/gu), count(/\p{sc=Hangul}/gu)];
  if ((kana + han + hangul) * 10 <= count(/[a-z]/gi)) return "en-US";
  return hangul > kana + han ? "ko-KR" : kana * 10 > han ? "ja-JP" : "zh-CN";
}

function tooLong(count: number, limit: number, unit: string): HandoverError {
  return new HandoverError({
    code: "deck-too-long",
    kind: "too-large",
    problem: `The deck has ${formatNumber(count)} ${unit}; the limit is ${formatNumber(limit)}.`,
    fix: "Split it into several decks.",
  });
}
