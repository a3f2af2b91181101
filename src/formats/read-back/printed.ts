import { typed } from "../pdf/page-texts.ts";
import { eachPage, floats, type Page, withPdf } from "../pdf/pdfium.ts";

/** In points. A raised or lowered letter stands further than this from its line. */
const SAME_LINE = 0.8;
/** A gap of this share of a letter's height parts two words. */
const GAP = 0.11;
/** What PDFium makes of a hyphen at the end of a line. */
const LAST_HYPHEN = 2;

/** A PDF's letters, with a new line wherever the baseline moves: 10⁶ is not 106. No layout is guessed, so none can mislead. */
export async function printedText(name: string, bytes: Uint8Array): Promise<string> {
  return (await withPdf(name, bytes, (pdf) => eachPage(pdf, undefined, textOf))).join("\n");
}

/** PDFium adds spaces of its own, between all letters of a page that it takes for vertical. So gaps are measured here. */
function textOf(page: Page): string {
  const { lib, text, answer } = page;
  let letters = "";
  let last = { left: 0, right: 0, baseline: 0 };
  for (let index = 0, count = lib.FPDFText_CountChars(text); index < count; index++) {
    const code = lib.FPDFText_GetUnicode(text, index);
    const letter = code === LAST_HYPHEN ? "-" : String.fromCodePoint(code);
    if (lib.FPDFText_IsGenerated(text, index) === 1) continue;
    if (!/[\s\p{M}]/u.test(letter)) {
      lib.FPDFText_GetCharOrigin(text, index, answer, answer + 8);
      const baseline = lib.pdfium.getValue(answer + 8, "double");
      lib.FPDFText_GetLooseCharBox(text, index, answer);
      const [left = 0, top = 0, right = 0, bottom = 0] = floats(page);
      if (Math.abs(baseline - last.baseline) > SAME_LINE) letters += "\n";
      else if (Math.max(left - last.right, last.left - right) > GAP * Math.abs(top - bottom)) letters += " ";
      last = { left, right, baseline };
    }
    letters += letter;
  }
  return typed(letters).normalize("NFC");
}
