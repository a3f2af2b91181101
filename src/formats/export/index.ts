import type { Page } from "playwright-core";
import type { Chart } from "../../core/chart.ts";
import { workedOutIn } from "../../core/chart-plan.ts";
import { chartToSvg } from "../../core/chart-svg.ts";
import { HandoverError } from "../../core/errors.ts";
import { chartRemarksIn, chartsAmong } from "../../core/markdown/chart.ts";
import { undrawnNotes } from "../../core/markdown/component-or-code.ts";
import { extensionOf, fileNameOf } from "../../core/paths.ts";
import type { Source } from "../../core/source.ts";
import type { Folder } from "../../store/folder.ts";
import { readBack } from "../check-export.ts";
import { inThread } from "../in-thread.ts";
import { MEGABYTE, refuseOverBytes } from "../limits.ts";
import { parseMarkdown } from "../markdown.ts";
import { mathsNotes } from "../maths/faults.ts";
import { writeXlsx } from "../ooxml/workbook.ts";
import { expectedOf } from "../read-back/expected.ts";
import { type Expected, textsIn } from "../read-back/passage.ts";
import { decodeText } from "../text.ts";
import { refuseThinking } from "../thinking.ts";
import { artworkOf } from "./artwork.ts";
import { drawComponents, paperInWord } from "./components.ts";
import { worksheetOfCsv } from "./csv-worksheet.ts";
import { type Manuscript, manuscriptOf } from "./manuscript.ts";
import { forWord, picturesOf, type WithBlankPage } from "./pictures.ts";
import { curlQuotes } from "./quotes.ts";
import type { Stationery } from "./stationery.ts";
import type { Printer } from "./template/index.ts";
import { worksheetsOf } from "./worksheets.ts";

export type ExportFormat = "docx" | "pdf" | "xlsx";

export type ExportRequest = {
  /** Nothing outside it is read. */
  folder: Folder;
  path: string;
  /** The project's, which hold its attached pictures. */
  records?: Folder;
  /** Gives cited pages their titles, and queries their files. */
  sources?: Source[];
  browser: {
    withPage<Result>(
      options: { origins: string[]; javaScript: boolean; timeoutMs: number; signal?: AbortSignal },
      use: (page: Page) => Promise<Result>,
    ): Promise<Result>;
  };
  /** For DOCX and PDF. */
  stationery?: Stationery;
  /** Prints the PDF of a document that is set in a template. */
  office?: Printer;
  signal?: AbortSignal;
};

type Written = { bytes: Uint8Array; notes: string[]; expected: Expected };

const MAX_MARKDOWN_BYTES = 2 * MEGABYTE;
const PRINT_TIMEOUT_MS = 180_000;

/** The same files give the same bytes. `notes` say what was left out. An export that differs from its source is refused. */
export async function exportDocument(
  format: ExportFormat,
  request: ExportRequest,
): Promise<{ bytes: Uint8Array; notes: string[] }> {
  const source = fileNameOf(request.path);
  const { bytes, notes, expected } = await write(format, source, request);
  const { fault, notes: unread } = await readBack({ source, target: format, bytes, expected, signal: request.signal });
  if (fault) throw new HandoverError(fault);
  return { bytes, notes: [...notes, ...unread] };
}

async function write(format: ExportFormat, name: string, request: ExportRequest): Promise<Written> {
  const original = await request.folder.read(request.path);
  if (format === "xlsx" && ["csv", "tsv"].includes(extensionOf(name))) {
    const { worksheet, written, notes } = worksheetOfCsv(name, original);
    const passages = [{ spans: [], cells: written.flat(), tables: [written] }];
    return { bytes: writeXlsx([worksheet]), notes, expected: { passages, mayAdd: "" } };
  }
  const { markdown, notes } = await markdownOf(name, original, format);
  const tree = parseMarkdown(markdown);
  if (extensionOf(name) !== "docx") refuseThinking(name, tree);
  if (format !== "xlsx")
    notes.push(
      ...chartRemarksIn(tree),
      ...undrawnNotes(tree),
      ...mathsNotes(name, tree, format === "pdf" && !request.stationery?.template ? "browser" : "office"),
    );
  // Taken first, since the manuscript is made by changing the tree.
  const passages = expectedOf(tree, format);
  const stationery = format === "xlsx" ? undefined : (request.stationery ?? {});
  const manuscript = manuscriptOf(tree, request.sources ?? [], stationery);
  const {
    bytes,
    headingNumbers = [],
    counts = [],
  } = format === "xlsx" ? { bytes: workbookOf(manuscript, name) } : await typeset(format, manuscript, request, notes);
  // Required rather than allowed, so that none can stand in for a figure that the text has lost.
  for (const label of [...manuscript.captions.map(({ added }) => added), ...headingNumbers, ...counts])
    passages[0]?.spans.push({ type: "text", text: `\n${label}\n` });
  const { design: _, ...content } = manuscript;
  const mayAdd = [...textsIn(content), ...chartFiguresOf(manuscript, format)].join("\n");
  return { bytes, notes, expected: { passages, mayAdd, isTagged: Boolean(stationery?.template) } };
}

