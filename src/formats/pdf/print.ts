import { groupBy } from "../../core/group-by.ts";
import { type Answer, annotationsOf, type Comment } from "./annotations.ts";
import { answerWords } from "./answers.ts";
import { type Chart, chartsAmong, wordsOfChart } from "./charts/charts.ts";
import { withoutClutter } from "./clutter.ts";
import { attach } from "./comments.ts";
import { drawingOf } from "./drawing.ts";
import { drawnBoxes } from "./drawn-boxes.ts";
import { raiseNoteMarks } from "./footnotes.ts";
import { glyphsOf } from "./glyphs.ts";
import type { Page } from "./pdfium.ts";
import { Bands, holdsCentre, type Rect, turned } from "./text/geometry.ts";
import { least, shareOf } from "./text/lists.ts";
import { confirmSeams, lowerInitials, shift, strike, watermarksAmong } from "./text/marks.ts";
import { type Phrase, rowsOf, sizeOf } from "./text/rows.ts";
import { type Glyph, type Word, wordAt, wordsOf } from "./text/words.ts";
import { isScan, isUnmapped, type Unread, unreadOf } from "./unread.ts";
import { hiddenAmong } from "./visibility.ts";

/** What is printed on a page, turned so that most of it stands upright. */
export type Print = {
  number: number;
  box: Rect;
  /** Without those of its charts, and so are the rules and shades. */
  words: Word[];
  rules: Rect[];
  /** Shaded areas, whose edges part a table's rows as rules do. */
  shades: Rect[];
  charts: Chart[];
  /** Texts that run another way or lie across the rest, phrase by phrase. */
  strays: Stray[][];
  hidden: Word[][];
  /** Those that have no word to follow. */
  comments: Comment[];
  scanned: boolean;
  unread: Set<Unread>;
};

/** One that stands on end has a `box`, which is the place that it takes on the page. */
export type Stray = { phrase: Phrase; box?: Rect };

const USUAL_SIZE = 10;

export function printOf(page: Page): Print {
  const [drawing, notes, all] = [drawingOf(page), annotationsOf(page), glyphsOf(page)];
  const garbled = shareOf(all, isUnmapped) > 1 / 3;
  const hidden = hiddenAmong(garbled ? [] : all, drawing, page);
  const seen = garbled ? [] : all.filter((glyph) => !hidden.has(glyph));
  strikeUnder(notes.struck, seen);

  const byAngle = groupBy(seen, ({ angle }) => angle);
  const [angle = 0, upright = []] =
    least(byAngle, ([each, { length }]) => (each % 90 === 0 ? -length : Infinity)) ?? [];
  byAngle.delete(angle);
  const place = <Item extends Rect>(item: Item): Item => (angle === 0 ? item : { ...item, ...turned(item, angle) });
  const allRules = strike(upright, drawing.rules.map(place));
  const printed = placedWords(upright);
  const size = sizeOf(printed) || USUAL_SIZE;
  const watermarks = watermarksAmong(printed, size);
  const [allWords, allShapes] = [printed.filter((word) => !watermarks.has(word)), drawing.shapes.map(place)];
  const charts = chartsAmong(allWords, allShapes, allRules);
  const charted = new Set(charts.flatMap(wordsOfChart));
  const isOutsideCharts = (rect: Rect) => !charts.some((chart) => holdsCentre(chart, rect));
  const [rules, shapes] = [allRules.filter(isOutsideCharts), allShapes.filter(isOutsideCharts)];
  const body = allWords.filter((word) => !charted.has(word));
  raiseNoteMarks(body);
  const fields = notes.answers.filter((answer) => !answer.hidden).map(place);
  const words = body.concat(answerWords(fields.length > 0 ? fields : drawnBoxes(shapes, body), body, rules, size));
  const turnedText = ([other, letters]: [number, Glyph[]]) =>
    phrasesOf(placedWords(letters)).map((phrase) => ({
      phrase,
      box: other % 90 === 0 ? turned(phrase, angle - other) : undefined,
    }));

  const scanned = garbled || (fields.length + charts.length === 0 && isScan(seen, drawing));
  return {
    number: page.number,
    box: turned(drawing.box, angle),
    words,
    rules,
    shades: shapes.filter(({ fill, slanted }) => fill && !slanted),
    charts,
    strays: [phrasesOf([...watermarks]).map((phrase) => ({ phrase })), ...[...byAngle].map(turnedText)],
    hidden: hiddenLines(hidden, notes.answers),
    comments: attach(notes.comments.map(place), words),
    scanned,
    unread: new Set([...notes.unread, ...(scanned ? [] : unreadOf(page, seen, drawing))]),
  };
}

function strikeUnder(annotations: Rect[], glyphs: Glyph[]): void {
  if (annotations.length === 0) return;
  const bands = new Bands(annotations);
  for (const glyph of glyphs) glyph.struck = bands.touching(glyph.box).some((rect) => holdsCentre(rect, glyph.box));
}

/** They are laid out by themselves, since they may lie right over what is seen. */
function hiddenLines(glyphs: Set<Glyph>, answers: Answer[]): Word[][] {
  const rows = [...groupBy(glyphs, ({ angle }) => angle).values()].flatMap((letters) => rowsOf(placedWords(letters)));
  const fields = answers.filter(({ hidden, text, isBox }) => hidden && text && !isBox);
  const nowhere = { left: 0, right: 0, base: 0, size: USUAL_SIZE, bold: false };
  return [
    ...rows.map(({ words }) => words),
    ...fields.map(({ name, text }) => [wordAt({ ...nowhere, text: `${name}: ${text}` })]),
  ];
}

function phrasesOf(words: Word[]): Phrase[] {
  return rowsOf(words).flatMap(({ phrases }) => phrases);
}

function placedWords(glyphs: Glyph[]): Word[] {
  const words = wordsOf(withoutClutter(glyphs));
  confirmSeams(words);
  lowerInitials(words);
  shift(words);
  return words;
}
