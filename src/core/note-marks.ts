const MARK = /\[\^([\p{L}\d_-]{1,40})\]/gu;

/** The footnotes that are marked in text which no Markdown parser reads, such as a chart's. */
export function noteMarksIn(text: string): string[] {
  return [...new Set([...text.matchAll(MARK)].map(([, label = ""]) => label.toLowerCase()))];
}

export function withoutNoteMarks(text: string): string {
  return text.replace(MARK, "");
}
