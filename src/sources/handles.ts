import type { Source, SourcePart } from "../core/source.ts";
import { columnIndex, columnLetters } from "../formats/column-letters.ts";
import { AbridgedText } from "./abridged-text.ts";
import { sheetRowOf } from "./places.ts";
import type { SourceCache } from "./source-cache.ts";
import type { SourceText } from "./source-text.ts";
import { type Statement, statementsOf } from "./statements.ts";

/** Without vowels, a tag is never a word. */
const LETTERS = "bcdfghjklmnpqrstvwxz";
const TAG_LENGTH = 5;

/**
 * A handle is a source's tag, the number of a sentence or row in it, and for a cell its column: kqfbt12C. It follows
 * from the stored text alone, so it means the same to every task and process.
 */
export const HANDLE = new RegExp(`([${LETTERS}]{${TAG_LENGTH}})(\\d{1,8})([A-Z]{0,3})`, "i");

/** The place that a handle names. `column` counts from the first cell of its row. */
export type Pointed = { text: SourceText; statement: Statement; column?: number };

function tagOf({ id }: Source): string {
  const digits = Number.parseInt(id.slice(0, 12), 16).toString(LETTERS.length).padStart(TAG_LENGTH, "0");
  return [...digits.slice(-TAG_LENGTH)].map((digit) => LETTERS[Number.parseInt(digit, LETTERS.length)]).join("");
}

/** Rows that lie on disk cannot be counted up to, so each of their parts has a hundred numbers of its own. */
const ON_DISK = { first: 1_000_000, eachPart: 100 };

const isStored = ({ number }: SourcePart) => number === undefined;

function numberOf({ whole }: SourceText, statement: Statement): number {
  const { part } = statement;
  const within = statementsOf(part).indexOf(statement);
  if (part.number !== undefined) return ON_DISK.first + part.number * ON_DISK.eachPart + within;
  const earlier = whole.parts.slice(0, whole.parts.indexOf(part)).filter(isStored);
  return earlier.reduce((sum, each) => sum + statementsOf(each).length, 1) + within;
}

async function statementNumbered(text: SourceText, number: number): Promise<Statement | undefined> {
  if (!(text instanceof AbridgedText)) return text.statements[number - 1];
  if (number < ON_DISK.first) return text.parts.filter(isStored).flatMap(statementsOf)[number - 1];
  const onDisk = Math.floor((number - ON_DISK.first) / ON_DISK.eachPart);
  await text.open([onDisk]);
  const part = text.parts.find((each) => each.number === onDisk);
  return part && statementsOf(part)[number % ON_DISK.eachPart];
}

const firstColumnOf = (text: SourceText, statement: Statement) =>
  sheetRowOf(text, statement.row?.table.rows.at(-1) ?? statement)?.left ?? 0;

/** The mark that cites a sentence, a row or a cell. */
export function markOf({ text, statement, column }: Pointed): string {
  const letters = column === undefined ? "" : columnLetters(firstColumnOf(text, statement) + column);
  return `[^${tagOf(text.source)}${numberOf(text, statement)}${letters}]`;
}

/**
 * A part's text, or `some` of its statements, with a mark after each sentence and row. Tables get their column letters
 * and row numbers, which are never stored, or they would pass for figures.
 */
export function withHandles(text: SourceText, part: SourcePart, some = statementsOf(part)): string {
  const [first] = some;
  if (!first) return part.text;
  const header = first.isHeader ? undefined : first.row?.table.rows[0];
  const [tag, firstNumber] = [tagOf(text.source), numberOf(text, first)];
  const shown = some.map((statement, index) => {
    const mark = statement.isHeader || /^#\D*$/.test(statement.text) ? "" : `[^${tag}${firstNumber + index}]`;
    const gap = part.text.slice(some[index - 1]?.end ?? statement.start, statement.start);
    return gap + lineOf(text, statement, mark);
  });
  // Struck and hidden words are in no statement, so those at either end of the part would be lost.
  const all = statementsOf(part);
  const before = first === all[0] ? part.text.slice(0, first.start) : "";
  const after = some.at(-1) === all.at(-1) ? part.text.slice(some.at(-1)?.end).trimEnd() : "";
  return [header && `${lineOf(text, header, "")}\n`, before, ...shown, after].join("");
}

function lineOf(text: SourceText, statement: Statement, mark: string): string {
  const { part, start, end, row } = statement;
  const written = part.text.slice(start, end);
  if (!row) return written + mark;
  const letters = statement.isHeader
    ? row.cells.map((_, column) => columnLetters(firstColumnOf(text, statement) + column))
    : [];
  const place = sheetRowOf(text, statement);
  const line = [place && place.top + 1, written, mark].filter(Boolean).join(" ");
  return letters.length ? `| ${letters.join(" | ")} |\n${line}` : line;
}

/** Null when no stored source has such a sentence or cell. */
export async function placeOfHandle(
  handle: string,
  cache: Pick<SourceCache, "sources" | "read">,
): Promise<Pointed | null> {
  const [whole, tag = "", number, letters] = HANDLE.exec(handle) ?? [];
  const source = whole === handle ? cache.sources.find((each) => tagOf(each) === tag.toLowerCase()) : undefined;
  const text = source && (await cache.read(source));
  const statement = text && (await statementNumbered(text, Number(number)));
  if (!text || !statement) return null;
  if (!letters || !statement.row) return { text, statement };
  const column = columnIndex(letters) - firstColumnOf(text, statement);
  return statement.row.cells[column] ? { text, statement, column } : null;
}
