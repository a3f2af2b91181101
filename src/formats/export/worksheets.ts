import type { RootContent } from "mdast";
import { visit } from "unist-util-visit";
import { type DecimalMark, decimalMarkOf, marksIn, parseAmount } from "../../core/amounts.ts";
import { proseOf, spansOfText } from "../../core/markdown/spans.ts";
import { continued } from "../../core/source-names.ts";
import { wordingFor } from "../../core/wording.ts";
import type { NumberCell, SheetCell, Worksheet } from "../ooxml/workbook.ts";
import { textOfCell } from "../table.ts";
import { parseDate, serialOfDate } from "../tables/dates.ts";
import { chartIn, type Manuscript } from "./manuscript.ts";
import { isSourceLine } from "./notes.ts";

/** A sheet for each table and chart, named after its heading, with its sources beneath it. */
export function worksheetsOf({ blocks, notes, sourceNotes, title, language }: Manuscript): Worksheet[] {
  const wording = wordingFor(language);
  const sheets: Worksheet[] = [];
  let heading = title;
  visit({ type: "root" as const, children: blocks }, (node, index = 0, parent) => {
    if (node.type === "heading") heading = lineOf(node);
    if (node.type !== "table" && node.type !== "code") return;
    const chart = chartIn(node);
    const rows =
      node.type === "table"
        ? node.children.map((row) => row.children.map((cell) => proseOf(cell).trim()))
        : chart?.rows;
    if (!rows) return;
    const next = parent?.children[index + 1];
    const settings = settingsAbove(parent?.children ?? [], index);
    const lines = [...settings, ...(next && isSourceLine(next) ? [next] : [])];
    const explained = [node, ...lines];
    // A sheet has no marks, so a note on one figure says which.
    const noted = [...notesIn(explained)].map(([number, cells]) => {
      const note = (notes[number - 1] ?? []).map(lineOf).join(" ");
      return sourceNotes.has(number) ? wording.source + note : continued(cells.join(wording.semicolon), ": ", note);
    });
    const remarks = [chart?.title ?? "", chart?.unit ?? "", ...lines.map(lineOf), ...noted].filter(Boolean);
    const cells = typed(rows).map((row, top) => row.map((cell, left) => marked(rows[top]?.[left]) ?? cell));
    sheets.push({ name: heading, rows: cells, header: 0, remarks: remarks.map((remark) => marked(remark) ?? remark) });
  });
  return sheets;
}

/** Those of the component that a table came from, such as its title. */
function settingsAbove(blocks: RootContent[], index: number): RootContent[] {
  const above = blocks[index - 1];
  const isOwn = above?.type === "paragraph" && above.data?.setting && !isSourceLine(above);
  return isOwn ? [...settingsAbove(blocks, index - 1), above] : [];
}

const lineOf = (nodes: RootContent | RootContent[]) => proseOf(nodes).replaceAll("\n", " ");

/** A cell with a struck or raised part, or of several lines, is text: as one number it would be a wrong one. */
function marked(text = ""): SheetCell | undefined {
  if (!text.includes("~~")) return /[\n^_\p{No}]/u.test(text) ? text : undefined;
  // A program that reads the cell drops the strike, and must not find 4025 for ~~40~~25.
  const spans = spansOfText(
    text
      .replace(/(~~.+?~~)/g, " $1 ")
      .replace(/ {2,}/g, " ")
      .trim(),
  );
  return { written: spans.map((span) => span.text).join(""), spans };
}

/** The number of each note, with the labels of the cells that mark it. */
function notesIn(nodes: RootContent[]): Map<number, string[]> {
  const found = new Map<number, string[]>();
  const add = (node: RootContent, labels: string[]) =>
    visit(node, "footnoteReference", ({ identifier }) => {
      found.set(Number(identifier), [...(found.get(Number(identifier)) ?? []), ...labels]);
    });
  for (const node of nodes) {
    if (node.type !== "table") add(node, []);
    const rows = node.type === "table" ? node.children.map((row) => row.children) : [];
    for (const [row, cells] of rows.entries()) {
      for (const [column, cell] of cells.entries()) {
        const labels = [row > 0 && cells[0], (row === 0 || column > 0) && rows[0]?.[column]];
        add(cell, [labels.flatMap((label) => (label ? lineOf(label) : [])).join(", ")]);
      }
    }
  }
  return found;
}

function typed(rows: string[][]): SheetCell[][] {
  const proven = decimalMarkOf(marksIn(rows.flat()));
  const mark = proven === "both" ? null : (proven ?? ".");
  return rows.map((cells, row) =>
    cells.map((cell) => (row === 0 ? cell : (dateIn(cell) ?? numberIn(cell, mark) ?? cell))),
  );
}

export function dateIn(written: string): NumberCell | null {
  const date = parseDate(written, "day-first");
  if (date?.length !== 10 || date !== parseDate(written, "month-first") || date < "1900-03") return null;
  return { value: serialOfDate(date), format: "yyyy-mm-dd", written: date };
}

/** A number that could be read in two ways stays as it was written. */
export function numberIn(written: string, mark: DecimalMark | null): NumberCell | null {
  const [point, comma] = [parseAmount(written, "."), parseAmount(written, ",")];
  const doubtful = point && comma && point.value !== comma.value;
  const amount = doubtful ? mark && (mark === "." ? point : comma) : (point ?? comma);
  // +44 20 is the start of a telephone number.
  if (!amount || /^\+\d[\d ]{7,}$/.test(written)) return null;
  const { value, unit, decimals, grouped } = amount;
  const digits = `${grouped ? "#,##0" : "0"}${decimals ? `.${"0".repeat(Math.min(decimals, 15))}` : ""}`;
  if (unit === "%") return { value: Number(textOfCell(value / 100)), format: `${digits}%`, written };
  if (!unit) return { value, format: /\de/i.test(written) ? "General" : digits, written };
  return { value, format: written.endsWith(unit) ? `${digits}" ${unit}"` : `"${unit}"${digits}`, written };
}
