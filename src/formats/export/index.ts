import type { Page } from "playwright-core";
import { HandoverError } from "../../core/errors.ts";
import { extensionOf, fileNameOf } from "../../core/paths.ts";
import type { Source } from "../../core/source.ts";
import type { Folder } from "../../store/folder.ts";
import { inThread } from "../in-thread.ts";
import { MEGABYTE, refuseOverBytes } from "../limits.ts";
import { parseMarkdown } from "../markdown.ts";
import { writeXlsx } from "../ooxml/workbook.ts";
import { decodeText } from "../text.ts";
import { refuseThinking } from "../thinking.ts";
import { worksheetOfCsv } from "./csv-worksheet.ts";
import { manuscriptOf } from "./manuscript.ts";
import { forWord, picturesOf, type WithBlankPage } from "./pictures.ts";
import { curlQuotes } from "./quotes.ts";
import { worksheetsOf } from "./worksheets.ts";

export type ExportFormat = "docx" | "pdf" | "xlsx";

export type ExportRequest = {
  /** Nothing outside it is read. */
  folder: Folder;
  path: string;
  /** Gives cited pages their titles, and queries their files. */
  sources?: Source[];
  browser: {
    withPage<Result>(
      options: { origins: string[]; javaScript: boolean; timeoutMs: number; signal?: AbortSignal },
      use: (page: Page) => Promise<Result>,
    ): Promise<Result>;
  };
  signal?: AbortSignal;
};

const MAX_MARKDOWN_BYTES = 2 * MEGABYTE;
const PRINT_TIMEOUT_MS = 180_000;

/** The same files give the same bytes. `notes` say what was left out. */
export async function exportDocument(
  format: ExportFormat,
  request: ExportRequest,
): Promise<{ bytes: Uint8Array; notes: string[] }> {
  const { folder, path, sources = [], browser, signal } = request;
  const name = fileNameOf(path);
  const original = await folder.read(path);
  const notes: string[] = [];
  if (format === "xlsx" && ["csv", "tsv"].includes(extensionOf(path))) {
    const { worksheet, notes } = worksheetOfCsv(name, original);
    return { bytes: writeXlsx([worksheet]), notes };
  }
  const tree = parseMarkdown(await markdownOf(name, original, format));
  if (extensionOf(name) !== "docx") refuseThinking(name, tree);
  const manuscript = manuscriptOf(tree, sources, { notesBySection: format === "docx" });
  if (format === "xlsx") {
    const sheets = worksheetsOf(manuscript);
    if (sheets.length > 0) return { bytes: writeXlsx(sheets), notes };
    const problem = `${name} has no table or chart to put into a workbook.`;
    throw new HandoverError({ code: "no-table", problem, fix: "Add a table, or export it as DOCX or PDF." });
  }
  const withPage: WithBlankPage = (use) =>
    browser.withPage({ origins: [], javaScript: false, timeoutMs: PRINT_TIMEOUT_MS, signal }, use);
  if (manuscript.language.startsWith("en"))
    curlQuotes({ type: "root", children: [...manuscript.blocks, ...manuscript.notes.flat()] });
  const pictures = await picturesOf(manuscript, request, notes);
  if (format === "pdf")
    return { bytes: await (await import("./pdf.ts")).writePdf(manuscript, pictures, name, withPage, notes), notes };
  return {
    bytes: await (await import("./docx.ts")).writeDocx(manuscript, await forWord(pictures, withPage, notes)),
    notes,
  };
}

async function markdownOf(name: string, bytes: Uint8Array, format: ExportFormat): Promise<string> {
  const extension = extensionOf(name);
  if (extension === "docx") return inThread("docxToMarkdown", [name, bytes, { pictures: true }]);
  if (!["md", "markdown", "txt", ""].includes(extension)) {
    throw new HandoverError({
      code: "unsupported-format",
      problem: `${name} cannot be converted to ${format.toUpperCase()}.`,
      fix: "Convert Markdown or DOCX to DOCX, PDF or XLSX, or CSV to XLSX.",
    });
  }
  refuseOverBytes(name, bytes.length, MAX_MARKDOWN_BYTES, "text");
  const text = decodeText(name, bytes);
  if (text.trim()) return text;
  throw new HandoverError({
    code: "empty-file",
    problem: `${name} holds no text.`,
    fix: "Check that it is the right file.",
  });
}
