import { typed } from "../pdf/page-texts.ts";
import { eachPage, floats, type Page, withPdf } from "../pdf/pdfium.ts";
import { type Role, rolesOn } from "./tagged.ts";

/** In points. A raised or lowered letter stands further than this from its line. */
const SAME_LINE = 0.8;
/** A gap of this share of a letter's height parts two words. */
const GAP = 0.11;
/** What PDFium makes of a hyphen at the end of a line. */
const LAST_HYPHEN = 2;
/** In points. As in print.css, only the running title and the page number stand below it. */
const FOOT = 62;

/**
 * A PDF's letters, with a new line wherever the baseline moves: 10⁶ is not 106. No layout is guessed, so none can mislead.
 * `bodyOnly` leaves out the pages' feet, and the digits of links within the file: marks of notes and the contents list.
 */
export async function printedText(name: string, bytes: Uint8Array, { bodyOnly = false } = {}): Promise<string> {
  return (
    await withPdf(name, bytes, (pdf) => eachPage(pdf, undefined, (page) => textOf(page, bodyOnly && aboveFoot)))
  ).join("\n");
}

/**
 * The same of a tagged PDF without its letterhead, wherever that stands. Footnotes come last and without their numbers,
 * so that a sentence that goes on over a page's end is whole.
 */
export async function taggedText(name: string, bytes: Uint8Array): Promise<string> {
  const read = (page: Page) => {
    const roles = rolesOn(page);
    const only = (role: Role) => textOf(page, (letter) => roles[letter] === role);
    return { text: only("text"), notes: only("note") };
  };
  const pages = await withPdf(name, bytes, (pdf) => eachPage(pdf, undefined, read));
  return [...pages.map(({ text }) => text), ...pages.map(({ notes }) => notes)].join("\n");
}

type IsBody = (letter: number, baseline: number) => boolean;

const aboveFoot: IsBody = (_, baseline) => baseline >= FOOT;

/** PDFium adds spaces of its own, between all letters of a page that it takes for vertical. So gaps are measured here. */
function textOf(page: Page, isBody: IsBody | false): string {
  const { lib, text, answer } = page;
  let letters = "";
  let last = { start: 0, end: 0, line: 0 };
  for (let index = 0, count = lib.FPDFText_CountChars(text); index < count; index++) {
    const code = lib.FPDFText_GetUnicode(text, index);
    const letter = code === LAST_HYPHEN ? "-" : String.fromCodePoint(code);
    if (lib.FPDFText_IsGenerated(text, index) === 1) continue;
    if (!/[\s\p{M}]/u.test(letter)) {
      lib.FPDFText_GetCharOrigin(text, index, answer, answer + 8);
      const [x, baseline] = [lib.pdfium.getValue(answer, "double"), lib.pdfium.getValue(answer + 8, "double")];
      lib.FPDFText_GetLooseCharBox(text, index, answer);
      const [left = 0, top = 0, right = 0, bottom = 0] = floats(page);
      if (isBody && !isBody(index, baseline)) continue;
      if (isBody && /\d/.test(letter) && leadsWithin(page, (left + right) / 2, baseline + 1)) {
        letters += " ";
        continue;
      }
      const place = isTurned(page, index)
        ? { start: Math.min(top, bottom), end: Math.max(top, bottom), line: x, height: right - left }
        : { start: left, end: right, line: baseline, height: Math.abs(top - bottom) };
      if (Math.abs(place.line - last.line) > SAME_LINE) letters += "\n";
      else if (Math.max(place.start - last.end, last.start - place.end) > GAP * place.height) letters += " ";
      last = place;
    }
    letters += letter;
  }
  return typed(letters).normalize("NFC");
}

/** Whether a letter's line runs up the page, as the name of an axis does. */
function isTurned(page: Page, letter: number): boolean {
  page.lib.FPDFText_GetMatrix(page.text, letter, page.answer);
  const [along = 1, up = 0] = floats(page);
  return Math.abs(up) > 10 * Math.abs(along);
}

function leadsWithin({ lib, page }: Page, x: number, y: number): boolean {
  const link = lib.FPDFLink_GetLinkAtPoint(page, x, y);
  return link !== 0 && lib.FPDFLink_GetAction(link) === 0;
}
