import type { Ask } from "../../core/ask.ts";
import { droppedAmong } from "../../core/change-needs.ts";
import { changeInWords, changesInWords, groupedByAsk } from "../../core/change-words.ts";
import type { ChangeSet, ListedChange } from "../../core/choice.ts";
import { listOf } from "../../core/words.ts";
import { bold, dim, dotted, MARK, oneLine } from "./style.ts";

/** Every change under the ask that it serves, with the id by which it is taken or dropped. */
export function changeSetLines({ path, revision, changes }: ChangeSet, asks: Ask[]): string[] {
  const width = Math.max(0, ...changes.map(({ id }) => id.length));
  const lineOf = (change: ListedChange) => {
    const { id, dropped, needs } = change;
    const remarks = dotted(dropped && "dropped", needs.length > 0 && `needs ${listOf(needs)}`);
    const mark = dropped ? MARK.skipped : MARK.good;
    return `  ${mark} ${id.padEnd(width)}  ${oneLine(changeInWords(change))}${remarks && `  ${dim(remarks)}`}`;
  };
  return [
    `${bold(path)} ${dim(dotted(`revision ${revision}`, changesInWords(changes.length, droppedAmong(changes).size)))}`,
    ...groupedByAsk(changes, asks).flatMap((group) => [
      "",
      `${oneLine(group.text)} ${dim(group.ask)}`,
      ...group.changes.map(lineOf),
    ]),
  ];
}
