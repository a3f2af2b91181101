import type { Source } from "../../core/source.ts";
import { plural } from "../../core/words.ts";
import { startOf, tokensOf } from "../../model/tokens.ts";
import type { SourceStore } from "../../sources/source-store.ts";

const MAX_TOKENS = 6000;
const SHARE_OF_WINDOW = 0.1;
const ROWS_SHOWN = 4;

/** The attachments in brief. A short one, as a specification often is, stands whole. `except` is a title. */
export async function outlinesOf(sources: SourceStore, window: number, except?: string): Promise<string> {
  const attached = (await sources.list()).filter(({ kind, title }) => kind === "attachment" && title !== except);
  const room = Math.min(MAX_TOKENS, window * SHARE_OF_WINDOW) / attached.length;
  const outlines = await Promise.all(attached.map((source) => outlineOf(source, sources, room)));
  return outlines.join("\n");
}

async function outlineOf(source: Source, sources: SourceStore, room: number): Promise<string> {
  const text = ((await sources.parts(source)) ?? []).map((part) => part.text).join("\n\n");
  const fits = (candidate: string) => candidate.length < room * 4 && tokensOf(candidate) <= room;
  const tag = `attachment name=${JSON.stringify(source.title)}`;
  if (fits(text)) return `<${tag}>\n${text}\n</attachment>`;
  const lines = text.split("\n").filter((line) => line.trim());
  const isRow = (index: number) => lines[index]?.startsWith("|");
  const withFewRows = lines.filter((_, index) => !(isRow(index) && isRow(index - ROWS_SHOWN))).join("\n");
  const headings = startOf(lines.filter((line) => /^#{1,6} /.test(line)).join("\n"), room / 2);
  const outline = fits(withFewRows)
    ? withFewRows
    : `${startOf(withFewRows, room - tokensOf(headings))}\n[…]${headings && `\nIts headings:\n${headings}`}`;
  return `<${tag} shown="an outline of ${plural(text.length, "character")}">\n${outline}\n</attachment>`;
}
