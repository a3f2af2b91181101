import { HandoverError } from "../../core/errors.ts";
import { chunksOf, type Input, sizeOf } from "../input.ts";
import { FILE_LIMITS, refuseOver } from "../limits.ts";
import type { Reader } from "../reader.ts";
import type { Cell, Sheet } from "../table.ts";
import { textPieces } from "../text.ts";
import { eachRecord, recordsIn } from "./records.ts";
import type { SheetStreams } from "./streams.ts";

const DELIMITERS = ["\t", ";", ",", "|"];
const LONG_BYTES = 128 * 1024;
const OPENING = { characters: 200_000, rows: 60 };

export const readCsv: Reader = async (name, bytes, { charset }) => {
  const { sheet, usualMark } = parseCsv(name, bytes, charset);
  return { divisions: [{ place: { sheet: "" }, blocks: [{ type: "grid", rows: sheet.rows, usualMark }] }], notes: [] };
};

export function parseCsv(name: string, bytes: Uint8Array, charset?: string): { sheet: Sheet; usualMark: "." | null } {
  const { usualMark, eachRow } = openCsv(name, bytes, charset);
  const rows: Cell[][] = [];
  eachRow((cells) => rows.push(cells));
  return { sheet: { name: "", rows }, usualMark };
}

export async function streamCsv(name: string, input: Input): Promise<SheetStreams | null> {
  if (sizeOf(input) < LONG_BYTES) return null;
  const { usualMark, eachRow } = openCsv(name, input);
  const read = async (onRow: (cells: Cell[], index: number) => void) => {
    eachRow(onRow);
    return { beside: [], notes: [] };
  };
  return { sheets: [{ name: "", usualMark, read }], notes: [] };
}

function openCsv(name: string, input: Input, charset?: string) {
  const pieces = () => textPieces(name, chunksOf(input), charset);
  let opening = "";
  for (const piece of pieces()) {
    opening += piece;
    if (opening.length > OPENING.characters) break;
  }
  // Excel obeys a first line such as `sep=;`, and does not count it as a row.
  const [hint = "", declared] = /^"?sep=(.)"?\n/i.exec(opening) ?? [];
  const delimiter = declared ?? delimiterOf(opening.slice(0, OPENING.characters));
  // Counting is far quicker than reading, and is worth it where the opening suggests too many.
  if ((cellsIn([opening], delimiter) / opening.length) * sizeOf(input) > FILE_LIMITS.cells)
    refuseOver(name, cellsIn(pieces(), delimiter), FILE_LIMITS.cells, "cells");

  function eachRow(onRow: (cells: Cell[], index: number) => void): void {
    let [rows, cells] = [hint ? -1 : 0, 0];
    let [unread, tried] = ["", 0];
    const takeRecord = (fields: string[]) => {
      cells += fields.length;
      if (rows++ >= 0) onRow(fields.map(cellOf), rows - 1);
    };
    const take = () => {
      unread = eachRecord(unread, delimiter, takeRecord);
      tried = unread.length;
      refuseOver(name, cells, FILE_LIMITS.cells, "cells or more");
    };
    for (const piece of pieces()) {
      unread += piece;
      // A field that never ends must not be searched again with every piece.
      if (unread.length > 2 * tried) take();
    }
    if (unread && !unread.endsWith("\n")) unread += "\n";
    take();
    if (!unread) return;
    const problem = `${name} has a quotation mark in row ${rows + 1} that is never closed.`;
    throw new HandoverError({ code: "damaged-file", problem, fix: "Close or remove it, and try again." });
  }
  // Semicolons are what spreadsheets write where the comma is the decimal mark, and also what some people just prefer.
  return { usualMark: delimiter === ";" ? null : ("." as const), eachRow };
}

/** The delimiter that gives the most rows the same number of cells. Of two as good, commas may be decimal ones. */
function delimiterOf(opening: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const records = recordsIn(`${opening}\n`, delimiter).records.filter((fields) => fields.length > 1 || fields[0]);
    const widths = records.slice(0, OPENING.rows).flatMap(({ length }) => (length > 1 ? length : []));
    return Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
  });
  const best = Math.max(...scores);
  if (best === 0) return ",";
  const delimiter = DELIMITERS[scores.indexOf(best)] ?? ",";
  // One column of decimal commas splits evenly too, but its header does not.
  const [header = "", ...rows] = opening.split("\n").filter(Boolean).slice(0, OPENING.rows);
  return delimiter === "," && !header.includes(",") && rows.every((row) => /^-?[\d.]+(,\d+)?$/.test(row))
    ? ";"
    : delimiter;
}

function cellOf(field: string): Cell {
  if (isLetterOrDigit(field.charCodeAt(0)) && isLetterOrDigit(field.charCodeAt(field.length - 1))) return field;
  const text = field.trim();
  // `="007"` is how exports keep Excel from dropping leading zeros.
  return (text[0] === "=" ? text.replace(/^="(.*)"$/, "$1") : text) || null;
}

const isLetterOrDigit = (code: number) => (code >= 48 && code <= 57) || (code >= 65 && code <= 122);

function cellsIn(texts: Iterable<string>, delimiter: string): number {
  let found = 0;
  for (const text of texts)
    for (const end of [delimiter, "\n"])
      for (let at = text.indexOf(end); at >= 0; at = text.indexOf(end, at + 1)) found++;
  return found;
}
