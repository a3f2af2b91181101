/** What the queried tables hold, by which a name or a label is told from a figure that was typed in. */
export type Vocabulary = { columns: Set<string>; years: Set<string> };

const SPELLED_FIGURE =
  /(?<![a-z])(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty)[-_ ](?:hundred|thousand|[mb]illion|per ?cent)|[一二两三四五六七八九十][百千万萬亿億]|百分之[一二三四五六七八九十]/i;

/** Whether a text may stand in a result. Quarters, halves and years that the tables hold name things; other numbers do not. */
export function isPlainLabel(text: string, { columns, years }: Vocabulary): boolean {
  if (columns.has(text.toLowerCase())) return true;
  const rest = text
    .normalize("NFKC")
    .replace(/(?<![a-z\d])(?:q[1-4]|h[12])(?!\d)/gi, "")
    .replace(/(?<![\d.,])\d{4}(?![\d.,])/g, (year) => (years.has(year) ? "" : year));
  return !/\p{N}/u.test(rest) && !SPELLED_FIGURE.test(rest);
}

export function yearsIn(texts: Iterable<unknown>): Set<string> {
  const years = new Set<string>();
  for (const text of texts) {
    for (const [year] of String(text).matchAll(/(?<![\d.])(?:19|20)\d\d(?![\d.])/g)) years.add(year);
  }
  return years;
}
