import type { Rename } from "../../../core/refresh.ts";
import { listOf, truncate } from "../../../core/words.ts";

/** Why something of the old data cannot be found in the new. */
export type Lost = {
  lost: string;
  /** A whole sheet or column is affected, so the refresh is refused. */
  isLayout?: boolean;
  /** It is not there at all, as against there twice. */
  isMissing?: boolean;
  /** Its table's title gives another unit or scale. */
  isRescaled?: boolean;
  /** What would settle it, if the user says so. */
  rename?: Rename;
};

export const isLost = (found: object): found is Lost => "lost" in found;

export function quotedList(names: string[]): string {
  const some = names.slice(0, 6).map((name) => `“${truncate(name, 60)}”`);
  return listOf(names.length > 6 ? [...some, `${names.length - 6} more`] : some);
}

/** `added` are the names of its sort that only the new version has. */
export function missing(where: string, sort: string, name: string, added: string[]): Lost {
  const [to] = added;
  return {
    lost: `${where} has no ${sort} “${name}”${to ? ` (new there: ${quotedList(added)})` : ""}`,
    isMissing: true,
    isLayout: sort !== "row",
    ...(to && added.length === 1 && { rename: { from: name, to } }),
  };
}
