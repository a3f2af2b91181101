import type { PDFiumDocument, PDFiumPage } from "@hyzyla/pdfium";
import { HandoverError, messageOf } from "../core/errors.ts";
import { plural } from "../core/words.ts";
import { paragraphOf } from "./content/content.ts";
import { FILE_LIMITS, refuseOver } from "./limits.ts";
import { damaged } from "./ooxml/package.ts";
import type { Reader } from "./reader.ts";
import { tidyText } from "./text.ts";

export type PagePicture = { page: number; png: Uint8Array; width: number; height: number };

/** A scanner's stamp or a page number is text too, but it does not make a page readable. */
const STAMP_CHARACTERS = 60;
/** A very long, narrow page would otherwise ask for gigabytes. */
const MAX_ASPECT = 4;

export const readPdf: Reader = (name, bytes) =>
  withPdf(name, bytes, async (pdf) => {
    const pages = await eachPage(pdf, undefined, async (page) => {
      const text = textOf(page);
      const garbled = isGarbled(text);
      const pictured = text.length < STAMP_CHARACTERS && showsMoreThanText(page, text);
      await release(page);
      return {
        place: { page: page.number + 1 },
        blocks: garbled ? [] : [paragraphOf(text)],
        scanned: garbled || pictured,
      };
    });
    return { divisions: pages, notes: [] };
  });

export function pdfPageTexts(bytes: Uint8Array): Promise<string[]> {
  return withPdf("The PDF", bytes, (pdf) => eachPage(pdf, undefined, async (page) => textOf(page)));
}

/** `pages` count from 1; all of them when left out. */
export async function renderPdfPages(
  bytes: Uint8Array,
  { width = 1280, pages }: { width?: number; pages?: number[] } = {},
): Promise<PagePicture[]> {
  const { default: sharp } = await import("sharp");
  return withPdf("The PDF", bytes, (pdf) =>
    eachPage(pdf, pages, async (page) => {
      const { originalWidth, originalHeight } = page.getOriginalSize();
      const scale = Math.min(width / originalWidth, (width * MAX_ASPECT) / originalHeight);
      const size = { width: Math.ceil(originalWidth * scale - 0.5), height: Math.ceil(originalHeight * scale - 0.5) };
      const { data } = await page.render({ ...size, scale: 1, render: "bitmap" });
      const bitmap = sharp(data, { raw: { ...size, channels: 4 } });
      return { page: page.number + 1, png: await bitmap.png().toBuffer(), ...size };
    }),
  );
}

/** Each document gets its own instance: WebAssembly memory never shrinks, and a bad file could corrupt it. */
export async function withPdf<Result>(
  name: string,
  bytes: Uint8Array,
  use: (pdf: PDFiumDocument) => Promise<Result>,
): Promise<Result> {
  const { PDFiumLibrary } = await import("@hyzyla/pdfium");
  const library = await PDFiumLibrary.init();
  try {
    const pdf = await library.loadDocument(bytes);
    refuseOver(name, pdf.getPageCount(), FILE_LIMITS.pages, "pages");
    return await use(pdf);
  } catch (error) {
    if (error instanceof HandoverError) throw error;
    if (!/password|security/i.test(messageOf(error))) throw damaged(name, "it is not a whole PDF file");
    throw new HandoverError({
      code: "encrypted-file",
      problem: `${name} is protected by a password.`,
      fix: "Open it, print it to a new PDF without a password, and use that.",
    });
  }
}

export async function eachPage<Result>(
  pdf: PDFiumDocument,
  numbers: number[] | undefined,
  visit: (page: PDFiumPage) => Promise<Result>,
): Promise<Result[]> {
  const count = pdf.getPageCount();
  const results: Result[] = [];
  for (const number of numbers ?? Array.from({ length: count }, (_, index) => index + 1)) {
    if (number < 1 || number > count) {
      const problem = `There is no page ${number} in a PDF of ${plural(count, "page")}.`;
      throw new HandoverError({ code: "no-such-page", kind: "not-found", problem, fix: "Ask for a page that exists." });
    }
    results.push(await visit(pdf.getPage(number - 1)));
    // PDFium works on the main thread, where a server has requests to answer and leases to renew.
    await new Promise(setImmediate);
  }
  return results;
}

/** The library frees a page only after drawing it. */
async function release(page: PDFiumPage): Promise<void> {
  await page.render({ width: 1, height: 1, scale: 1, render: "bitmap" });
}

function textOf(page: PDFiumPage): string {
  // Fonts map glyphs to ligatures and to radicals that look like, but do not match, the letters that people type.
  const plain = page.getText().replace(/[\ufb00-\ufb06\u2f00-\u2fd5]/g, (glyph) => glyph.normalize("NFKC"));
  return tidyText(plain)
    .replace(/[ \t]+/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .trim();
}

/** A font without a map to Unicode yields private-use or replacement characters. */
function isGarbled(text: string): boolean {
  return (text.match(/[\p{Co}\ufffd]/gu)?.length ?? 0) > text.length / 3;
}

function showsMoreThanText(page: PDFiumPage, text: string): boolean {
  const types = [...page.objects()].map(({ type }) => type);
  // Letters that were turned into outlines are drawn as many paths.
  const outlined = types.filter((type) => type === "path").length > 100;
  return (
    outlined || types.includes("image") || (text === "" && types.some((type) => type !== "path" && type !== "text"))
  );
}
