import fc from "fast-check";
import { expect, test } from "vitest";
import { linesOf, orderIn } from "../../../test/support/tables.ts";
import { WINDOW } from "./block-stream.ts";
import { readSheets } from "./read-sheets.ts";
import { streamSheet } from "./stream-sheet.ts";

const HEADER = ["Order", "Region", "Day", "Units", "Revenue"];
const euros = (stored) => ({ shown: `€${stored}`, stored, unit: "€" });
const hidden = (cell) => ({ shown: String(cell), hidden: true });
const struck = (cell) => ({
  shown: [{ type: "paragraph", inlines: [{ type: "text", text: String(cell), struck: true }] }],
});

const OPENINGS = {
  "a header": [HEADER],
  "no header": [],
  titles: [["Orders"], ["In euros"], [], HEADER],
  "keys with values": [["Shop", "Harbour"], ["Staff", 12], [], HEADER],
  "a header of two rows": [
    [
      { shown: "Order", rowSpan: 2 },
      { shown: "Place and time", columnSpan: 2 },
      null,
      { shown: "Sold", columnSpan: 2 },
    ],
    [null, ...HEADER.slice(1)],
  ],
};

/** Each gives the rows that take the place of one. */
const SURPRISES = {
  "a hidden row": (row) => [row.map(hidden)],
  "many hidden rows": (row) => Array(WINDOW.later + 40).fill(row.map(hidden)),
  "a hidden cell": (row) => [row.with(3, hidden(row[3]))],
  "a struck row": (row) => [row.map(struck)],
  "a merged label": (row) => [row.with(1, { shown: "Abroad", rowSpan: 3 }), row.with(1, null), row.with(1, null)],
  "a currency": (row) => [row.with(4, euros(5))],
  "a duration": (row) => [row.with(3, "37:30")],
  "a word": (row) => [row.with(3, "pending")],
  "an error": (row) => [row.with(4, "#N/A")],
  "a cell too many": (row) => [[...row, "late"]],
  "a cell far to the right": (row) => [[...row, null, null, 7]],
  "a group's total": (row) => [row, [`${row[0]} Total`, null, null, 40, 50]],
  "a total": () => [["Total", null, null, 400, 500]],
  "a gap": () => [[], []],
  "a subheading": () => [[], ["Second half"]],
  "a remark": () => [["Note: counted by hand"]],
  "another table": () => [[], ["Staff"], ["Team", "Site", "Since", "People", "Pay"]],
};
const ENDINGS = { nothing: [], "a total": [["Total", null, null, 9, 9]], remarks: [[], ["Prepared"], ["in March"]] };

const oneOf = (choices) => fc.constantFrom(...Object.keys(choices));
const cut = fc.constantFrom(WINDOW.rows - WINDOW.waiting, WINDOW.rows, WINDOW.rows + WINDOW.later - WINDOW.waiting);
const nearACut = fc.tuple(cut, fc.integer({ min: -6, max: 6 })).map(([row, beside]) => row + beside);
const place = fc.oneof(nearACut, fc.integer({ min: 50, max: 2600 }));
const layouts = fc.record({
  opening: oneOf(OPENINGS),
  length: fc.oneof(place, fc.constant(2700)),
  surprises: fc.array(fc.tuple(place, oneOf(SURPRISES)), { maxLength: 5 }),
  ending: oneOf(ENDINGS),
});

function rowsOf({ opening, length, surprises, ending }) {
  const changes = new Map(surprises);
  const body = Array.from({ length }, (_, at) => SURPRISES[changes.get(at)]?.(orderIn(at)) ?? [orderIn(at)]);
  return [...OPENINGS[opening], ...body.flat(), ...ENDINGS[ending]];
}

async function streamed(rows, known) {
  const [parts, tables] = [[], []];
  const read = async (onRow) => {
    for (const [index, cells] of rows.entries()) onRow(cells, index);
    return { beside: [], notes: [] };
  };
  const table = (_, own = []) => ({ add: (row) => own.push(row), end: (head) => tables.push({ ...head, rows: own }) });
  const { notes, columns, isRight } = await streamSheet(
    { name: "Orders", read },
    { part: (part) => parts.push(part), table },
    known,
  );
  return isRight || known ? { parts, tables, notes } : streamed(rows, columns);
}

const comparable = ({ parts, tables, notes }) => ({
  notes,
  tables: tables.map(({ rows, ...head }) => ({ ...head, rows: rows.map(String).join("\n") })),
  lines: linesOf(parts),
});

test("a sheet gives the same tables, text and notes as a stream and in memory", async () => {
  await fc.assert(
    fc.asyncProperty(layouts, async (layout) => {
      const rows = rowsOf(layout);
      expect(comparable(await streamed(rows))).toEqual(comparable(readSheets([{ name: "Orders", rows }])));
    }),
    { seed: 1, numRuns: 40, endOnFailure: true },
  );
});
