import { parseFragment } from "parse5";
import { formatNumber } from "../../core/words.ts";
import { type Block, blocksIn, type GridCell, paragraphOf } from "../content/content.ts";
import { textOfInlines } from "../content/notation.ts";
import { FILE_LIMITS } from "../limits.ts";
import type { Reader } from "../reader.ts";
import { decodeText } from "../text.ts";
import { spansOf } from "./marks.ts";
import { cellsIn, stretchesOf } from "./stretches.ts";

const MOST_CELLS = 500_000;
const TOO_MANY = `Its tables have about ${formatNumber(MOST_CELLS)} cells or more, so not all can be queried. Attach big tables as CSV.`;

/** Markdown stays as it is written, and its tables are grids as well. One in HTML is read as a page's would be. */
export const readMarkdown: Reader = async (name, bytes, { charset }) => {
  const groups: Block[][] = [];
  const notes = new Set<string>();
  let cells = 0;
  for (const { kind, text } of stretchesOf(decodeText(name, bytes, charset))) {
    if (kind === "table") cells += text.split("|", MOST_CELLS + 1).length;
    if (kind === "html table" && text.length > FILE_LIMITS.htmlBytes) cells += MOST_CELLS + 1;
    if (kind === "code") groups.push([paragraphOf(text, { style: "code" })]);
    else if (kind === "prose" || cells > MOST_CELLS) groups.push([proseOf(text)]);
    else if (kind === "table") groups.push([gridOf(text)]);
    else {
      const page = await (await import("../html/read.ts")).contentOfHtml(name, text);
      const blocks = page.divisions.flatMap((division) => division.blocks);
      for (const block of blocksIn(blocks))
        if (block.type === "grid") cells += block.rows.length * (block.rows[0]?.length ?? 0);
      groups.push(blocks);
      for (const note of page.notes) notes.add(note);
    }
  }
  if (cells > MOST_CELLS) notes.add(TOO_MANY);
  return { divisions: [{ place: {}, blocks: groups.flat() }], notes: [...notes] };
};

function proseOf(text: string): Block {
  return { type: "paragraph", inlines: spansOf(text.replace(/^\n+/, "").trimEnd()) };
}

function gridOf(text: string): Block {
  const [header = "", , ...body] = text.split("\n");
  const rows = [header, ...body].map((line) => cellsIn(line).map(cellOf));
  return { type: "grid", rows, written: textOfInlines(spansOf(text)) };
}

function cellOf(written: string): GridCell {
  if (!/[*_`~<[\\&]/.test(written)) return written || null;
  const inlines = spansOf(written).map((span) => ({ ...span, text: withoutMarkup(span.text) }));
  return { shown: [{ type: "paragraph", inlines }] };
}

/** A value is the same in bold, in code or as a link. */
function withoutMarkup(text: string): string {
  return text
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/(?<![\\\p{L}\d*_])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`]+)\1(?![\p{L}\d])/gu, "$2")
    .replace(/<br ?\/?>|&nbsp;/gi, " ")
    .replace(/<\/?(?:b|i|u|em|strong|code|mark)>/gi, "")
    .replace(/\\([^\w\s])/g, "$1")
    .replace(/&#?\w{1,31};/g, characterOf);
}

function characterOf(entity: string): string {
  const [node] = parseFragment(entity).childNodes;
  return node && "value" in node ? node.value : entity;
}
