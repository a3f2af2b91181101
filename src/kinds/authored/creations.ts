import type { LibraryKind } from "../../core/library.ts";
import { isInside } from "../../core/paths.ts";
import { folderOfKind, type ItemFiles } from "../../library/item-files.ts";
import type { Records } from "../../store/records.ts";
import type { Workspace } from "../../store/workspace.ts";

export const CREATIONS = "authored";

/** What an authoring skill saved. Every version is kept, so that an earlier revision still has its evidence. */
export type Creation = { kind: LibraryKind; id: string; digest: string };
type Item = Pick<Creation, "kind" | "id">;

export function recordCreation(records: Records, creation: Creation): Promise<void> {
  return records.writeJson(`${CREATIONS}/${creation.digest}.json`, creation);
}

export async function creationsIn(records: Records): Promise<Creation[]> {
  const read = await Promise.all((await records.list(CREATIONS)).map((name) => records.readJson<Creation>(name)));
  return read.filter((creation) => creation !== null);
}

/** The item's file or folder in a project. */
export function placeOf({ kind, id }: Item): string {
  return `${folderOfKind(kind)}/${id}${kind === "skill" ? "" : ".yaml"}`;
}

/** The project's folder that the paths of the item's files start from. */
export function rootOf(item: Item): string {
  return item.kind === "skill" ? placeOf(item) : folderOfKind(item.kind);
}

export async function copyInProject(item: Item, workspace: Workspace): Promise<ItemFiles> {
  const [root, place] = [rootOf(item), placeOf(item)];
  const files = new Map<string, Buffer>();
  for (const path of await workspace.list(root)) {
    if (path === place || isInside(path, place)) files.set(path.slice(root.length + 1), await workspace.read(path));
  }
  return files;
}
