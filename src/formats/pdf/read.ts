import { paragraphOf } from "../content/content.ts";
import type { Reader } from "../reader.ts";
import { rawTextOf } from "./page-texts.ts";
import { eachPage, type Page, withPdf } from "./pdfium.ts";

/** A scanner's stamp or a page number is text too, but it does not make a page readable. */
const STAMP_CHARACTERS = 60;
const [TEXT, PATH, IMAGE] = [1, 2, 3];

export const readPdf: Reader = (name, bytes) =>
  withPdf(name, bytes, async (pdf) => {
    const pages = await eachPage(pdf, undefined, (page) => {
      const text = rawTextOf(page);
      const garbled = isGarbled(text);
      const pictured = text.length < STAMP_CHARACTERS && showsMoreThanText(page, text);
      return { place: { page: page.number }, blocks: garbled ? [] : [paragraphOf(text)], scanned: garbled || pictured };
    });
    return { divisions: pages, notes: [] };
  });

/** A font without a map to Unicode yields private-use or replacement characters. */
function isGarbled(text: string): boolean {
  return (text.match(/[\p{Co}\ufffd]/gu)?.length ?? 0) > text.length / 3;
}

function showsMoreThanText({ lib, page }: Page, text: string): boolean {
  const types = Array.from({ length: lib.FPDFPage_CountObjects(page) }, (_, index) =>
    lib.FPDFPageObj_GetType(lib.FPDFPage_GetObject(page, index)),
  );
  // Letters that were turned into outlines are drawn as many paths.
  const outlined = types.filter((type) => type === PATH).length > 100;
  return outlined || types.includes(IMAGE) || (text === "" && types.some((type) => type !== PATH && type !== TEXT));
}
