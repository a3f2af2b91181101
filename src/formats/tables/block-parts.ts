import type { SourcePart } from "../../core/source.ts";
import { truncate } from "../../core/words.ts";
import { withCovered } from "../content/merged.ts";
import { setAside } from "../content/notation.ts";
import { cellOf } from "../content/text.ts";
import { PART_CHARACTERS } from "../reader.ts";
import { type Cell, lineBetween, textOfCell } from "../table.ts";
import type { Block } from "./blocks.ts";
import { joinedHeader } from "./joined-header.ts";
import { locatorOf } from "./range.ts";
import { filled, type Row, usedColumns } from "./rows.ts";

const ROWS_IN_A_PART = 40;
const REPEATED = { titles: 6, characters: 200 };

type Place = { name: string; hidden?: boolean };
/** Rows that are written under one header. `titles` stand right above them, and `captions` anywhere above. */
type Run = { titles: Row[]; captions: Row[]; header: Row[]; rows: Row[] } & Pick<Block, "continues" | "used">;

/** A block as text. Keys with numbers beside them get rows of their own, so that they can be cited by cell. */
export function partsOfBlock(
  sheet: Place,
  { lead, sharedTitles = [], header, rows, continues, used }: Block,
  texts: Map<Row, Cell[]>,
): SourcePart[] {
  const isPair = ({ values }: Row) =>
    filled(values).length > 1 &&
    filled(values)
      .slice(1)
      .some((value) => /\d/.test(`${value}`));
  const [first, end] = [lead.findIndex(isPair), lead.findLastIndex(isPair) + 1];
  const captions = [...sharedTitles, ...lead].filter((row) => !isPair(row) && filled(row.values).length > 0);
  if (continues) return partsOfRun(sheet, { titles: [], captions, header, rows, continues, used }, texts);
  const above = lead.slice(0, Math.max(0, first));
  const pairs = { titles: above, captions: above, header: [], rows: lead.slice(first, end) };
  const runs = [...(first < 0 ? [] : [pairs]), { titles: lead.slice(end), captions, header, rows }];
  return runs.flatMap((run) => partsOfRun(sheet, run, texts));
}

/** A part ends with one line for each row of its range. Titles such as "in thousands" and the header are repeated. */
function partsOfRun({ name, hidden }: Place, run: Run, texts: Map<Row, Cell[]>): SourcePart[] {
  const marked = (text: string) => (hidden ? setAside(text, "hidden") : text);
  const used = usedColumns([...run.header, ...run.rows], "cells", run.used);
  const [left, right] = [used[0] ?? 0, used.at(-1) ?? 0];
  const rowLine = (cells: Cell[]) =>
    lineBetween(hidden ? cells.map((cell) => marked(textOfCell(cell))) : cells, left, right);
  const titleLine = ({ cells }: Row) =>
    marked(filled(cells.map(cellOf)).map(textOfCell).join("  ").replace(/^\|+/, "¦"));
  const header = rowLine(joinedHeader(run.header));
  const titles = run.titles.map((row) => ({ index: row.index, text: titleLine(row) }));
  const lines = run.rows.map((row) => {
    if (run.header.includes(row)) return { index: row.index, text: row === run.header.at(-1) ? header : "" };
    return { index: row.index, text: rowLine(withCovered(texts.get(row) ?? row.cells.map(cellOf), row.covered)) };
  });
  const captions = run.captions.slice(0, REPEATED.titles).map((row) => truncate(titleLine(row), REPEATED.characters));
  const partOf = (above: string[], own: Line[]) => ({
    locator: locatorOf({ sheet: name, left, right, top: own[0]?.index ?? 0, bottom: own.at(-1)?.index ?? 0 }),
    text: [
      ...above,
      ...own.map(({ index, text }, at) => {
        const skipped = at > 0 ? index - (own[at - 1]?.index ?? 0) - 1 : 0;
        return skipped > 0 ? "\n".repeat(skipped) + text : text;
      }),
    ].join("\n"),
  });
  const batches = batchesOf(lines, run.header.at(-1)?.index);
  const [opening = []] = batches;
  const further = batches.slice(run.continues ? 0 : 1).map((batch) => partOf([...captions, header], batch));
  if (run.continues) return further;
  if (run.header.length > 0) {
    const earlier = captions.filter((_, at) => !run.titles.includes(run.captions[at] as Row));
    return [partOf(earlier, [...titles, ...opening]), ...further];
  }
  // The empty header of a table that has none is no row of the sheet, so titles cannot share its range.
  const apart = titles.every(({ text }) => captions.includes(text)) ? [] : [partOf([], titles)];
  return [...apart, partOf([...captions, header], opening), ...further];
}

type Line = { index: number; text: string };

function batchesOf(lines: Line[], headerEnd = -1): Line[][] {
  const batches: Line[][] = [];
  let size = 0;
  for (const line of lines) {
    const batch = batches.at(-1);
    const hasRoom = batch && line.index - (batch[0]?.index ?? 0) < ROWS_IN_A_PART && size < PART_CHARACTERS;
    if (batch && (hasRoom || line.index <= headerEnd)) {
      batch.push(line);
      size += line.text.length;
    } else {
      batches.push([line]);
      size = line.text.length;
    }
  }
  return batches;
}