/** A drawn chart has figures of its own along its axis, and a native one those that are worked out. */
function chartFiguresOf({ blocks, notes }: Manuscript, format: ExportFormat): string[] {
  const charts = format === "xlsx" ? [] : chartsAmong([...blocks, ...notes.flat()]);
  return charts.flatMap((chart) => (format === "pdf" ? printedFiguresOf(chart) : workedOutIn(chart)));
}

const printedFiguresOf = (chart: Chart) => chartToSvg(chart).replace(/<[^>]*>/g, " ");

function workbookOf(manuscript: Manuscript, name: string): Uint8Array {
  const sheets = worksheetsOf(manuscript);
  if (sheets.length > 0) return writeXlsx(sheets);
  const problem = `${name} has no table or chart to put into a workbook.`;
  throw new HandoverError({ code: "no-table", problem, fix: "Add a table, or export it as DOCX or PDF." });
}

async function typeset(
  format: ExportFormat,
  manuscript: Manuscript,
  request: ExportRequest,
  notes: string[],
): Promise<{ bytes: Uint8Array; headingNumbers?: string[]; counts?: string[] }> {
  const { path, browser, signal, stationery: { template, logo } = {} } = request;
  const name = fileNameOf(path);
  const withPage: WithBlankPage = (use) =>
    browser.withPage({ origins: [], javaScript: false, timeoutMs: PRINT_TIMEOUT_MS, signal }, use);
  if (manuscript.language.startsWith("en"))
    curlQuotes({
      type: "root",
      children: [
        ...[manuscript.titleLine, manuscript.subtitle].map((children) => ({ type: "paragraph" as const, children })),
        ...manuscript.blocks,
        ...manuscript.notes.flat(),
      ],
    });
  const pictures = await picturesOf(manuscript, request, notes);
  if (template) {
    const { writeInTemplate } = await import("./template/index.ts");
    const job = { manuscript, pictures: await forWord(pictures, withPage, notes), template, name };
    return writeInTemplate({ ...job, toPrint: format === "pdf" }, request, notes);
  }
  const artwork = await artworkOf(manuscript, pictures, logo);
  if (format === "pdf") {
    const { printedPaperOf, writePdf } = await import("./pdf.ts");
    const counts = await drawComponents(manuscript, await printedPaperOf(manuscript), notes);
    return { bytes: await writePdf(manuscript, pictures, artwork, name, withPage, notes), counts };
  }
  const { writeDocx } = await import("./docx.ts");
  const counts = await drawComponents(manuscript, paperInWord(manuscript), notes);
  return { bytes: await writeDocx(manuscript, await forWord(pictures, withPage, notes), artwork, signal), counts };
}

async function markdownOf(
  name: string,
  bytes: Uint8Array,
  format: ExportFormat,
): Promise<{ markdown: string; notes: string[] }> {
  const extension = extensionOf(name);
  if (extension === "docx") return inThread("docxToConvert", [name, bytes]);
  if (!["md", "markdown", "txt", ""].includes(extension)) {
    throw new HandoverError({
      code: "unsupported-format",
      problem: `${name} cannot be converted to ${format.toUpperCase()}.`,
      fix: "Convert Markdown or DOCX to DOCX, PDF or XLSX, or CSV to XLSX.",
    });
  }
  refuseOverBytes(name, bytes.length, MAX_MARKDOWN_BYTES, "text");
  const text = decodeText(name, bytes);
  if (text.trim()) return { markdown: text, notes: [] };
  throw new HandoverError({
    code: "empty-file",
    problem: `${name} holds no text.`,
    fix: "Check that it is the right file.",
  });
}
