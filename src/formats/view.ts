import { HandoverError } from "../core/errors.ts";
import { extensionOf, fileNameOf } from "../core/paths.ts";
import type { FileView } from "../core/view.ts";
import { type GridCell, isRich } from "./content/content.ts";
import { cellOf } from "./content/text.ts";
import { docxToHtml } from "./docx/read.ts";
import { textOfCell } from "./table.ts";

const SHOWN = { rows: 1000, columns: 100 };

export async function viewOf(name: string, bytes: Uint8Array): Promise<FileView> {
  if (extensionOf(name) === "docx") return { kind: "html", html: docxToHtml(name, bytes) };
  if (!["xlsx", "csv", "tsv"].includes(extensionOf(name))) {
    throw new HandoverError({
      code: "no-viewer",
      problem: `${name} has no viewer: only .docx, .xlsx, .csv and .tsv files are shown this way.`,
      fix: "Download the file and open it.",
    });
  }
  const read =
    extensionOf(name) === "xlsx"
      ? (await import("./xlsx/read.ts")).readXlsx
      : (await import("./tables/csv.ts")).readCsv;
  const sheets = (await read(name, bytes, {})).divisions.map(({ place, hidden, blocks: [grid] }) => {
    const all = grid?.type === "grid" ? grid.rows : [];
    const totalRows = all.findLastIndex((row) => row.some((cell) => cell !== null)) + 1;
    const rows = all.slice(0, Math.min(totalRows, SHOWN.rows));
    const width = Math.min(SHOWN.columns, Math.max(0, ...rows.map((row) => row.length)));
    const texts = rows.map((row) => Array.from({ length: width }, (_, column) => shownOf(row[column] ?? null)));
    return { name: `${place.sheet || fileNameOf(name)}${hidden ? " (hidden)" : ""}`, rows: texts, totalRows };
  });
  return { kind: "tables", sheets };
}

/** Rounded as its format rounds it. */
function shownOf(cell: GridCell): string {
  return textOfCell(cellOf(isRich(cell) ? { ...cell, exact: undefined } : cell));
}
