import { formatNumber } from "../../core/words.ts";
import { type Block, type GridCell, paragraphOf } from "../content/content.ts";
import { textOfInlines } from "../content/notation.ts";
import type { Reader } from "../reader.ts";
import { decodeText } from "../text.ts";
import { spansOf } from "./marks.ts";
import { cellsIn, stretchesOf } from "./stretches.ts";

const MOST_CELLS = 500_000;
const TOO_MANY = `Its tables have about ${formatNumber(MOST_CELLS)} cells or more, so not all can be queried. Attach big tables as CSV.`;
const HTML_TABLE = "It has tables that are written in HTML. They can be read, but not queried.";

/** Markdown stays as it is written, and its tables are grids as well. */
export const readMarkdown: Reader = async (name, bytes, { charset }) => {
  const notes = new Set<string>();
  let cells = 0;
  const blocks = stretchesOf(decodeText(name, bytes, charset)).map(({ kind, text }): Block => {
    if (kind === "code") return paragraphOf(text, { style: "code" });
    if (kind === "table") {
      cells += text.split("|", MOST_CELLS + 1).length;
      if (cells <= MOST_CELLS) {
        const [header = "", , ...body] = text.split("\n");
        const rows = [header, ...body].map((line) => cellsIn(line).map(cellOf));
        return { type: "grid", rows, written: textOfInlines(spansOf(text)) };
      }
      notes.add(TOO_MANY);
    } else if (/^[ \t]*<table\b/im.test(text)) notes.add(HTML_TABLE);
    return { type: "paragraph", inlines: spansOf(text.replace(/^\n+/, "").trimEnd()) };
  });
  return { divisions: [{ place: {}, blocks }], notes: [...notes] };
};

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
    .replaceAll("&amp;", "&");
}
