import { typed } from "../pdf/page-texts.ts";
import { eachPage, type Page, withPdf } from "../pdf/pdfium.ts";

/** In points. A raised or lowered letter stands further than this from its line. */
const SAME_LINE = 0.8;
/** What PDFium makes of a hyphen at the end of a line. */
const LAST_HYPHEN = 2;

/** A PDF's letters, with a new line wherever the baseline moves: 10⁶ is not 106. No layout is guessed, so none can mislead. */
export async function printedText(name: string, bytes: Uint8Array): Promise<string> {
  return (await withPdf(name, bytes, (pdf) => eachPage(pdf, undefined, textOf))).join("\n");
}

function textOf({ lib, text, answer }: Page): string {
  let [letters, baseline] = ["", 0];
  for (let index = 0, count = lib.FPDFText_CountChars(text); index < count; index++) {
    const code = lib.FPDFText_GetUnicode(text, index);
    const letter = code === LAST_HYPHEN ? "-" : String.fromCodePoint(code);
    if (letter.trim()) {
      lib.FPDFText_GetCharOrigin(text, index, answer, answer + 8);
      const y = lib.pdfium.getValue(answer + 8, "double");
      if (Math.abs(y - baseline) > SAME_LINE && !/\p{M}/u.test(letter)) letters += "\n";
      if (!/\p{M}/u.test(letter)) baseline = y;
    }
    letters += letter.trim() || " ";
  }
  return typed(letters).normalize("NFC");
}
