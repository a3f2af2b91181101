import { knownError } from "../../core/errors.ts";
import type { Recipe, RecipeTable } from "../../core/recipe.ts";
import type { Rename } from "../../core/refresh.ts";
import type { Source } from "../../core/source.ts";
import type { StoredTable } from "../../formats/table.ts";
import { compute } from "../../sources/computed/compute.ts";
import type { Stores } from "../../sources/computed/recipes.ts";
import type { AttachedTable } from "../../sources/computed/tables.ts";
import type { Version } from "./pairing.ts";
import { isLost, type Lost, missing, quotedList } from "./places/lost.ts";
import { escaped, keyOf, mentions, renamed, withoutPeriods } from "./places/names.ts";

/** Each attachment's address, with its version before and after the refresh. They are the same where it stays. */
export type Versions = ReadonlyMap<string, { before: Version; after: Version }>;

export type Rerun = { source: Source; notes: string[] };

/** Computes a result again over the new tables, which its code knows by their old names. */
export async function rerun(
  old: Source,
  recipe: Recipe,
  versions: Versions,
  renames: Rename[],
  staged: Stores,
): Promise<Rerun | Lost[]> {
  const code = renamed(recipe.code, renames);
  const [tables, faults, notes]: [AttachedTable[], Lost[], string[]] = [[], [], []];
  for (const used of recipe.tables) {
    const { before, after } = versions.get(used.attachment) ?? {};
    if (!before || !after) return [{ lost: `“${old.title}” reads ${used.attachment}, which is not attached` }];
    const table = sameTable(used, before, after, before === after ? [] : renames);
    if (isLost(table)) return [table];
    const where = `${after.name}${table.sheet && `, sheet ${table.sheet},`}`;
    const was = before.tables.find(({ sheet, range }) => sheet === used.sheet && range === used.range);
    const periods = was ? await filtersOf(code, was, table, where) : { faults: [], notes: [] };
    const isOldWorkbook = Boolean(recipe.omitsScale) && /\.xls[xm]$/i.test(before.name);
    faults.push(...columnFaults(code, used, table, where, renames, isOldWorkbook), ...periods.faults);
    notes.push(...periods.notes);
    tables.push({ ...table, name: renamed(used.name, renames), source: after.source });
  }
  if (faults.length > 0) return faults;
  const title = recipe.title && renamed(recipe.title, renames);
  try {
    const { source } = await compute({ ...recipe, code, title }, tables, staged);
    return source ? { source, notes } : [{ lost: `“${old.title}” now has no rows` }];
  } catch (error) {
    const known = knownError(error);
    if (!known) throw error;
    return [{ lost: `“${old.title}” cannot be computed again: ${known.problem.replace(/\.$/, "")}` }];
  }
}

function sameTable(used: RecipeTable, before: Version, after: Version, renames: Rename[]): StoredTable | Lost {
  const now = (name: string) => keyOf(renamed(name, renames));
  if (before === after)
    return (
      before.tables.find(({ sheet, range }) => sheet === used.sheet && range === used.range) ?? {
        lost: `${before.name} has no table at ${used.range}`,
      }
    );
  const onSheet = after.tables.filter(({ sheet }) => keyOf(sheet) === now(used.sheet) || !sheet || !used.sheet);
  const fitOf = ({ columns }: StoredTable) =>
    columns.filter(({ name }) => used.columns.some((old) => now(old.name) === keyOf(name))).length;
  const [best, second] = onSheet.toSorted((one, other) => fitOf(other) - fitOf(one));
  if (best && second && fitOf(best) === fitOf(second))
    return { lost: `${after.name} has more than one table of ${used.columns.map(({ name }) => name).join(", ")}` };
  const added = after.tables
    .map(({ sheet }) => sheet)
    .filter((sheet) => !before.tables.some((old) => now(old.sheet) === keyOf(sheet)));
  return best ?? missing(after.name, "sheet", renamed(used.sheet, renames), [...new Set(added)]);
}

function columnFaults(
  code: string,
  used: RecipeTable,
  { columns }: StoredTable,
  where: string,
  renames: Rename[],
  isOldWorkbook: boolean,
): Lost[] {
  const olds = used.columns.map((column) => ({ ...column, name: renamed(column.name, renames) }));
  const added = columns.map(({ name }) => name).filter((name) => !olds.some((old) => keyOf(old.name) === keyOf(name)));
  return olds
    .filter(({ name }) => mentions(code, name))
    .flatMap(({ name, type, unit }) => {
      const now = columns.find((column) => keyOf(column.name) === keyOf(name));
      if (!now) return missing(where, "column", name, added);
      // A second column of one name is read with a number after it.
      if (added.some((each) => new RegExp(`^${escaped(name)}[ _]\\(?2\\)?$`, "i").test(each)))
        return { lost: `${where} has the column “${name}” twice` };
      // Release 0.1.0 knew no unit from a workbook's formats. The stored values are the same with one.
      const [was, is] = [
        [type, unit],
        [now.type, (unit || !isOldWorkbook) && now.unit],
      ].map((words) => words.filter(Boolean).join(" in "));
      return was === is ? [] : { lost: `${where} has ${is} in the column “${name}”, where it had ${was}` };
    });
}

/** The values that the code picks by name, as in `WHERE quarter = 'Q3'`: gone, or no longer the latest. */
async function filtersOf(code: string, before: StoredTable, after: StoredTable, where: string) {
  const typed = [...code.matchAll(/'([^'\n]+)'|"([^"\n]+)"|\b((?:19|20)\d\d)\b/g)].map((match) =>
    (match[1] ?? match[2] ?? match[3] ?? "").replaceAll("%", ""),
  );
  const [faults, notes]: [Lost[], string[]] = [[], []];
  for (const { name } of before.columns.filter((column) => typed.length > 0 && mentions(code, column.name))) {
    const [old, now] = await Promise.all([valuesIn(before, name, typed), valuesIn(after, name, typed)]);
    const [was, is] = [old.values, now.values];
    const added = old.all ? [...is].filter((value) => !was.has(value)) : [];
    for (const value of typed.filter((each) => was.has(each) && is.size > 0)) {
      if (!is.has(value)) faults.push(missing(where, `${name} of`, value, added));
      else if (added.length > 0 && withoutPeriods(value) !== value)
        notes.push(
          `A query still picks ${name} “${value}”, and the new data also has ${quotedList(added)}. To move on, refresh again and rename it.`,
        );
    }
  }
  return { faults, notes };
}

async function valuesIn(table: StoredTable, column: string, wanted: string[]) {
  const found = table.columns.find(({ name }) => keyOf(name) === keyOf(column));
  const { valuesOf } = await import("../../formats/sql/values.ts");
  return found ? valuesOf({ ...table, name: "data" }, found.name, wanted) : { values: new Set<string>(), all: true };
}
