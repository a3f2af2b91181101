import { HandoverError } from "../core/errors.ts";
import { MAX_UPLOAD_BYTES } from "../core/requests.ts";
import { formatNumber } from "../core/words.ts";

export const MEGABYTE = 1024 * 1024;

export const FILE_LIMITS = {
  bytes: MAX_UPLOAD_BYTES,
  /** Any file but a workbook or a CSV file. */
  documentBytes: 50 * MEGABYTE,
  htmlBytes: 5 * MEGABYTE,
  pixels: 120_000_000,
  /** The XML of a DOCX's text, or of an XLSX's sheets, once unpacked. */
  wordXmlBytes: 40 * MEGABYTE,
  sheetXmlBytes: 500 * MEGABYTE,
  pages: 3000,
  cells: 10_000_000,
};

export function refuseOver(name: string, count: number, limit: number, unit: string): void {
  if (count <= limit) return;
  throw new HandoverError({
    code: "file-too-large",
    kind: "too-large",
    problem: `${name} has ${formatNumber(count)} ${unit}; the limit is ${formatNumber(limit)}.`,
    fix: "Split the file, or keep only the part that is needed.",
  });
}

export function refuseOverBytes(name: string, bytes: number, limit: number, of = "data"): void {
  refuseOver(name, Math.ceil(bytes / MEGABYTE), limit / MEGABYTE, `MB of ${of}`);
}
