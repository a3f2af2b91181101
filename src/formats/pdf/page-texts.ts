import { tidyText } from "../text.ts";
import { eachPage, type Page, stringFrom, withPdf } from "./pdfium.ts";

/** Each page's text as PDFium extracts it, in the order of drawing and with no layout. */
export function pdfPageTexts(bytes: Uint8Array): Promise<string[]> {
  return withPdf("The PDF", bytes, (pdf) => eachPage(pdf, undefined, rawTextOf));
}

function rawTextOf(page: Page): string {
  const count = page.lib.FPDFText_CountChars(page.text);
  // Control characters are counted but not written, so the text may end early.
  const padded = stringFrom(page, (buffer) => {
    if (buffer) page.lib.FPDFText_GetText(page.text, 0, count, buffer);
    return (count + 1) * 2;
  });
  return tidyText(typed(padded.split("\0", 1)[0] ?? ""))
    .replace(/[ \t]+/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .trim();
}

/** Fonts map glyphs to ligatures, joined forms and radicals that look like, but do not match, the letters that people type. */
export function typed(text: string): string {
  return text.replace(/[\u2f00-\u2fd5\ufb00-\ufdff\ufe70-\ufefc]/g, (glyph) => glyph.normalize("NFKC"));
}
