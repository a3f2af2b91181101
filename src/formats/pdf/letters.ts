import type { Box } from "../../core/ledger.ts";
import { eachPage, floats, integers, type Page, withPdf } from "./pdfium.ts";

/** A page's text, with a box for each of its UTF-16 units. White space has none. */
export type Letters = { text: string; boxes: (Box | null)[] };

/** PDFium maps points to whole pixels, so the page is taken to be this many wide and high. */
const GRID = 10_000;

/** `pages` count from 1. */
export function readLetters(bytes: Uint8Array, pages: number[]): Promise<Letters[]> {
  return withPdf("The PDF", bytes, (pdf) => eachPage(pdf, pages, lettersOf));
}

function lettersOf(page: Page): Letters {
  const { lib, text, answer } = page;
  // This applies the page's rotation and crop, as rendering does.
  const shown = (x: number, y: number) => {
    lib.FPDF_PageToDevice(page.page, 0, 0, GRID, GRID, 0, x, y, answer, answer + 4);
    const [across = 0, down = 0] = integers(page);
    return { left: across / GRID, top: down / GRID, width: 0, height: 0 };
  };
  const boxAt = (index: number) => {
    if (!lib.FPDFText_GetLooseCharBox(text, index, answer)) return null;
    const [left = 0, top = 0, right = 0, bottom = 0] = floats(page);
    return around(shown(left, top), shown(right, bottom));
  };

  const letters: Letters = { text: "", boxes: [] };
  for (let index = 0, count = lib.FPDFText_CountChars(text); index < count; index++) {
    const letter = String.fromCodePoint(lib.FPDFText_GetUnicode(text, index)).normalize("NFKC");
    letters.text += letter;
    letters.boxes.push(...Array(letter.length).fill(letter.trim() ? boxAt(index) : null));
  }
  return letters;
}

/** One box for each line that a stretch of the text runs over. */
export function boxesOver({ boxes }: Letters, start: number, end: number): Box[] {
  const lines: Box[] = [];
  for (const box of boxes.slice(start, end).filter((each) => each !== null)) {
    const line = lines.at(-1);
    const middle = box.top + box.height / 2;
    if (line && line.top < middle && middle < line.top + line.height) lines[lines.length - 1] = around(line, box);
    else lines.push(box);
  }
  return lines;
}

/** Where some words stand, however the page spaces and breaks them. */
export function findWords({ text }: Letters, words: string): { start: number; end: number }[] {
  const kept = [...text.matchAll(/[^\s\p{C}]/gu)];
  const offsets = kept.flatMap(({ 0: letter, index }) => (letter.length > 1 ? [index, index + 1] : index));
  const [page, wanted] = [kept.join(""), squeezed(words)];
  const found = [];
  for (let at = wanted ? page.indexOf(wanted) : -1; at >= 0; at = page.indexOf(wanted, at + 1)) {
    found.push({ start: offsets[at] ?? 0, end: (offsets[at + wanted.length - 1] ?? 0) + 1 });
  }
  return found;
}

/**
 * The boxes over a passage of the stored text, which has marks that the page does not, such as the bars of a table.
 * Empty where the page draws its words in another order, and null where it lacks any of them.
 */
export function boxesOverPassage(letters: Letters, passage: string): Box[] | null {
  const bare = (text: string) => text.replace(/[^\p{L}\p{N}\p{M}]/gu, (sign) => " ".repeat(sign.length));
  const page = { ...letters, text: bare(letters.text) };
  const [found] = [...findWords(letters, passage), ...findWords(page, bare(passage))];
  if (found) return boxesOver(letters, found.start, found.end);
  const all = squeezed(page.text);
  return bare(passage)
    .split(" ")
    .every((word) => all.includes(squeezed(word)))
    ? []
    : null;
}

export function squeezed(text: string): string {
  return text.normalize("NFKC").replace(/[\s\p{C}]/gu, "");
}

function around(one: Box, other: Box): Box {
  const [left, top] = [Math.min(one.left, other.left), Math.min(one.top, other.top)];
  const right = Math.max(one.left + one.width, other.left + other.width);
  const bottom = Math.max(one.top + one.height, other.top + other.height);
  return { left, top, width: right - left, height: bottom - top };
}
