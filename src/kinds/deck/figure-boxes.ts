import type { Box, LedgerEntry } from "../../core/ledger.ts";
import { boxesOver, findWords, type Letters, squeezed } from "../../formats/pdf/letters.ts";

type Span = { start: number; end: number };

/** So many letters beside a figure tell it from the same number elsewhere on the slide. */
const TELLING_LETTERS = 4;

/** The box of each figure of one slide, by its number. A figure that could be in two places gets none. */
export function boxFigures(entries: LedgerEntry[], page: Letters): Map<number, Box> {
  const spans = new Map<LedgerEntry, Span>();
  const free = ({ text }: LedgerEntry) =>
    wholeNumbers(page, text).filter(
      ({ start, end }) => ![...spans.values()].some((taken) => taken.start < end && start < taken.end),
    );
  const ofForm = (form: LedgerEntry["form"]) => entries.filter((entry) => entry.form === form);

  for (const entry of ofForm("sentence")) {
    const [best, second] = free(entry)
      .map((span) => ({ span, fit: fitOf(entry, span, page) }))
      .sort((one, other) => other.fit - one.fit);
    if (best && best.fit >= TELLING_LETTERS && best.fit > (second?.fit ?? 0)) spans.set(entry, best.span);
  }

  // A chart without labels shows only its scale, in which one of its values may happen to stand.
  const isLabelled = ofForm("chart").every((entry) => free(entry).length > 0);
  const rest = entries.filter((entry) => !spans.has(entry) && (entry.form !== "chart" || isLabelled));
  for (const text of new Set(rest.map((entry) => entry.text))) {
    const alike = rest.filter((entry) => entry.text === text);
    const places = alike[0] ? free(alike[0]) : [];
    // A table is drawn in reading order. Nothing else is sure to be.
    const isOrdered = alike.length === 1 || alike.every(({ form }) => form === "table");
    if (!isOrdered || places.length !== alike.length) continue;
    for (const [index, entry] of alike.entries()) spans.set(entry, places[index] as Span);
  }

  return new Map(
    [...spans].flatMap(([{ number }, { start, end }]) => {
      const [box] = boxesOver(page, start, end);
      return box ? [[number, box]] : [];
    }),
  );
}

/** Not the 5 of 15, 5.2 or 5%, nor a source's number in brackets. */
function wholeNumbers(page: Letters, figure: string): Span[] {
  return findWords(page, figure).filter(({ start, end }) => {
    const [before, after] = [page.text.slice(Math.max(0, start - 2), start), page.text.slice(end, end + 2)];
    const isSplit = /\d\s+\d/.test(page.text.slice(start, end)) && !/\d\s+\d/.test(figure);
    return !isSplit && !/(\d[.,]?|\[)$/.test(before) && !/^([.,]?\d|[%\]])/.test(after);
  });
}

/** How many letters on either side of a place are those of the figure's sentence. */
function fitOf({ text, context }: LedgerEntry, { start, end }: Span, page: Letters): number {
  const lettersOf = (words: string) => [...words.replace(/\P{L}/gu, "")];
  const common = (one: string[], other: string[]) => [...one, null].findIndex((letter, at) => letter !== other[at]);
  const [before, after] = [lettersOf(page.text.slice(0, start)).reverse(), lettersOf(page.text.slice(end))];
  const pieces = squeezed(context).split(squeezed(text));
  const fits = pieces.slice(1).map((_, index) => {
    const [left, right] = [pieces.slice(0, index + 1).join(text), pieces.slice(index + 1).join(text)];
    return common(lettersOf(left).reverse(), before) + common(lettersOf(right), after);
  });
  return Math.max(0, ...fits);
}
