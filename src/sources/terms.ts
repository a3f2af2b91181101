import { stemmer } from "stemmer";
import { CJK } from "../core/length.ts";

const COMMON_ENGLISH = new Set(
  `a about according across after against almost also an and any approximately are around as at be been before being
  billion both but by can cent could did do does during each for from had has have he her his how i if in into is it its
  just may million more most nearly no not now of on only or our out over per percent roughly said say says she should so some still
  such than that the their them then there these they this those thousand to under until was we were what when where which
  while who whom whose will with within would you your`.split(/\s+/),
);

const PIECE = new RegExp(`[${CJK}\\p{sc=Thai}]+|(?:(?![${CJK}])[\\p{L}\\p{M}\\p{N}])+`, "gu");
const JOINED_SCRIPT = new RegExp(`^[${CJK}\\p{sc=Thai}]`, "u");
const CHINESE_PARTICLES = /[的了在是和与及为有也就都而其之把被将从到至已则这该约达万亿个]/;

/** What a text is about, for searching: stems of words, and characters and their pairs where words are not spaced. */
export function termsOf(text: string): Set<string> {
  const plain = text.normalize("NFKC").toLowerCase();
  const terms = new Set<string>();
  for (const piece of plain.match(PIECE) ?? []) {
    if (JOINED_SCRIPT.test(piece)) {
      for (const run of piece.split(CHINESE_PARTICLES)) addCharacters([...run], terms);
    } else if (piece.length > 1 && !COMMON_ENGLISH.has(piece) && !/^\d+$/.test(piece)) {
      terms.add(stemOf(piece));
    }
  }
  return terms;
}

function addCharacters(characters: string[], terms: Set<string>): void {
  for (const [index, character] of characters.entries()) {
    terms.add(character);
    if (index > 0) terms.add(characters[index - 1] + character);
  }
}

/** Cut short as well, since a stemmer keeps "complaint" and "complained" apart. */
function stemOf(word: string): string {
  return /\d/.test(word) ? word : stemmer(word).slice(0, 6);
}

/** A Chinese word of two characters gives three terms, which together should weigh as one English word. */
export function weightOf(term: string): number {
  return JOINED_SCRIPT.test(term) ? 1 / 3 : 1;
}
