import { parse } from "csv-parse/sync";
import { HandoverError } from "../../core/errors.ts";
import { FILE_LIMITS, refuseOver } from "../limits.ts";
import type { Reader } from "../reader.ts";
import type { Cell, Sheet } from "../table.ts";
import { decodeText } from "../text.ts";

const DELIMITERS = ["\t", ";", ",", "|"];
const LENIENT = { relax_column_count: true, relax_quotes: true } as const;

export const readCsv: Reader = async (name, bytes, { charset }) => {
  const { sheet, usualMark } = parseCsv(name, bytes, charset);
  return { divisions: [{ place: { sheet: "" }, blocks: [{ type: "grid", rows: sheet.rows, usualMark }] }], notes: [] };
};

export function parseCsv(name: string, bytes: Uint8Array, charset?: string): { sheet: Sheet; usualMark: "." | null } {
  const decoded = decodeText(name, bytes, charset);
  // Excel obeys a first line such as `sep=;`, and does not count it as a row.
  const [hint = "", declared] = /^"?sep=(.)"?\n/i.exec(decoded) ?? [];
  const text = decoded.slice(hint.length);
  const delimiter = declared ?? delimiterOf(text);
  refuseOver(name, count(text, delimiter) + count(text, "\n"), FILE_LIMITS.cells, "cells");
  try {
    const records = parse(delimiter === "\t" ? text : unpadQuotes(text, delimiter), { ...LENIENT, delimiter });
    // Semicolons are what spreadsheets write where the comma is the decimal mark, and also what some people just prefer.
    const usualMark = delimiter === ";" ? null : ".";
    return { sheet: { name: "", rows: records.map((record) => record.map(cellOf)) }, usualMark };
  } catch (cause) {
    const row = Number((cause as { records?: number }).records ?? 0) + 1;
    const problem = `${name} has a quotation mark in row ${row} that is never closed.`;
    throw new HandoverError({ code: "damaged-file", problem, fix: "Close or remove it, and try again.", cause });
  }
}

/** The delimiter that gives the most rows the same number of cells. Of two as good, commas may be decimal ones. */
function delimiterOf(text: string): string {
  const opening = text.slice(0, 200_000);
  const scores = DELIMITERS.map((delimiter) => {
    const records = parse(opening, {
      ...LENIENT,
      delimiter,
      to: 60,
      skip_empty_lines: true,
      skip_records_with_error: true,
    });
    const widths = records.map((record) => record.length).filter((width) => width > 1);
    return Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
  });
  const best = Math.max(...scores);
  if (best === 0) return ",";
  const delimiter = DELIMITERS[scores.indexOf(best)] ?? ",";
  // One column of decimal commas splits evenly too, but its header does not.
  const [header = "", ...rows] = opening.split("\n").filter(Boolean).slice(0, 60);
  return delimiter === "," && !header.includes(",") && rows.every((row) => /^-?[\d.]+(,\d+)?$/.test(row))
    ? ";"
    : delimiter;
}

/** People type a space after the delimiter, which would turn a quoted cell into two. */
function unpadQuotes(text: string, delimiter: string): string {
  return text.replace(/"[^"]*"|([^"\s]) +(?=")/g, (match, before) => (before === delimiter ? before : match));
}

function cellOf(text: string): Cell {
  // `="007"` is how exports keep Excel from dropping leading zeros.
  return text.trim().replace(/^="(.*)"$/, "$1") || null;
}

function count(text: string, character: string): number {
  let found = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) found++;
  return found;
}
