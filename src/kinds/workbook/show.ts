import { groupBy } from "../../core/group-by.ts";
import { addressOf, type Cell, isErrorValue, type Sheet } from "../../formats/calc/book.ts";
import { ownInThread } from "../../formats/in-thread.ts";
import { formatted } from "../../formats/ooxml/number-format.ts";
import type { ShowContext, Shown, WorkPart } from "../accounting.ts";
import { buildOf, workbookPathOf } from "./builds.ts";
import { readContents } from "./read.ts";
import type { WorkbookContract } from "./spec/contract.ts";

/** The sheets as they are in the file, which its user may have changed since it was built. */
export async function showWorkbook(context: ShowContext<WorkbookContract>): Promise<Shown | null> {
  const { files, records } = context;
  const path = await workbookPathOf(context);
  const parts = files.has(path) ? await ownInThread(import.meta.url, partsOf, [path, await context.read(path)]) : [];
  const source = (await buildOf(path, files, records))?.source.path;
  return parts.length > 0 ? { parts, covers: source && files.has(source) ? [path, source] : [path] } : null;
}

export async function partsOf(path: string, bytes: Uint8Array): Promise<WorkPart[]> {
  const contents = await readContents(path, bytes);
  if (!contents) return [];
  const { book, charts } = contents;
  const sheets = book.sheets.map((sheet) => ({
    label: `Sheet ${sheet.name}`,
    at: { path, cell: `${sheet.name}!A1` },
    text: rowsOf(sheet).join("\n"),
  }));
  const names = book.names
    .filter(({ name }) => !name.startsWith("_xl"))
    .map(({ name, formula }) => `${name}: ${formula}`);
  const others = {
    Charts: charts.map(({ title, types }) => `[Chart: ${types.join(" and ")}] ${title}`),
    "Named ranges": names,
  };
  return [
    ...sheets,
    ...Object.entries(others).flatMap(([label, lines]) =>
      lines.length > 0 ? { label, at: { path }, text: lines.join("\n") } : [],
    ),
  ];
}

/** Each row's values, then its formulas. Of those that differ only in their columns, the last stands for all. */
function rowsOf({ cells }: Sheet): string[] {
  return [...groupBy([...cells.values()], ({ row }) => row)].map(([row, inRow]) => {
    const formulas = inRow.filter(({ formula }) => formula);
    const unlike = new Map(formulas.map((cell) => [cell.formula?.replace(/\b[A-Z]+(?=\$?\d)/g, ""), cell]));
    const workings = [...unlike.values()].map((cell) => ` [${addressOf(cell)}: =${cell.formula}]`);
    return `${row + 1}: ${inRow.map(shown).join(" | ")}${workings.join("")}`;
  });
}

function shown({ value, format = "General" }: Cell): string {
  if (isErrorValue(value)) return value.error;
  return typeof value === "number" ? formatted(value, format) : String(value ?? "");
}
