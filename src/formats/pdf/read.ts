import { plural } from "../../core/words.ts";
import type { Division } from "../content/content.ts";
import { pagesIn } from "../content/places.ts";
import type { Reader } from "../reader.ts";
import { divisionsOf, type Progress } from "./pages.ts";
import { eachPage, type Pdf, stringFrom, withPdf } from "./pdfium.ts";
import { type Print, printOf } from "./print.ts";
import { addTo } from "./text/lists.ts";
import { NOTES, type Unread } from "./unread.ts";

/** So many pages' words are held at a time, and at most twice as many. */
const BATCH = 12;
const XFA_FORMS = [2, 3];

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
      if (print.charts.length > 0) addTo(unread, "chart", page.number);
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
