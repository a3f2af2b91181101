import { groupBy } from "../../../core/group-by.ts";
import type { Rename } from "../../../core/refresh.ts";
import { truncate } from "../../../core/words.ts";
import { isDate } from "../../../sources/figures/figure.ts";
import type { SourceText } from "../../../sources/source-text.ts";
import { type Statement, statementsOf } from "../../../sources/statements.ts";
import type { Found } from "./grid-pair.ts";
import type { Lost } from "./lost.ts";
import { keyOf, movedPeriods, renamed, withoutPeriods } from "./names.ts";

/** These follow from the numbers, so a sentence that has turned one is still the same sentence. */
const DIRECTION =
  /\b(?:rose|fell|risen|fallen|grew|shrank|climbed|dropped|(?:an? )?(?:increase|decrease|decline)d?|(?:a )?(?:rise|fall)|up|down|higher|lower)\b|增长|上升|下降|增加|减少/gi;

export const amountsIn = ({ figures }: Statement) => figures.filter((figure) => !isDate(figure) && !figure.incidental);

function withoutAmounts(statement: Statement): string {
  const { text, start } = statement;
  return amountsIn(statement).reduceRight(
    (words, figure) => `${words.slice(0, figure.start - start)} ¤ ${words.slice(figure.end - start)}`,
    text,
  );
}

const wordsOf = (text: string) => keyOf(text.replace(DIRECTION, " ").replace(/[^\p{L}\p{M}\p{N}¤]+/gu, " "));
const looseWordsOf = (text: string) => wordsOf(withoutPeriods(text).replace(/\d+/g, " "));

type Index = Map<string, Statement[]>;
const indexed = new WeakMap<SourceText, { exact: Index; loose: Index }>();

function indexOf(text: SourceText) {
  const known = indexed.get(text);
  if (known) return known;
  const sentences = text.statements.filter(({ row }) => !row);
  const by = (keyOfWords: (words: string) => string) => groupBy(sentences, (each) => keyOfWords(withoutAmounts(each)));
  const indexes = { exact: by(wordsOf), loose: by(looseWordsOf) };
  indexed.set(text, indexes);
  return indexes;
}

/** The sentence with the same words apart from its amounts or, failing that, the only one with other dates as well. */
export function findPassage(old: Statement, before: SourceText, after: SourceText, renames: Rename[]): Found | Lost {
  const words = withoutAmounts(old);
  const wanted = renamed(words, renames);
  const [was, is] = [indexOf(before), indexOf(after)];
  const exact = is.exact.get(wordsOf(wanted));
  const found = exact ?? is.loose.get(looseWordsOf(wanted)) ?? [];
  const twins = (exact ? was.exact.get(wordsOf(words)) : was.loose.get(looseWordsOf(words))) ?? [];
  const [statement] = found;
  const quote = `“${truncate(old.text.replace(/\s+/g, " "), 120)}”`;
  if (!statement) return { lost: `${after.source.title} no longer has the words ${quote}` };
  const areOne = (some: Statement[]) => some.every(({ text }) => text === some[0]?.text);
  if (!areOne(found) || !areOne(twins))
    return { lost: `${after.source.title} has several passages that read like ${quote}` };
  const moves = movedPeriods(wanted, withoutAmounts(statement));
  if (old.labels.length === 0 || amountsIn(old).length < 2) return { statement, moves };
  const [head, newHead] = [renamed(headerAbove(old), renames), headerAbove(statement)];
  if (looseWordsOf(head) === looseWordsOf(newHead))
    return { statement, moves: [...moves, ...movedPeriods(head, newHead)] };
  return { lost: `the line above ${quote} in ${after.source.title} read “${head}”, and now reads “${newHead}”` };
}

/** A table in a PDF has lost its rules. Only the line above its rows says which number is which. */
function headerAbove(row: Statement): string {
  const above = statementsOf(row.part).findLast((each) => each.start < row.start && amountsIn(each).length === 0);
  return above?.text.replace(/\s+/g, " ") ?? "";
}
