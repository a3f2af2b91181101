import { type DeckView, deckViewRecord } from "../../core/deck-view.ts";
import { knownError } from "../../core/errors.ts";
import type { LedgerEntry } from "../../core/ledger.ts";
import { plainText, type SlideOutline } from "../../formats/deck/outline.ts";
import { inThread } from "../../formats/in-thread.ts";
import { squeezed } from "../../formats/pdf/letters.ts";
import type { SlideText } from "../../formats/pptx/slide-text.ts";
import { parseDeck } from "../../sources/deck-markdown/parse.ts";
import type { StoredFiles } from "../../store/stored-files.ts";
import { boxFigures } from "./figure-boxes.ts";

/** Gives each figure its slide and, once the deck has been rendered, its box there. Nothing is rendered for this. */
export async function placeOnSlides(
  { markdown, entries }: { markdown: string; entries: LedgerEntry[] },
  deck: string,
  { files, read, records }: StoredFiles,
): Promise<LedgerEntry[]> {
  const slides = await inThread("readSlides", [await read(deck), deck]);
  const runs = runsOf(outlineOf(markdown), slides);
  const placed = entries.map((entry) => {
    const run = runs.findLast(({ line }) => line <= entry.line)?.slides ?? [];
    return { ...entry, slide: likeliest(run, entry)?.number };
  });

  const view = await records.readJson<DeckView>(deckViewRecord(files.get(deck) ?? ""));
  // A hidden slide has no page, and then no page is known to be any slide's.
  if (view?.slides.length !== slides.length) return placed;
  const numbers = [...new Set(placed.flatMap(({ slide }) => slide ?? []))];
  const pages = await inThread("readLetters", [await records.read(view.pdf), numbers]);
  const onSlide = (number: number | undefined) => placed.filter(({ slide }) => slide === number);
  const boxes = new Map(pages.flatMap((page, index) => [...boxFigures(onSlide(numbers[index]), page)]));
  return placed.map((entry) => ({ ...entry, box: boxes.get(entry.number) }));
}

/** Markdown that no longer builds has figures all the same. They are on no slide. */
function outlineOf(markdown: string): SlideOutline[] {
  try {
    return parseDeck(markdown).slides;
  } catch (error) {
    if (knownError(error)) return [];
    throw error;
  }
}

/** The slides that each part of the Markdown became: several, where it was too full for one. */
function runsOf(outline: SlideOutline[], slides: SlideText[]): { line: number; slides: SlideText[] }[] {
  // Digits are left out, since a built title carries the numbers of its sources.
  const lettersOf = (title: string) => title.replace(/\P{L}/gu, "");
  let next = 0;
  const firsts = outline.map(({ title }) => {
    const wanted = lettersOf(plainText(title));
    const first = slides.findIndex((slide, index) => index >= next && lettersOf(slide.title) === wanted);
    next = Math.max(next, first + 1);
    return first;
  });
  return outline.map(({ line }, index) => {
    const first = firsts[index] ?? -1;
    const end = firsts.slice(index + 1).find((later) => later >= 0);
    return { line, slides: first < 0 ? [] : slides.slice(first, end) };
  });
}

function likeliest(run: SlideText[], { text, context }: LedgerEntry): SlideText | undefined {
  const words = context.match(/[\p{L}\p{N}]+/gu) ?? [];
  const shared = (slide: SlideText) => words.filter((word) => slide.text.includes(word)).length;
  const showing = run.filter((slide) => squeezed(slide.text).includes(squeezed(text)));
  return showing.toSorted((one, other) => shared(other) - shared(one))[0] ?? run[0];
}
