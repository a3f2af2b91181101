import { plural } from "../../core/words.ts";
import type { Division } from "../content/content.ts";
import { pagesIn } from "../content/places.ts";
import type { Reader } from "../reader.ts";
import { divisionsOf, type Progress } from "./pages.ts";
import { eachPage, type Pdf, stringFrom, withPdf } from "./pdfium.ts";
import { type Print, printOf, type Unread } from "./print.ts";
import { addTo } from "./text/lists.ts";

/** So many pages' words are held at a time, and at most twice as many. */
const BATCH = 12;
const XFA_FORMS = [2, 3];

const NOTES: Record<Unread, (pages: string) => string> = {
  page: (pages) => `Nothing could be read of the damaged ${pages}.`,
  letters: (pages) => `Some letters on ${pages} are in a font that does not name them, and read as \ufffd.`,
  recognised: (pages) =>
    `The text of ${pages} is what a program recognised in a scan, and may differ from the picture.`,
  picture: (pages) => `Pictures on ${pages} were not read.`,
  drawing: (pages) => `Handwriting or stamps on ${pages} were not read.`,
  file: (pages) => `Files that are pinned to ${pages} were not read.`,
  signature: (pages) => `Signature fields on ${pages} were not read or verified.`,
};

export const readPdf: Reader = (name, bytes) =>
  withPdf(name, bytes, async (pdf) => {
    const count = pdf.lib.FPDF_GetPageCount(pdf.document);
    const progress: Progress = { headings: new Map() };
    const unread = new Map<Unread, number[]>();
    const divisions: Division[] = [];
    const batch: Print[] = [];
    await eachPage(pdf, undefined, (page) => {
      const print = printOf(page);
      for (const kind of print.unread) addTo(unread, kind, page.number);
      batch.push(print);
      const rest = count - page.number;
      if (rest === 0 || (batch.length >= BATCH && rest >= BATCH))
        divisions.push(...divisionsOf(batch.splice(0), progress));
    });
    rankHeadings(progress);
    return {
      divisions,
      notes: [...[...unread].map(([kind, pages]) => NOTES[kind](pagesIn(pages))), ...notesOnFile(pdf)],
    };
  });

function rankHeadings({ headings }: Progress): void {
  const sizes = [...new Set(headings.values())].sort((one, other) => other - one);
  for (const [paragraph, size] of headings)
    Object.assign(paragraph, { heading: Math.min(6, sizes.indexOf(size) + 1), level: undefined });
}

function notesOnFile(pdf: Pdf): string[] {
  const { lib, document } = pdf;
  const names = Array.from({ length: lib.FPDFDoc_GetAttachmentCount(document) }, (_, index) =>
    stringFrom(pdf, (buffer, bytes) =>
      lib.FPDFAttachment_GetName(lib.FPDFDoc_GetAttachment(document, index), buffer, bytes),
    ),
  );
  return [
    XFA_FORMS.includes(lib.FPDF_GetFormType(document)) &&
      "It holds an XFA form, which was not read. If answers are missing, print it to a new PDF from Adobe Reader.",
    names.length > 0 &&
      `${plural(names.length, "embedded file was", "embedded files were")} not read: ${names.slice(0, 10).join(", ")}.`,
  ].filter((note) => note !== false);
}
