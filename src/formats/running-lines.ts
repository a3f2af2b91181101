const PAGE_NUMBER = /^[-–—\s]*(?:(?:page|slide|seite|p\.)\s*)?(\d{1,4})(?:\s*(?:\/|of|von)\s*\d{1,4})?[-–—\s]*$/i;
/** Heads may differ between left and right pages, and a cover has none. */
const SHARE_OF_PAGES = 0.4;

/**
 * Tells running heads, footers and page numbers among the lines at the edges of pages: those that come back on many
 * pages, unchanged but for a number that counts with the pages. `page` counts from 0, and `pages` start at `first`.
 */
export function runningLines(
  pages: string[][],
  fewestPages: number,
  first = 0,
): (line: string, page: number) => boolean {
  const counts = new Map<string, number>();
  for (const [page, lines] of pages.entries()) {
    for (const key of new Set(lines.flatMap((line) => keysOf(line, first + page))))
      counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const enough = Math.max(fewestPages, pages.length * SHARE_OF_PAGES);
  return (line, page) =>
    Number(PAGE_NUMBER.exec(line)?.[1]) === page + 1 ||
    keysOf(line, page).some((key) => (counts.get(key) ?? 0) >= enough);
}

/** A line that repeats with an amount or a percentage in it is a claim, however often it is made. */
function keysOf(line: string, page: number): string[] {
  if (line.length > 200 || /[%\p{Sc}]|\d[.,]\d+ ?(?:m|bn|million|billion)\b/u.test(line)) return [];
  const counted = [...line.matchAll(/(?<![\d.,])\d{1,4}(?![\d.,])/g)].map(
    ({ 0: digits, index }) => `${line.slice(0, index)}\0${Number(digits) - page}\0${line.slice(index + digits.length)}`,
  );
  return [line, ...counted];
}
