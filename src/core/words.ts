export function formatNumber(value: number): string {
  return value.toLocaleString("en-US");
}

/** "1 task", "2,000 words". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** "a, b and c". */
export function listOf(items: readonly string[], type: "conjunction" | "disjunction" = "conjunction"): string {
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

/** "a, b and 4 more". */
export function listOfFirst(items: readonly string[], most: number): string {
  return listOf(items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items);
}

export function truncate(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

export function slugOf(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["project"];
  return [...words.join("-")].slice(0, 60).join("").replace(/-$/, "");
}

/** A word of an advised command, quoted where a shell would split or expand it. */
export function asArgument(word: string): string {
  return /^[\p{L}\p{N}_./][\p{L}\p{N}_./-]*$/u.test(word)
    ? word
    : `'${word.replace(/^-/, "./-").replaceAll("'", "'\\''")}'`;
}
