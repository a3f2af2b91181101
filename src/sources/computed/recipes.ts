import { type Recipe, recipeRecordOf } from "../../core/recipe.ts";
import { type Source, sqlRecordOf } from "../../core/source.ts";
import type { Records } from "../../store/records.ts";
import type { SourceStore } from "../source-store.ts";
import { attachedTables, layoutOf } from "./tables.ts";

export type Stores = { sources: SourceStore; records: Records };

/** Beside the source and not in it, where its numbers would be taken for results. */
export async function keepRecipe(records: Records, { address }: Source, recipe: Recipe): Promise<void> {
  await records.writeJson(recipeRecordOf(address), recipe);
  if (recipe.language === "sql") await records.write(sqlRecordOf(address), `${recipe.code}\n`);
}

/** How a source was computed. Null if it was not, or if its working is not among the records. */
export async function recipeOf(source: Source, stores: Stores): Promise<Recipe | null> {
  if (source.kind !== "query") return null;
  return (await stores.records.readJson<Recipe>(recipeRecordOf(source.address))) ?? recipeFromSql(source, stores);
}

/** Release 0.1.0 kept only the SQL. It read the attachments as they were when it ran. */
async function recipeFromSql({ address, fetchedAt }: Source, { sources, records }: Stores): Promise<Recipe | null> {
  if (!(await records.exists(sqlRecordOf(address)))) return null;
  const code = (await records.readText(sqlRecordOf(address))).trim();
  const all = await sources.list();
  const earlier = all.filter((source) => source.fetchedAt <= fetchedAt);
  // A file that was attached again unchanged has only its later date.
  const redated = all.filter((source) => !earlier.some((known) => known.address === source.address));
  const { tablesNamedIn } = await import("../../formats/sql/query.ts");
  const tables = tablesNamedIn(code, await attachedTables([...earlier, ...redated], records));
  return { language: "sql", code, assumptions: [], omitsScale: true, tables: tables.map(layoutOf) };
}
