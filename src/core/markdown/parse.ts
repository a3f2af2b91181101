import type { Html, PhrasingContent, Root, RootContent } from "mdast";
import remarkCjkFriendly from "remark-cjk-friendly/parseOnly";
import remarkCjkStrikethrough from "remark-cjk-friendly-gfm-strikethrough/parseOnly";
import remarkFrontmatter from "remark-frontmatter";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { resolveHtml } from "./block-html.ts";
import { resolveComponents } from "./component-blocks.ts";
import { widenHeader } from "./html-table.ts";
import { displayMaths, readMaths, withMathsHidden } from "./maths.ts";
import { Pieces } from "./pieces.ts";

/** The text that a tree's offsets refer to: no byte-order mark, Unix line ends, composed accents, plain spaces after marks. */
export function normalizeMarkdown(text: string): string {
  return text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^(#{1,6}|[-*>]|\d+\.)[\u00a0\u3000]/gm, "$1 ")
    .normalize("NFC");
}

function parserWithout(...constructs: string[]): (text: string) => Root {
  const processor = unified()
    .data("micromarkExtensions", [{ disable: { null: constructs } }])
    .use(remarkParse)
    .use(remarkFrontmatter)
    .use(remarkGfm, { singleTilde: false })
    .use(remarkCjkFriendly)
    .use(remarkCjkStrikethrough, { singleTilde: false });
  return (text) => processor.parse(text);
}

const parseDocument = parserWithout();
const parseAmidTags = parserWithout("htmlFlow", "codeIndented", "setextUnderline");

/**
 * GitHub's Markdown with footnotes and front matter, for every export, every check and the page. HTML comes as the nodes
 * that it means, and mathematics as nodes of its own. A single tilde is no strike-through: "3~5" is a range.
 */
export function parseMarkdown(text: string): Root {
  const written = normalizeMarkdown(text);
  const source = withMathsHidden(written);
  const pieces = new Pieces(source);
  const tree = pieces.parse(parseDocument);
  resolveComponents(tree, source, (block) => pieces.parseAgain(block, parseAmidTags));
  resolveHtml(tree, (block) => codeIn(block) ?? pieces.parseAgain(block, parseAmidTags));
  visit(tree, "table", widenHeader);
  if (source !== written) readMaths(tree, source);
  displayMaths(tree);
  return tree;
}

/** The offsets of a line that is parsed by itself count this too. */
export const LINE_LEAD = "# ";

/** Text that is one line and no block, such as a title or a chart's label. */
export function parseLine(text: string): PhrasingContent[] {
  if (!/[\\*_<[&~`$]/.test(text)) return [{ type: "text", value: text }];
  const [heading] = parseMarkdown(`${LINE_LEAD}${text.replaceAll("\n", " ")} #`).children;
  return heading?.type === "heading" ? heading.children : [];
}

/** Nothing in `<pre>` is Markdown, and its spaces count. */
function codeIn({ value, position }: Html): RootContent[] | undefined {
  const [, code] = /^\s*<pre\b[^>]*>(?:<code\b[^>]*>)?\n?(.*?)\n?(?:<\/code>)?<\/pre>\s*$/is.exec(value) ?? [];
  if (code === undefined) return undefined;
  const decoded = code.replace(/&#?\w+;/g, (entity) => (parseLine(entity)[0] as { value?: string })?.value ?? " ");
  return [{ type: "code", value: decoded, position }];
}
