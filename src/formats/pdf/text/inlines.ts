import type { Inline, Span } from "../../content/content.ts";
import { runsOf } from "../../runs.ts";
import { pairsOf } from "./lists.ts";
import { readingOrder, withBracketsPaired } from "./reading-order.ts";
import { isSpaced } from "./rows.ts";
import { isRightToLeft, isUnspaced, readsFromTheRight } from "./scripts.ts";
import type { Word } from "./words.ts";

/** The words of the pages nearby, in lower case. They tell a word that was divided from one that has a hyphen. */
export type Vocabulary = ReadonlySet<string>;

/** A space has no word. */
type Piece = { text: string; word?: Word };

const KEEPS_ITS_HYPHEN = /^(?:well|self|non|half|cross|high|low|long|short|full|year|one|two|three|third|\p{L})$/u;

export function vocabularyOf(words: Iterable<Word>): Vocabulary {
  const known = new Set<string>();
  for (const { text } of words) known.add(text.toLowerCase().replace(/^\P{L}+|[^\p{L}-]+$/gu, ""));
  return known;
}

/** The text of a paragraph or a cell, from the lines that it was wrapped into. */
export function inlinesOf(lines: readonly Word[][], vocabulary: Vocabulary): Inline[] {
  const fromTheRight = readsFromTheRight(
    lines
      .flat()
      .map(({ text }) => text)
      .join(""),
  );
  const pieces = lines.map((line) => piecesOf(line, fromTheRight));
  for (const [line, next] of pairsOf(pieces)) {
    const [last, first] = [line.at(-1), next[0]];
    if (!last || !first) continue;
    if (isDivided(last.text, first.text, vocabulary)) last.text = last.text.slice(0, -1);
    else if (!runsOn(last.text, first.text)) line.push({ text: " " });
  }
  const inlines: Inline[] = [];
  const all = pieces.flat();
  for (const [index, { text, word }] of all.entries()) {
    const struck = word ? word.struck : all[index - 1]?.word?.struck && all[index + 1]?.word?.struck;
    append(inlines, { type: "text", text, ...(struck && { struck }), ...(word?.shift && { [word.shift]: true }) });
    if (word !== all[index + 1]?.word) inlines.push(...(word?.comments ?? []));
  }
  for (const inline of inlines)
    if (inline.type === "text" && fromTheRight) inline.text = withBracketsPaired(inline.text);
  return inlines;
}

function append(inlines: Inline[], span: Span): void {
  const last = inlines.at(-1);
  const isAlike =
    last?.type === "text" &&
    last.struck === span.struck &&
    last.raised === span.raised &&
    last.lowered === span.lowered;
  if (isAlike) last.text += span.text;
  else inlines.push(span);
}

function piecesOf(line: Word[], fromTheRight: boolean): Piece[] {
  const pieces = line.flatMap((word, index): Piece[] => {
    const piece = { text: word.text, word };
    return isSpaced(line[index - 1], word) ? [{ text: " " }, piece] : [piece];
  });
  if (!fromTheRight && !line.some(({ text }) => isRightToLeft(text))) return pieces;
  // An answer is in order already, so it moves as one sign.
  const signs = pieces.flatMap(({ text, word }) =>
    word?.role === "answer" ? [{ text, word }] : Array.from(text, (sign) => ({ text: sign, word })),
  );
  const order = readingOrder(signs.map(({ text }) => (text.length > 1 ? "\ufffc" : text)).join(""), fromTheRight);
  return runsOf(
    order.flatMap((position) => signs[position] ?? []),
    (sign, last) => sign.word === last.word,
  ).map((run) => ({ text: run.map(({ text }) => text).join(""), word: run[0].word }));
}

function isDivided(last: string, next: string, vocabulary: Vocabulary): boolean {
  const head = /^\P{L}*(\p{L}+)[-‐]$/u.exec(last)?.[1]?.toLowerCase();
  const tail = /^\p{Ll}+(?![-\p{L}])/u.exec(next)?.[0];
  if (!head || !tail) return false;
  if (vocabulary.has(head + tail)) return true;
  if (vocabulary.has(`${head}-${tail}`) || /^(?:and|or|und|oder)$/.test(tail)) return false;
  return !KEEPS_ITS_HYPHEN.test(head) && !(head.length > 3 && vocabulary.has(head)) && !/\p{Lu}[-‐]$/u.test(last);
}

function runsOn(last: string, next: string): boolean {
  const isHyphenated = /\S[-‐–—/]$/.test(last) && !/^(?:and|or|und|oder)$/.test(next);
  return isHyphenated || isUnspaced(last.slice(-1)) || isUnspaced(next.charAt(0));
}
