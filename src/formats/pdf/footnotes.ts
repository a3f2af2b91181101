import { runsOf } from "../runs.ts";
import { gapBelow, type Row, rowsOf } from "./text/rows.ts";
import type { Word } from "./text/words.ts";

/** A footnote's number may stand on its line, a tab away. It is raised and moved up to its note, or the notes would be a table. */
export function raiseNoteMarks(words: Word[]): void {
  const marks = new Map(
    words
      .filter(({ shift }) => shift === "raised")
      .flatMap((word) => word.text.split(",").map((text) => [text, word] as const))
      .reverse(),
  );
  if (marks.size === 0) return;
  const opensNote = ({ phrases: [number, note, ...others], top, size }: Row) => {
    const mark = marks.get(number?.text ?? "");
    return (
      mark && mark.bottom < top && size < mark.size * 0.95 && others.length === 0 && /\p{L}/u.test(note?.text ?? "")
    );
  };
  for (const block of runsOf(rowsOf(words), (row, last) => gapBelow(last, row) < 1 && row.size > last.size * 0.95)) {
    const split = block.filter(({ phrases }) => phrases.length > 1);
    if (!split.every(opensNote)) continue;
    for (const {
      words: [number, first = number],
      size,
    } of split)
      Object.assign(number, { shift: "raised", right: first.left - size / 4 });
  }
}
