import type { Line, Words } from "../drawing/drawing.ts";
import type { Entry } from "./component.ts";

/** An entry's words in one line. */
export function wordsOf({ head, text, parting }: Entry<unknown>): Words {
  if (text.length === 0) return head;
  return [...head.map((span) => ({ ...span, bold: !span.isMark })), { text: parting || " " }, ...text];
}

/** What follows an entry's head: the rest of its line, then a bullet for each item below it, however deep. */
export function detailOf({ text, entries }: Entry<unknown>, style: Omit<Line, "words">): Line[] {
  const below = (entry: Entry<unknown>): Words[] => [wordsOf(entry), ...entry.entries.flatMap(below)];
  return [
    { ...style, words: text },
    ...entries.flatMap(below).map((words) => ({ ...style, words, bullet: true, spaceBefore: style.size * 0.4 })),
  ];
}
