import { type Canvas, count, label, tallest } from "../drawing/canvas.ts";
import { type Drawing, type Line, type Part, plain, textsOf, type Words } from "../drawing/drawing.ts";
import { narrowest } from "../drawing/fit.ts";
import { rowsFor, ruleAt, widthFor } from "../drawing/rows.ts";
import { sum } from "../sum.ts";
import { badComponent, defineComponent, highlightedIn } from "./component.ts";
import { type Stated, statusesOf } from "./status.ts";
import { quoted, tableOf } from "./unplaced.ts";

type Register = { header: Words[]; rows: Stated[][]; chosen: number };
/** The width at which a column breaks no word, and that at which it wraps no line. */
type Need = { least: number; whole: number };

/** In ems: a name or a date. */
const SHORT = 8.5;
/** In ems: two lines. */
const TALLEST_CELL = 2.5;
/** A row's own number, as 3 or R3. */
const NUMBER = /^[\p{L}#]?-?\d{1,3}\.?$/u;

export const actions = defineComponent({
  name: "actions",
  use: "Actions or risks, with owner, date and status, in up to 6 columns. A status is your own word after 🟢, 🟡, 🔴 or ⚪, which becomes a dot of that colour.",
  holds: { in: "table", noun: "row", least: 2, most: 7 },
  lengths: "24 words a row",
  example: {
    claim: "The second day can open in May if the lease is signed",
    text: `highlight: Sign the lease

| Action | Owner | Due | Status |
|---|---|---|---|
| Agree the budget with the trustees | Chair | 15 January | 🟢 Done |
| Sign the lease for Wednesdays | Treasurer | 1 February | 🔴 Late |
| Train two electrical testers | Trainer | 20 March | 🟡 At risk |
| Open online booking | Secretary | 30 April | ⚪ Not started |`,
  },
  prepare(content) {
    const table = tableOf(content, { least: 2, most: 6 });
    const isNumbered = table.rows.every(([first = []]) => NUMBER.test(plain(first)));
    const header = isNumbered ? table.header : [[], ...table.header];
    const rows = withStatuses(isNumbered ? table.rows : table.rows.map((row, index) => [count(index + 1), ...row]));
    const mute = rows.find((row) => row.some(({ status, words }) => status && !plain(words)));
    if (mute)
      throw badComponent(
        content,
        `has a colour with no word in the row ${quoted(mute[1]?.words ?? [])}`,
        "Say the status too, as in: 🟡 At risk",
      );
    const isByNumber = rows.some(([number]) => plain(number?.words ?? []) === content.highlight);
    const chosen = highlightedIn(
      content,
      rows.map((row) => row[isByNumber ? 0 : 1]?.words ?? []),
    );
    return (canvas) => {
      const inSize = (size: number) => registerOf({ header, rows, chosen }, { ...canvas, size });
      if (canvas.width < (header.length - 1) * SHORT * canvas.size) return inSize(canvas.small);
      const usual = inSize(canvas.size);
      const wrapsTooOften = textsOf(usual).some(
        ({ box, text }) => canvas.measure(text.lines, box.width).height > canvas.size * TALLEST_CELL,
      );
      return wrapsTooOften ? inSize(canvas.small) : usual;
    };
  },
});

function registerOf({ header, rows, chosen }: Register, canvas: Canvas): Drawing {
  const { width, size, small } = canvas;
  const [edge, gap, dot] = [size * 0.7, size * 1.3, size * 0.75];
  const headings = header.map((words): Line => ({ words, size: small, bold: true, paint: "muted" }));
  const lines = rows.map((row, index) =>
    row.map(
      ({ words }, column): Line => ({
        words,
        size,
        bold: column === 0 || (column === 1 && index === chosen),
        paint: column === 0 ? "accentInk" : "ink",
      }),
    ),
  );
  const indents = header.map((_, column) => (rows.some((row) => row[column]?.status) ? dot + size * 0.5 : 0));
  const needs = headings.map((heading, column): Need => {
    const cells = lines.flatMap((row) => row[column] ?? []);
    // A heading wraps before its column takes room from the others.
    const by = (measure: typeof widthFor) =>
      Math.max(narrowest(canvas, [heading]), (indents[column] ?? 0) + measure(canvas, cells));
    return { least: by(narrowest), whole: by(widthFor) };
  });
  let next = edge;
  const columns = widthsOf(needs, width - 2 * edge - gap * (header.length - 1), canvas).map((width, column) => {
    const [x, indent = 0] = [next, indents[column]];
    next += width + gap;
    return { whole: { x, width }, words: { x: x + indent, width: width - indent } };
  });
  const heightOf = (row: Line[], place: "whole" | "words") =>
    Math.max(...row.map((line, column) => tallest(canvas, [[line]], columns[column]?.[place].width ?? 0)));
  const headRow = { y: 0, height: heightOf(headings, "whole") };
  const top = headRow.height + size * 0.45;
  const placed = rowsFor(
    canvas,
    lines.map((row) => heightOf(row, "words")),
    { top, least: 0.8, most: 3.6 },
  );
  const body = placed.rows.flatMap((row, index): Part[] => [
    ...(index === chosen ? [{ type: "shape", box: { x: 0, width, ...row }, fill: "tint" } as const] : []),
    ...(index > 0 ? [ruleAt({ y: row.y, width })] : []),
    ...columns.flatMap(({ whole, words }, column): Part[] => {
      const status = rows[index]?.[column]?.status;
      const text = label({ ...words, ...row }, lines[index]?.slice(column, column + 1) ?? [], { anchor: "middle" });
      const box = { x: whole.x, y: row.y + (row.height - dot) / 2, width: dot, height: dot };
      return status ? [{ type: "shape", box, outline: { preset: "ellipse" }, fill: status }, text] : [text];
    }),
  ]);
  const head = columns.map(({ whole }, column) =>
    label({ ...whole, ...headRow }, headings.slice(column, column + 1), { anchor: "bottom" }),
  );
  return {
    width,
    height: placed.bottom,
    parts: [...head, ...body, ruleAt({ y: top, width }, { paint: "ink", width: 1.25 })],
  };
}

function withStatuses(rows: Words[][]): Stated[][] {
  const columns = (rows[0] ?? []).map((_, column) => statusesOf(rows.map((row) => row[column] ?? [])));
  return rows.map((_, row) => columns.flatMap((cells) => cells[row] ?? []));
}

/** Short columns keep to one line, and long ones share the rest by their length. The first, of numbers, never grows. */
function widthsOf(needs: Need[], room: number, { size }: Canvas): number[] {
  const wanted = sum(needs.map(({ whole }) => whole));
  if (wanted <= room)
    return needs.map(({ whole }, column) => whole + (column > 0 ? (room - wanted) / (needs.length - 1) : 0));
  const short = needs.map(({ least, whole }) => Math.max(least, Math.min(whole, size * SHORT)));
  const kept = sum(short) <= room ? short : needs.map(({ least }) => least);
  if (sum(kept) >= room) return kept.map((width) => (width * room) / sum(kept));
  const share = (room - sum(kept)) / (wanted - sum(kept));
  return needs.map(({ whole }, column) => (kept[column] ?? 0) * (1 - share) + whole * share);
}
