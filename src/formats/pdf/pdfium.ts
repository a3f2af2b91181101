import type { WrappedPdfiumModule } from "@embedpdf/pdfium";
import { HandoverError } from "../../core/errors.ts";
import { plural } from "../../core/words.ts";
import { FILE_LIMITS, refuseOver } from "../limits.ts";
import { damaged } from "../ooxml/package.ts";

/** An open file. PDFium answers through memory: `answer` is room for it, which `floats` and the like then read. */
export type Pdf = { lib: WrappedPdfiumModule; document: number; form: number; answer: number };

/** `number` counts from 1, and `text` is PDFium's handle on the page's letters. */
export type Page = Pdf & { number: number; page: number; text: number };

const ANSWER_BYTES = 64;
const ERRORS_OF_ENCRYPTION = [4, 5];

/** Each document gets its own instance: WebAssembly memory never shrinks, and a bad file could corrupt it. */
export async function withPdf<Result>(
  name: string,
  bytes: Uint8Array,
  use: (pdf: Pdf) => Promise<Result>,
): Promise<Result> {
  const lib = await (await import("@embedpdf/pdfium")).init({});
  lib.PDFiumExt_Init();
  const { malloc } = lib.pdfium.wasmExports;
  const file = malloc(bytes.length);
  lib.pdfium.HEAPU8.set(bytes, file);
  try {
    const document = lib.FPDF_LoadMemDocument(file, bytes.length, "");
    if (!document) throw ERRORS_OF_ENCRYPTION.includes(lib.FPDF_GetLastError()) ? locked(name) : broken(name);
    refuseOver(name, lib.FPDF_GetPageCount(document), FILE_LIMITS.pages, "pages");
    const form = lib.PDFiumExt_InitFormFillEnvironment(document, lib.PDFiumExt_OpenFormFillInfo());
    return await use({ lib, document, form, answer: malloc(ANSWER_BYTES) });
  } catch (error) {
    throw error instanceof WebAssembly.RuntimeError ? broken(name) : error;
  }
}

/** `numbers` count from 1; all pages when left out. A damaged page is visited as an empty one, whose `page` is 0. */
export async function eachPage<Result>(
  pdf: Pdf,
  numbers: number[] | undefined,
  visit: (page: Page) => Result | Promise<Result>,
): Promise<Result[]> {
  const { lib, document, form } = pdf;
  const count = lib.FPDF_GetPageCount(document);
  const results: Result[] = [];
  for (const number of numbers ?? Array.from({ length: count }, (_, index) => index + 1)) {
    if (number < 1 || number > count) {
      const problem = `There is no page ${number} in a PDF of ${plural(count, "page")}.`;
      throw new HandoverError({ code: "no-such-page", kind: "not-found", problem, fix: "Ask for a page that exists." });
    }
    const page = lib.FPDF_LoadPage(document, number - 1);
    lib.FORM_OnAfterLoadPage(page, form);
    const text = lib.FPDFText_LoadPage(page);
    results.push(await visit({ ...pdf, number, page, text }));
    lib.FPDFText_ClosePage(text);
    lib.FORM_OnBeforeClosePage(page, form);
    lib.FPDF_ClosePage(page);
    // Pages are drawn on the main thread, where a server has requests to answer and leases to renew.
    await new Promise(setImmediate);
  }
  return results;
}

export function floats({ lib, answer }: Pdf): Float32Array {
  return lib.pdfium.HEAPF32.subarray(answer / 4, (answer + ANSWER_BYTES) / 4);
}

export function integers({ lib, answer }: Pdf): Int32Array {
  return lib.pdfium.HEAP32.subarray(answer / 4, (answer + ANSWER_BYTES) / 4);
}

/** For the functions that fill a buffer with UTF-16, and say how many bytes they need when they are given none. */
export function stringFrom({ lib: { pdfium } }: Pdf, fill: (buffer: number, bytes: number) => number): string {
  const bytes = fill(0, 0);
  if (bytes <= 2) return "";
  const buffer = pdfium.wasmExports.malloc(bytes);
  fill(buffer, bytes);
  const text = Buffer.from(pdfium.HEAPU8.buffer, buffer, bytes - 2).toString("utf16le");
  pdfium.wasmExports.free(buffer);
  return text;
}

function broken(name: string): HandoverError {
  return damaged(name, "it is not a whole PDF file");
}

function locked(name: string): HandoverError {
  return new HandoverError({
    code: "encrypted-file",
    problem: `${name} is protected by a password.`,
    fix: "Open it, print it to a new PDF without a password, and use that.",
  });
}
