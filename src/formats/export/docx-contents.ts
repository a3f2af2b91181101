const HEADING = /<w:bookmarkStart [^>]*w:name="(_Toc\d+)"(.*?)<\/w:p>/gs;
const RUN = /<m:oMath[ >].*?<\/m:oMath>|<w:r>(?:<w:rPr>(?:(?!<\/w:rPr>).)*<\/w:rPr>)?<w:t[ >][^<]*<\/w:t><\/w:r>/gs;
const ENTRY = /(w:anchor="(_Toc\d+)">)<w:r><w:t[ >][^<]*<\/w:t><\/w:r>/g;

/** The library lists a heading as plain text, which makes 106 of 10⁶. Such an entry gets its heading's runs, as in Word. */
export function withMarkedContents(document: string): string {
  const marked = new Map<string, string>();
  for (const [, anchor = "", heading = ""] of document.matchAll(HEADING)) {
    const runs = (heading.match(RUN) ?? []).filter((run) => !run.includes('"FootnoteReference"')).join("");
    if (/<(?:w:strike|w:vertAlign|m:oMath)\b/.test(runs)) marked.set(anchor, runs);
  }
  return document.replace(ENTRY, (entry, link, anchor) => (marked.has(anchor) ? link + marked.get(anchor) : entry));
}
