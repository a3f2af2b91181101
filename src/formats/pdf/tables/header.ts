import { runsOf } from "../../runs.ts";
import { centreOf, overlapAcross, type Rect, type Stretch } from "../text/geometry.ts";
import { least } from "../text/lists.ts";
import { gapBelow } from "../text/rows.ts";
import { cellsOfLines, type Line, type Placed, type Span, type TableCell, textOf } from "./table.ts";

/** The rows of a header that has no upright rules: headings that wrap are joined, and one over several columns spans them. */
export function headerRows(
  lines: Line[],
  columns: Stretch[],
  rulesUnder: (line: Line, next: Line) => Rect[],
): TableCell[][] {
  const spread = lines.map((line, index): Line => {
    const [next, fullest] = [lines[index + 1], least(lines.slice(index + 1), ({ cells }) => -cells.length)];
    if (!next || !fullest) return line;
    const groups = repeatedGroups(line, fullest);
    const rules = rulesUnder(line, next);
    const lower = lines.slice(index + 1).flatMap((each) => (gapBelow(line.row, each.row) > -0.1 ? each.cells : []));
    const cells = line.cells.map((cell, at) => {
      const free = { from: (line.cells[at - 1]?.to ?? 0) + 1, to: (line.cells[at + 1]?.from ?? columns.length) - 1 };
      const span =
        cell.from === 0
          ? cell
          : (underlined(cell, rules, columns, free) ?? groups.get(cell) ?? centred(cell, lower, columns, free));
      return { ...cell, from: span.from, to: span.to };
    });
    return { ...line, cells: cells.every((cell, at) => cell.from > (cells[at - 1]?.to ?? -1)) ? cells : line.cells };
  });
  const spans = ({ cells }: Line) => cells.filter(({ from, to }) => to > from);
  const tiers = runsOf(spread, (line, _, tier) =>
    tier
      .flatMap(spans)
      .every(({ from, to }) =>
        line.cells.every((cell) => cell.to < from || cell.from > to || (cell.from === from && cell.to === to)),
      ),
  ).map(cellsOfLines);
  return withTallCells(tiers);
}

/** Two columns with one name, in a header that should have told them apart. */
export function hasTwinHeadings(header: TableCell[][], columns: Stretch[]): boolean {
  const cells = header.flat();
  const names = columns
    .map((_, column) => cells.filter(({ from, to }) => from <= column && column <= to))
    .filter((over) => over.some(({ from, to }) => from === to))
    .map((over) => over.map(textOf).join(" "))
    .filter((name) => /[\p{L}\d]/u.test(name));
  return header.length > 1 && new Set(names).size < names.length;
}

/** A heading with nothing over it reaches up to the top, as it would in a spreadsheet. */
function withTallCells(tiers: TableCell[][]): TableCell[][] {
  const rows: TableCell[][] = tiers.map(() => []);
  for (const [tier, cells] of tiers.entries()) {
    for (const cell of cells) {
      const over = rows.findLastIndex((row) => row.some(({ from, to }) => from <= cell.to && cell.from <= to));
      const upper = rows[over]?.find(({ from, to }) => from === cell.from && to === cell.to);
      const isLast = !tiers
        .slice(tier + 1)
        .some((row) => row.some(({ from, to }) => from <= cell.to && cell.from <= to));
      const top = upper ? over : over + 1;
      const rowSpan = (isLast ? tiers.length : tier + 1) - top;
      if (upper) Object.assign(upper, { words: upper.words.concat(cell.words), rowSpan });
      else rows[top]?.push({ ...cell, rowSpan });
    }
  }
  return rows.map((row) => row.sort((one, other) => one.from - other.from));
}

function underlined({ phrase }: Placed, rules: Rect[], columns: Stretch[], free: Span): Span | undefined {
  const rule = rules.find((each) => overlapAcross(each, phrase) > 0);
  const covers = (column: Stretch) => rule && rule.left < centreOf(column) && centreOf(column) < rule.right;
  const [from, to] = [columns.findIndex(covers), columns.findLastIndex(covers)];
  return from >= free.from && to <= free.to ? { from, to } : undefined;
}

/** "H1 H2 H1 H2" under two headings: each has its half, wherever it stands. */
function repeatedGroups(line: Line, beneath: Line): Map<Placed, Span> {
  const texts = beneath.cells.map(({ phrase }) => phrase.text);
  const repeated = beneath.cells.filter(({ phrase: { text } }) => texts.indexOf(text) !== texts.lastIndexOf(text));
  const groups = runsOf(repeated, (cell) => cell.phrase.text !== repeated[0]?.phrase.text).map((run) => ({
    from: run[0].from,
    to: run.at(-1)?.to ?? 0,
  }));
  const headings = groups.map(({ from, to }) => line.cells.filter((cell) => cell.from <= to && from <= cell.to));
  if (headings.some(({ length }) => length !== 1)) return new Map();
  return new Map(groups.flatMap((group, index) => (headings[index] ?? []).map((cell) => [cell, group] as const)));
}

/** The columns whose middle a heading stands over, unless it lines up with the one heading beneath it. */
function centred(cell: Placed, lower: Placed[], columns: Stretch[], free: Span): Span {
  const { phrase } = cell;
  const isFlush = ({ phrase: under }: Placed) =>
    Math.min(
      Math.abs(under.left - phrase.left),
      Math.abs(under.right - phrase.right),
      cell.from === cell.to ? Math.abs(centreOf(under) - centreOf(phrase)) : Infinity,
    ) < 1.5;
  if (lower.some(isFlush)) return cell;
  const spans: Span[] = [];
  for (let from = cell.from; from >= Math.max(free.from, cell.from - 3); from--)
    for (let to = cell.to; to <= Math.min(free.to, cell.to + 3); to++) spans.push({ from, to });
  const isOverHeadings = ({ from, to }: Span) =>
    from === to || [from, to].every((column) => lower.some((each) => each.from <= column && column <= each.to));
  // Figures stand at the right of their cells, so a column is taken to start soon after the one before it.
  const offCentre = ({ from, to }: Span) => {
    const [before, first, last] = [columns[from - 1] ?? phrase, columns[from] ?? phrase, columns[to] ?? phrase];
    const start = Math.max(before.right, first.left - phrase.size * 6);
    const [nearest, farthest] = [(start + last.right) / 2, (first.left + last.right) / 2];
    return (
      Math.max(0, nearest - centreOf(phrase), centreOf(phrase) - farthest) +
      (from === to ? phrase.size / 2 : (to - from) / 100)
    );
  };
  return least(spans.filter(isOverHeadings), offCentre) ?? cell;
}
