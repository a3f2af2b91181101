import { HandoverError } from "../../core/errors.ts";
import { listOf } from "../../core/words.ts";
import { readFile } from "../read.ts";
import { runningLines } from "../running-lines.ts";
import { escaped, markdownTable, type Portions } from "./portion.ts";

/** A PDF gives its head and its foot first or last, as its maker drew them. */
const EDGE_LINES = 3;
const CELL = /^(?:[-−–+(]?\p{Sc}?[-−]?\d[\d.,]*(?:%|\p{Sc}|k|m|bn)?\)?|[-–—]|n\/a)$/u;
const LONGEST_LABEL = 45;
const WRAPPED_BYTES = 50;

export async function portionsOfPdf(name: string, bytes: Uint8Array): Promise<Portions> {
  const { parts, scans } = await readFile(name, bytes);
  const pages: string[][] = [];
  for (const { locator, text } of parts) pages[Number(locator.replace("page=", "")) - 1] = text.split("\n");
  if (pages.every((_, index) => scans.includes(index + 1))) {
    throw new HandoverError({
      code: "no-text",
      problem: `${name} is a scan, with no text that can be read.`,
      fix: "Check the file that it was printed from, or run text recognition (OCR) on it first.",
    });
  }
  const isAtEdge = (_: string, index: number, lines: string[]) =>
    index < EDGE_LINES || index >= lines.length - EDGE_LINES;
  const isRunning = runningLines(
    Array.from(pages, (lines = []) => lines.filter(isAtEdge)),
    2,
  );
  const portions = pages.flatMap((lines, page) => {
    const body = lines.filter((line, index) => !(isAtEdge(line, index, lines) && isRunning(line, page)));
    return { markdown: blocksOf(body.map(withoutNoteMarks)).join("\n\n"), at: { page: page + 1 } };
  });
  const unread = `${name} has scanned pages (${listOf(scans.map(String))}). Figures on them are not checked.`;
  return { portions, notes: scans.length > 0 ? [unread] : [] };
}

/** A PDF knows only lines. Those that were wrapped are joined, and runs of lines that end in numbers are tables. */
function blocksOf(lines: string[]): string[] {
  const rows = lines.map((line, index) => (/^\p{Ll}/u.test(lines[index + 1] ?? "") ? null : rowOf(line)));
  const isRow = (index: number) => Boolean(rows[index] && (rows[index - 1] || rows[index + 1]));
  const blocks: string[] = [];
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    if (isRow(start)) {
      while (isRow(end)) end++;
      const body = rows.slice(start, end).filter((row) => row !== null);
      blocks.push(tableOf(body, lines.slice(Math.max(0, start - 2), start)));
    } else {
      while (end < lines.length && !isRow(end) && isWrapped(lines[end - 1] ?? "", lines[end] ?? "")) end++;
      blocks.push(escaped(lines.slice(start, end).join(" ")));
    }
  }
  return blocks;
}

function isWrapped(line: string, next: string): boolean {
  if (/^([•▪●◦\p{Co}]|[-–] )/u.test(next) || /\.{4} ?\d+$/.test(line)) return false;
  if (/^\d{1,2}(\.\d+)*[.)]? ?\p{Lu}/u.test(next)) return /\b(?:[a-z]+|,)$/.test(line) && isLong(line);
  return /^\p{Ll}/u.test(next) || isLong(line);
}

const isLong = (line: string) => Buffer.byteLength(line) > WRAPPED_BYTES;

/** A note's raised number comes as a plain digit: "340 people.1", "5.1 million.2", and below them "1Excludes". */
function withoutNoteMarks(line: string): string {
  return line.replace(/(?<=(?:\p{Ll}{2}|[%)”])[.,;])\d{1,2}(?= \p{L}|$)|^\d{1,2}(?=\p{Lu}\p{Ll}{2})/gu, "");
}

/** A short label, then numbers. */
function rowOf(line: string): string[] | null {
  const words = line.replace(/(\p{Sc}) (?=[\d(])|(?<=\d) (?=%)/gu, "$1").split(" ");
  const first = words.findLastIndex((word) => !CELL.test(word)) + 1;
  const [label, cells] = [words.slice(0, first).join(" "), words.slice(first)];
  const isProse =
    /\.{4}|^[•▪●◦\p{Co}]/u.test(label) || /[.,]$/.test(line) || label.length > LONGEST_LABEL * cells.length;
  if (isProse || !/\d/.test(cells.join(""))) return null;
  return label || cells.length === 1 ? [label, ...cells] : cells;
}

/** A first row of years is the header. The lines above it go into its corner, since they may give the scale. */
function tableOf(rows: string[][], above: string[]): string {
  const [[corner, ...headings] = []] = rows;
  const isHeader = headings.length > 0 && headings.every((heading) => /^(19|20)\d\d$/.test(heading));
  const title = above.filter((line) => !line.endsWith(".")).join(" ");
  return markdownTable(isHeader ? [[`${title} ${corner}`, ...headings], ...rows.slice(1)] : [[title], ...rows]);
}
