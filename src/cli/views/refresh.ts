import { type Refresh, refreshInWords, unplacedInWords, WORDING_UNREAD } from "../../core/refresh.ts";
import { bold, dim, MARK, oneLine } from "./style.ts";

/** What a refresh changed, file by file, with each sentence above its figures. */
export function refreshLines(refresh: Refresh): string[] {
  const { figures, rows, rewritten, unplaced, wording, notes } = refresh;
  const paths = new Set([...figures, ...rows, ...rewritten, ...unplaced].map(({ path }) => path));
  const linesOf = (path: string) => {
    const own = <Item extends { path: string }>(items: Item[]) => items.filter((item) => item.path === path);
    return [
      `  ${bold(path)}`,
      ...own(figures).flatMap(({ sentence, from, to, place }, index, all) => [
        ...(all[index - 1]?.sentence === sentence ? [] : [`    ${oneLine(sentence)}`]),
        `      ${from} → ${bold(to)}  ${dim(oneLine(place))}`,
      ]),
      ...own(rows).map(
        ({ change, row, table }) => `    Row ${change}: ${oneLine(row)}  ${dim(`in “${oneLine(table)}”`)}`,
      ),
      ...own(rewritten).flatMap(({ from, to }) => [
        `    Rewritten by a model: ${oneLine(to)}`,
        dim(`      was: ${oneLine(from)}`),
      ]),
      ...own(unplaced).map((each) => `    ${MARK.bad} Not placed: ${oneLine(unplacedInWords(each))}`),
    ];
  };
  return [
    "",
    `${bold("What changed")} ${dim(refreshInWords(refresh))}`,
    ...[...paths].flatMap(linesOf),
    ...[...notes, ...(wording === "unread" ? [WORDING_UNREAD] : [])].map(
      (note) => `  ${MARK.warning} ${oneLine(note)}`,
    ),
  ];
}
