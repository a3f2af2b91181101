const MARK = /\[\^([\p{L}\d_-]{1,40})\]/gu;

/** The footnotes that are marked in text which no Markdown parser reads, such as a chart's. */
export function noteMarksIn(text: string): string[] {
  return [...new Set(noteMarksAt(text).map(({ label }) => label))];
}

export function noteMarksAt(text: string): { label: string; at: number; length: number }[] {
  return [...text.matchAll(MARK)].map(({ 0: mark, 1: label = "", index }) => ({
    label: label.toLowerCase(),
    at: index,
    length: mark.length,
  }));
}

export function withoutNoteMarks(text: string): string {
  return text.replace(MARK, "");
}
