import type { Recipe } from "../../core/recipe.ts";
import type { Source } from "../../core/source.ts";
import { lineOf, type Rows } from "../../formats/table.ts";
import { sha256 } from "../../store/hash.ts";
import { keepRecipe, type Stores } from "./recipes.ts";
import { titleOfScale } from "./scale.ts";
import { type AttachedTable, layoutOf } from "./tables.ts";
import { titleOf } from "./titles.ts";

export type Computation = Omit<Recipe, "tables">;
export type Result = Rows & { read: AttachedTable[] };

/**
 * Runs a recipe over `tables`, which its code knows by their `name`, and stores the result with its recipe.
 * Other versions of the attachments give another address, so an earlier result stays as it was. No rows give no source.
 */
export async function compute(
  computation: Computation,
  tables: AttachedTable[],
  { sources, records, signal }: Stores & { signal?: AbortSignal },
): Promise<Result & { source: Source | null }> {
  const { language, code, title, assumptions, omitsScale } = computation;
  const result = await evaluate(computation, tables, signal);
  const { columns, rows, read } = result;
  if (rows.length === 0) return { ...result, source: null };
  const scale = omitsScale ? undefined : titleOfScale(computation, result, read);
  const source = await sources.add({
    kind: "query",
    address: addressOf(computation, read),
    title: titleOf(title, result, read),
    mediaType: "text/markdown",
    inputs: [...new Set(read.map(({ source }) => source.address))],
    ...(assumptions.length > 0 && { assumptions }),
    parts: [{ locator: "", text: [...(scale ? [scale] : []), ...[columns, ...rows].map(lineOf)].join("\n") }],
  });
  await keepRecipe(records, source, { language, code, title, assumptions, omitsScale, tables: read.map(layoutOf) });
  return { ...result, source };
}

/** The result of a recipe, with nothing stored. */
export async function evaluate(
  { language, code, assumptions }: Computation,
  tables: AttachedTable[],
  signal?: AbortSignal,
): Promise<Result> {
  const run =
    language === "sql"
      ? (await import("../../formats/sql/query.ts")).queryTables
      : (await import("../../formats/analysis/analyse.ts")).analyseTables;
  return run(code, tables, { assumptions, signal });
}

function addressOf({ code, assumptions }: Computation, read: AttachedTable[]): string {
  const assumed = assumptions.map(({ name, value }) => `${name}=${value}`);
  return `query:${sha256([code, ...read.map(({ source }) => source.id), ...assumed].join("\n")).slice(0, 8)}`;
}
