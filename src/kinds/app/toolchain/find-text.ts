import type { Folder } from "../../../store/folder.ts";

const SOURCE = /(?<!\.(test|spec|d))\.([cm]?[jt]sx?|vue|svelte)$/;

/** The first line on which a pattern matches, in each source file that is not a test. */
export async function findInSource(folder: Folder, paths: Iterable<string>, pattern: RegExp) {
  const places: { path: string; line: number }[] = [];
  for (const path of paths) {
    if (!SOURCE.test(path)) continue;
    const text = await folder.readText(path);
    const index = text.search(pattern);
    if (index >= 0) places.push({ path, line: text.slice(0, index).split("\n").length });
  }
  return places;
}
