import { truncate } from "../core/words.ts";
import { addressOf } from "../sources/places.ts";
import { QuotationIndex } from "../sources/quotation-index.ts";
import { type SourceText, statementsAround } from "../sources/source-text.ts";
import type { Statement } from "../sources/statements.ts";
import type { Evidence } from "./evidence.ts";
import { plain, type Recipes } from "./passages.ts";

/** A source's own words, whole sentences or rows of them. A row comes below its header. */
export type Quoted = { address: string; source: string; text: string };

/** A number or a word alone stands in almost any source. */
const MIN_LETTER_BYTES = 10;
const LONGEST_QUOTE = 1000;

/** Finds every line of a judge's quotation in the sources that the claim rests on. Null if one is not there. */
export function findQuote(quote: string, { shown }: Evidence, recipes: Recipes): Quoted[] | null {
  const lines = quote.split(/\n|\bL\d+:/).filter((line) => /[\p{L}\p{N}]/u.test(line));
  const wholes = [...new Set(shown.values())];
  const found = lines.map(
    (line) => asRow(line, shown) ?? wholes.map((whole) => asWords(line, whole, recipes)).find(Boolean),
  );
  const quoted = found.filter((each) => each !== undefined);
  if (quoted.length === 0 || quoted.length < lines.length) return null;
  const isRepeated = ({ text }: Quoted, index: number) =>
    quoted.some((other, at) => (other.text === text ? at < index : other.text.startsWith(`${text}\n`)));
  return quoted.filter((each, index) => !isRepeated(each, index));
}

/** A model may leave out the cells that do not matter, but the rest must be of one row. */
function asRow(line: string, shown: Evidence["shown"]): Quoted | undefined {
  const folded = (text: string) => plain(text).toLowerCase();
  const cells = line
    .split("|")
    .map(folded)
    .filter((cell) => /[\p{L}\p{N}]/u.test(cell));
  if (cells.length < 2) return undefined;
  for (const [statement, whole] of shown) {
    const own = statement.row?.cells.map(({ text }) => folded(text));
    if (cells.every((cell) => own?.includes(cell))) return quotedOf(whole, statement, [statement]);
  }
  return undefined;
}

function asWords(line: string, whole: SourceText, recipes: Recipes): Quoted | undefined {
  if (Buffer.byteLength(line.replace(/[^\p{L}\p{N}]/gu, "")) < MIN_LETTER_BYTES) return undefined;
  const span = whole.quotations.find(line);
  const statements = span ? statementsAround(span, 0) : [];
  if (statements[0]) return quotedOf(whole, statements[0], statements);
  // That a result is of the wrong year shows only in its WHERE.
  const code = recipes.get(whole)?.code ?? "";
  const inCode = new QuotationIndex([{ locator: "", text: code }]).find(line);
  const { address, title } = whole.source;
  return inCode ? { address, source: title, text: plain(code.slice(inCode.start, inCode.end)) } : undefined;
}

function quotedOf(whole: SourceText, first: Statement, statements: Statement[]): Quoted {
  const header = first.isHeader ? undefined : first.row?.table.rows[0];
  const lines = [...(header ? [header] : []), ...statements].map(({ text }) => plain(text));
  const text = truncate(lines.join(first.row ? "\n" : " "), LONGEST_QUOTE);
  return { address: addressOf(whole, first), source: whole.source.title, text };
}
