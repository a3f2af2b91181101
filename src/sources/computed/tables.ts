import type { RecipeTable } from "../../core/recipe.ts";
import type { Source } from "../../core/source.ts";
import type { NamedTable } from "../../formats/table.ts";
import type { Records } from "../../store/records.ts";
import { currentSources, tablesOf } from "../attachments/stored.ts";

export type AttachedTable = NamedTable & { source: Source };

/** The tables of the newest attachments among `sources`. */
export async function attachedTables(sources: Source[], records: Records): Promise<AttachedTable[]> {
  const files = [];
  for (const source of currentSources(sources).filter(({ kind }) => kind === "attachment")) {
    const tables = (await tablesOf(records, source)).map((table) => ({ ...table, source }));
    files.push({ title: source.firstTitle ?? source.title, tables });
  }
  return namedTables(files);
}

/** Each is named after its file, and its sheet where a file has several. */
export async function namedTables<Table extends { sheet: string }>(
  files: { title: string; tables: Table[] }[],
): Promise<(Table & { name: string })[]> {
  const { isKeyword } = await import("../../formats/sql/query.ts");
  const named = new Map<string, Table & { name: string }>();
  for (const { title, tables } of files) {
    for (const table of tables) {
      const words = `${title.replace(/\.\w+$/, "")} ${tables.length > 1 ? table.sheet : ""}`;
      const plain =
        words
          .toLowerCase()
          .match(/[\p{L}\p{M}\p{N}]+/gu)
          ?.join("_") ?? "data";
      const base = /^(\d|sqlite_)/.test(plain) || isKeyword(plain) ? `t_${plain}` : plain;
      let name = base;
      for (let count = 2; named.has(name); count++) name = `${base}_${count}`;
      named.set(name, { ...table, name });
    }
  }
  return [...named.values()];
}

export function layoutOf({ name, source, sheet, range, columns }: AttachedTable): RecipeTable {
  return { name, attachment: source.address, sheet, range, columns };
}
