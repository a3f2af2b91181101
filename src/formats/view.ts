import { HandoverError } from "../core/errors.ts";
import { extensionOf, fileNameOf } from "../core/paths.ts";
import type { FileView } from "../core/view.ts";
import { docxToHtml } from "./docx/read.ts";
import { type Sheet, textOfCell } from "./table.ts";

const SHOWN = { rows: 1000, columns: 100 };

export async function viewOf(name: string, bytes: Uint8Array): Promise<FileView> {
  if (extensionOf(name) === "docx") return { kind: "html", html: await docxToHtml(name, bytes, { pictures: true }) };
  const sheets = (await sheetsOf(name, bytes)).map((sheet) => {
    const totalRows = sheet.rows.findLastIndex((row) => row.some((cell) => cell !== null)) + 1;
    const rows = sheet.rows.slice(0, Math.min(totalRows, SHOWN.rows));
    const width = Math.min(SHOWN.columns, Math.max(0, ...rows.map((row) => row.length)));
    const texts = rows.map((row) => Array.from({ length: width }, (_, column) => textOfCell(row[column])));
    return { name: sheet.name || fileNameOf(name), rows: texts, totalRows };
  });
  return { kind: "tables", sheets };
}

async function sheetsOf(name: string, bytes: Uint8Array): Promise<Sheet[]> {
  const extension = extensionOf(name);
  if (extension === "xlsx") return (await (await import("./tables/xlsx.ts")).parseXlsx(name, bytes)).sheets;
  if (extension === "csv" || extension === "tsv")
    return [(await import("./tables/csv.ts")).parseCsv(name, bytes).sheet];
  throw new HandoverError({
    code: "no-viewer",
    problem: `${name} has no viewer: only .docx, .xlsx, .csv and .tsv files are shown this way.`,
    fix: "Download the file and open it.",
  });
}
