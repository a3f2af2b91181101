import { annotationsOf, type Comment } from "./annotations.ts";
import { answerWords, attach, drawnBoxes } from "./answers.ts";
import { type Drawing, drawingOf } from "./drawing.ts";
import { glyphsOf } from "./glyphs.ts";
import type { Page } from "./pdfium.ts";
import { areaOf, Bands, holdsCentre, overlapAcross, overlapDown, type Rect, turned } from "./text/geometry.ts";
import { groupsOf, least, shareOf } from "./text/lists.ts";
import { confirmSeams, lowerInitials, shift, strike, watermarksAmong } from "./text/marks.ts";
import { type Phrase, rowsOf, sizeOf } from "./text/rows.ts";
import { type Glyph, type Word, wordAt, wordsOf } from "./text/words.ts";
import { hiddenAmong } from "./visibility.ts";

export type Unread = "picture" | "drawing" | "file" | "signature" | "recognised" | "letters" | "page";

/** What is printed on a page, turned so that most of it stands upright. */
export type Print = {
  number: number;
  box: Rect;
  words: Word[];
  rules: Rect[];
  /** Shaded areas, whose edges part a table's rows as rules do. */
  shades: Rect[];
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

/** A scanner's stamp or a page number is text too, but it does not make a page readable. */
const STAMP_LETTERS = 50;
/** Letters that were turned into outlines are drawn as many shapes. */
const OUTLINED_LETTERS = 50;
/** As a share of the page. Less is a logo or an icon. */
const SMALLEST_PICTURE = 0.02;
const USUAL_SIZE = 10;

export function printOf(page: Page): Print {
  const drawing = drawingOf(page);
  const notes = annotationsOf(page);
  const all = glyphsOf(page);
  const unmapped = shareOf(all, ({ text }) => (text < " " || text > "~") && /[\p{Co}\ufffd]|(?!\s)\p{Cc}/u.test(text));
  // A font without a map to Unicode yields private-use or replacement characters.
  const garbled = unmapped > 1 / 3;
  const glyphs = garbled ? [] : all;
  const hidden = hiddenAmong(glyphs, drawing, page);
  const seen = glyphs.filter((glyph) => !hidden.has(glyph));
  const struck = new Bands(notes.struck);
  for (const glyph of seen)
    if (notes.struck.length > 0 && struck.touching(glyph.box).some((rect) => holdsCentre(rect, glyph.box)))
      glyph.struck = true;

  const byAngle = groupsOf(seen, ({ angle }) => angle);
  const [angle = 0, upright = []] =
    least(byAngle, ([each, { length }]) => (each % 90 === 0 ? -length : Infinity)) ?? [];
  byAngle.delete(angle);
  const place = <Item extends Rect>(item: Item) => ({ ...item, ...turned(item, angle) });
  const rules = strike(upright, drawing.rules.map(place));
  const printed = placedWords(upright);
  const size = sizeOf(printed) || USUAL_SIZE;
  const watermarks = watermarksAmong(printed, size);
  const body = printed.filter((word) => !watermarks.has(word));
  const shapes = drawing.shapes.map(place);
  const fields = notes.answers.filter((answer) => !answer.hidden).map(place);
  const words = body.concat(answerWords(fields.length > 0 ? fields : drawnBoxes(shapes, body), body, size));

  const scanned =
    garbled ||
    (seen.filter(({ text }) => text.trim()).length < STAMP_LETTERS &&
      fields.length === 0 &&
      showsMoreThanText(drawing));
  const unread = new Set<Unread>(notes.unread);
  if (!page.page) unread.add("page");
  if (seen.some(({ text }) => text === "\ufffd")) unread.add("letters");
  const isLarge = (picture: Rect) =>
    Math.max(0, overlapAcross(picture, drawing.box)) * overlapDown(picture, drawing.box) >
    areaOf(drawing.box) * SMALLEST_PICTURE;
  if (shareOf(seen, ({ object }) => drawing.texts.get(object)?.unpainted) > 0.5) unread.add("recognised");
  else if (!scanned && drawing.pictures.some(isLarge)) unread.add("picture");
  const linesOf = (some: Word[]) => rowsOf(some).map((row) => row.words);
  return {
    number: page.number,
    box: turned(drawing.box, angle),
    words,
    rules,
    shades: shapes.filter(({ fill, slanted }) => fill && !slanted),
    strays: [
      phrasesOf([...watermarks]).map((phrase) => ({ phrase })),
      ...[...byAngle].map(([other, letters]) =>
        phrasesOf(placedWords(letters)).map((phrase) => ({
          phrase,
          box: other % 90 === 0 ? turned(phrase, angle - other) : undefined,
        })),
      ),
    ],
    hidden: [
      ...[...groupsOf(hidden, (glyph) => glyph.angle).values()].flatMap((letters) => linesOf(placedWords(letters))),
      ...notes.answers
        .filter((answer) => answer.hidden && answer.text && !answer.isBox)
        .map(({ name, text }) => [wordAt({ text: `${name}: ${text}`, left: 0, right: 0, base: 0, size, bold: false })]),
    ],
    comments: attach(notes.comments.map(place), words),
    scanned,
    unread,
  };
}

function phrasesOf(words: Word[]): Phrase[] {
  return rowsOf(words).flatMap(({ phrases }) => phrases);
}

function placedWords(glyphs: Glyph[]): Word[] {
  const words = wordsOf(glyphs);
  confirmSeams(words);
  lowerInitials(words);
  shift(words);
  return words;
}

function showsMoreThanText({ pictures, shapes }: Drawing): boolean {
  return pictures.length > 0 || shapes.filter(({ slanted }) => slanted).length > OUTLINED_LETTERS;
}
