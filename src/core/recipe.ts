import type { Source } from "./source.ts";

/** A number that a model typed into a computation, named in plain words. */
export type Assumption = NonNullable<Source["assumptions"]>[number];

/** A table as a computation found it. */
export type RecipeTable = {
  /** What the code calls it. */
  name: string;
  /** The address of its attachment. */
  attachment: string;
  /** Empty for a CSV file. */
  sheet: string;
  /** Where it lay, such as `Q3!A3:D40`. */
  range: string;
  columns: { name: string; type: "number" | "date" | "text"; unit?: string }[];
};

/** All that it takes to compute a result again. */
export type Recipe = {
  language: "sql" | "javascript";
  code: string;
  /** What the result shows, without its files. If there is none, the result's columns name it. */
  title?: string;
  assumptions: Assumption[];
  /** Results of release 0.1.0 did not state their tables' scale, and what cites them was written without it. */
  omitsScale?: boolean;
  /** The tables that it read. */
  tables: RecipeTable[];
};

/** The record that holds the recipe behind a `query:` address. Release 0.1.0 kept only the SQL, at `sqlRecordOf`. */
export function recipeRecordOf(address: string): string {
  return `sources/queries/${address.replace("query:", "")}.json`;
}
