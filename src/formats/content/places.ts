import { listOf } from "../../core/words.ts";

/** "page 3", "pages 1–4 and 9". */
export function pagesIn(pages: number[]): string {
  const all = new Set(pages);
  const starts = pages.filter((page) => !all.has(page - 1)).sort((a, b) => a - b);
  const ends = pages.filter((page) => !all.has(page + 1)).sort((a, b) => a - b);
  const runs = starts.map((start, index) => (start === ends[index] ? `${start}` : `${start}–${ends[index]}`));
  return `${pages.length === 1 ? "page" : "pages"} ${listOf(runs)}`;
}
