import type { Heading, RootContent } from "mdast";
import { visit } from "unist-util-visit";
import { HandoverError } from "../../../core/errors.ts";
import { formatNumber } from "../../../core/words.ts";
import { frontMatterOf, lineOf, parseMarkdown, proseOf } from "../../../formats/markdown.ts";
import { thinkingTagIn } from "../../../formats/thinking.ts";
import { blocksOf } from "./blocks.ts";
import { InlineReader } from "./inline.ts";
import {
  type Block,
  type Language,
  type Outline,
  plainLine,
  plainText,
  type SlideOutline,
  sourceError,
} from "./outline.ts";

export const DECK_LIMITS = { characters: 300_000, slides: 200 };

export const SOURCES_TITLE: Record<Language, string> = {
  "en-US": "Sources",
  "zh-CN": "资料来源",
  "ja-JP": "出典",
  "ko-KR": "출처",
};
const NAMES_SOURCES = /^(sources?|references|bibliography|(资料)?来源|参考(文献|资料|資料)|出典|출처)$/i;
const NOTES = /^\s*((speaker )?notes|(演讲)?备注|(発表者)?ノート)\s*[:：]\s*/i;
const COMMENT = /<!--(.*?)-->/gs;

type Chapter = { heading: Heading | undefined; nodes: RootContent[] };

/** Reads a deck's Markdown. `titleOf` gives the title of a stored source, for the list of sources. */
export function parseDeck(
  markdown: string,
  titleOf: (address: string) => string | undefined = () => undefined,
): Outline {
  if (markdown.length > DECK_LIMITS.characters) throw tooLong(markdown.length, DECK_LIMITS.characters, "characters");
  const tree = parseMarkdown(tidied(markdown));
  const { values, fault } = frontMatterOf(tree);
  if (fault)
    throw sourceError(1, `The front matter cannot be read. ${fault}.`, 'Put values that hold a colon in "quotes".');
  const field = (name: string) => [values[name] ?? []].flat().join(", ").trim();
  const inline = new InlineReader(tree, titleOf);
  const [opening, ...slides] = chaptersOf(tree.children).map((chapter) => slideOf(chapter, inline));
  if (slides.length > DECK_LIMITS.slides) throw tooLong(slides.length, DECK_LIMITS.slides, "slides");
  const startsWithTitle = tree.children.find(({ type }) => type === "heading");
  const heading =
    startsWithTitle?.type === "heading" && startsWithTitle.depth === 1 ? plainText(slides[0]?.title ?? []) : "";
  const title = field("title") || heading;
  const written = [opening, heading === title && title ? slides.shift() : undefined].filter(
    (slide) => slide !== undefined,
  );
  const cover = coverOf(
    title,
    [field("subtitle"), [field("author"), field("date")].filter(Boolean).join(" · ")],
    written,
  );
  if (cover.length + slides.length === 0) {
    throw sourceError(
      1,
      "There are no slides.",
      "Give a `title` in the front matter, and start each slide with `## `.",
    );
  }
  const language = languageOf(markdown);
  const listed = slides.some((slide) => NAMES_SOURCES.test(plainText(slide.title)));
  const cited = inline.references.some(({ address }) => address);
  return {
    title: title || plainText(slides[0]?.title ?? []),
    theme: field("theme").toLowerCase() || undefined,
    language,
    slides: [
      ...cover,
      ...slides,
      ...(cited && !listed ? [sourcesSlide(inline, language, tree.position?.end.line)] : []),
    ],
    references: inline.references,
  };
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

function slideOf({ heading, nodes }: Chapter, inline: InlineReader): SlideOutline {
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
  return {
    kind: blocks.length === 0 || (heading?.depth === 1 && isStrapline) ? "section" : "content",
    title,
    blocks,
    notes: [...spoken.map(spokenText), ...comments]
      .map((note) => note.replace(NOTES, "").trim())
      .filter(Boolean)
      .join("\n"),
    references: inline.takeReferences(),
    line: heading ? lineOf(heading) : 1,
  };
}

/** Notes have no font for code, so a tag that is written about keeps its backticks, and is not taken for a leak. */
function spokenText(node: RootContent): string {
  const marked = structuredClone(node);
  visit(marked, "inlineCode", (code) => {
    if (thinkingTagIn(code.value)) code.value = `\`${code.value}\``;
  });
  return proseOf(marked);
}

/** `written` is what stands before the first slide. A line or two joins the cover; more gets a slide of its own. */
function coverOf(title: string, details: string[], written: SlideOutline[]): SlideOutline[] {
  const blocks = written.flatMap((slide) => slide.blocks);
  if (!title && blocks.length > 0) {
    throw sourceError(1, "There is content before the first slide, and no title.", "Add front matter with a `title`.");
  }
  if (!title) return [];
  const extra = blocks.flatMap((block) => (block.type === "text" ? block.lines : []));
  const brief = blocks.every(({ type }) => type === "text") && extra.length <= 2;
  const stated = details.filter(Boolean).map((text) => plainLine([{ text }]));
  const lines = [...stated, ...(brief ? extra.filter(({ spans }) => !details.includes(plainText(spans))) : [])];
  const notes = written.map((slide) => slide.notes).filter(Boolean);
  const common = { title: [{ text: title }], line: 1 };
  const cover: SlideOutline = {
    ...common,
    kind: "cover",
    blocks: [{ type: "text", lines }],
    notes: notes.join("\n"),
    references: [],
  };
  const references = written.flatMap((slide) => slide.references);
  return brief ? [cover] : [cover, { ...common, kind: "content", blocks, notes: "", references }];
}

function sourcesSlide({ references }: InlineReader, language: Language, line = 1): SlideOutline {
  const lines = references.map(({ number, address, label }) => {
    const link = /^https?:/i.test(address) && URL.canParse(address) ? address : undefined;
    const host = link && new URL(link).hostname;
    const place = host ? [{ text: label === host ? "" : " · " }, { text: host, link }] : [];
    return plainLine([{ text: `[${number}] `, bold: true }, { text: label === host ? "" : label }, ...place]);
  });
  const blocks: Block[] = [{ type: "text", lines }];
  return { kind: "content", title: [{ text: SOURCES_TITLE[language] }], blocks, notes: "", references: [], line };
}

/** Han characters are drawn differently in Chinese and Japanese, so a renderer must be told which it is. */
function languageOf(text: string): Language {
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
