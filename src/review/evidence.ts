import type { Origin } from "../evidence/citations/trace.ts";
import { agrees } from "../sources/figures/agreement.ts";
import type { Holder, SourceText } from "../sources/source-text.ts";
import { type Statement, statementsOf } from "../sources/statements.ts";
import type { Assertion } from "./assertions.ts";
import { extremesOf, neighboursOf, rowsBeside } from "./surroundings.ts";

/** What the judge is shown for one assertion. */
export type Evidence = {
  assertion: Assertion;
  /** Each sentence and row, with its whole source. */
  shown: Map<Statement, SourceText>;
  /** Where the writer did not point, the other places that hold a figure's number. */
  alternatives: Map<Holder, Holder[]>;
  /** Some of what it cites, or of the table around its cell, is left out. */
  isCut: boolean;
};

type Place = Pick<Holder, "text" | "statement">;

const MOST_ALTERNATIVES = 5;
const MATCHES_A_QUERY = 40;
/** What a line's number and its line break add. */
const BYTES_A_LINE = 8;

const bytesOf = (statements: Statement[]) =>
  statements.reduce((sum, { text }) => sum + Buffer.byteLength(text) + BYTES_A_LINE, 0);

/** The numbers in sources that a figure rests on, through any formulas and repeats. */
export function holdersBehind(origin?: Origin, seen = new Set<Origin>()): Holder[] {
  if (!origin || origin.kind === "assumption" || seen.size === seen.add(origin).size) return [];
  if (origin.kind === "repeat") return holdersBehind(origin.of.origin, seen);
  if (origin.kind !== "formula") return [origin.holder];
  return origin.working.inputs.flatMap(({ known }) => ("claim" in known ? holdersBehind(known.origin, seen) : known));
}

/** The exact places always, and then as much around them as `budget` bytes allow, the most telling first. */
export function evidenceFor(assertion: Assertion, budget: number): Evidence {
  const { cites, figures } = assertion;
  const shown = new Map<Statement, SourceText>();
  let left = budget;
  function show({ whole }: SourceText, statements: Statement[], limit = left): boolean {
    // Spares measuring a sheet of many thousand rows.
    if (statements.length * BYTES_A_LINE > budget && limit < Infinity) return false;
    const added = [...new Set(statements)].filter((each) => !shown.has(each));
    if (bytesOf(added) > Math.max(limit, 0)) return false;
    left -= bytesOf(added);
    for (const statement of added) shown.set(statement, whole);
    return true;
  }

  const holders = figures.flatMap(({ origin }) => holdersBehind(origin));
  const alternatives = new Map(holders.map((holder) => [holder, alternativesTo(holder, assertion)]));
  const pointed = cites.filter(({ isExact }) => isExact).flatMap((text) => placesIn(text, text.statements));
  const places = [...pointed, ...holders, ...[...alternatives.values()].flat()];
  for (const { text, statement } of places) show(text, [statement], Infinity);
  // The judge must know that the rows it sees of a big table prove no total or ranking.
  const abridged = [...cites, ...holders.map(({ text }) => text)].filter(({ isAbridged }) => isAbridged);
  for (const text of abridged)
    show(text, text.whole.parts.filter(({ omitted }) => omitted).flatMap(statementsOf), Infinity);
  for (const { text, statement } of places) show(text, neighboursOf(statement));
  // A PDF's table has no rules, so its header and other rows are somewhere on the page.
  for (const { text, statement } of places)
    if (!statement.row && statement.labels.length > 0) show(text, statementsOf(statement.part));

  const wide = new Set(
    [...cites, ...holders.map(({ text }) => text)].filter(({ isExact, source }) => !isExact && source.id),
  );
  const long = [...wide].filter((text) => !show(text, text.statements));
  const likeliest = long.flatMap((text) => placesIn(text, matchesIn(text, assertion.text).slice(0, 1)));
  const large = tablesAround([...places, ...likeliest]).filter(({ text, rows }) => !show(text, rows));

  // Of what is too long to show whole, half the budget is enough: more would mostly be noise, and is paid for.
  left = Math.min(left, budget / 2);
  for (const { text, rows } of large) {
    const own = holders.filter((holder) => holder.text.whole === text.whole).map(({ figure }) => figure.column ?? -1);
    const extremes = text.isAbridged ? [] : extremesOf(rows);
    for (const column of own) show(text, extremes[column] ?? []);
    const named = matchesIn(text.whole, assertion.text).slice(0, MOST_ALTERNATIVES);
    for (const some of [named, rows.slice(0, 1), rows.slice(-1), ...extremes]) show(text, some);
  }
  const queues = long.flatMap((text) =>
    queriesOf(assertion).map((query) => ({ text, matches: matchesIn(text, query) })),
  );
  for (let rank = 0; rank < MATCHES_A_QUERY; rank++) {
    for (const { text, matches } of queues) {
      const match = matches[rank];
      if (match && !show(text, neighboursOf(match))) show(text, [match]);
    }
  }
  // A source in another language may match nothing at all.
  for (const text of long) for (const statement of text.statements) if (!show(text, [statement])) break;
  return { assertion, shown, alternatives, isCut: long.length + large.length + abridged.length > 0 };
}

function placesIn(text: SourceText, statements: Statement[]): Place[] {
  return statements.map((statement) => ({ text, statement }));
}

function tablesAround(places: Place[]): { text: SourceText; rows: Statement[] }[] {
  const oneInEach = new Map(
    places.filter(({ statement }) => statement.row).map((place) => [place.statement.row?.table, place]),
  );
  return [...oneInEach.values()].map(({ text, statement }) => ({ text, rows: rowsBeside(statement, text) }));
}

/** Each word is also looked for alone, since the passage that bears a claim out may share only a name with it. */
function queriesOf({ text, context }: Assertion): string[] {
  return [text, `${context} ${text}`, ...new Set(text.match(/[\p{L}\p{M}\p{N}]{3,}/gu))];
}

function matchesIn(text: SourceText, query: string): Statement[] {
  return text.index
    .search(query)
    .slice(0, MATCHES_A_QUERY)
    .map(({ statement }) => statement);
}

/** Code takes the first number on a page that fits, which need not be the one that the writer meant. */
function alternativesTo(holder: Holder, { text: words, form }: Assertion): Holder[] {
  const { text, figure } = holder;
  if (text.isExact || !text.source.id || form !== "sentence") return [];
  const same = text.holders.filter(
    (each) => each !== holder && each.figure.value === figure.value && agrees(figure, each.figure),
  );
  const best = same.length > MOST_ALTERNATIVES ? matchesIn(text, words).toReversed() : [];
  return same
    .sort((one, other) => best.indexOf(other.statement) - best.indexOf(one.statement))
    .slice(0, MOST_ALTERNATIVES);
}
