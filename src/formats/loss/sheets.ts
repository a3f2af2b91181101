import { parseAmount, plainAmount } from "../../core/amounts.ts";
import { ROOT } from "../ooxml/package.ts";
import { child, flagAttribute } from "../ooxml/xml.ts";
import { textOfCell } from "../table.ts";
import { readCsv } from "../tables/csv.ts";
import { dateOfSerial, parseDate } from "../tables/dates.ts";
import { Archive } from "../xlsx/archive.ts";
import { unescaped } from "../xlsx/strings.ts";
import { stylesOf } from "../xlsx/styles.ts";
import type { OwnText, Witness } from "./own-text.ts";

export const csvText: Witness = async (name, bytes) => {
  const grids = (await readCsv(name, bytes, {})).divisions.flatMap(({ blocks }) => blocks);
  return inCells(
    grids.flatMap((grid) => (grid.type === "grid" ? grid.rows.flat() : [])).filter((cell) => typeof cell === "string"),
  );
};

/** The value of every cell, numbers in their format. */
export const workbookText: Witness = async (name, bytes) => {
  const archive = await Archive.open(name, bytes);
  const { file } = archive;
  const [main = ""] = file.related(ROOT, "officeDocument");
  const partsOf = (kind: string) => file.related(main, kind).filter((part) => file.has(part));
  const date1904 = flagAttribute(child(file.xml(main), "workbookPr"), "date1904");
  const styles = stylesOf(partsOf("styles").map((part) => file.xml(part))[0], { date1904 });
  const strings: string[] = [];
  for (const part of partsOf("sharedStrings")) await eachItem(archive, part, "si", (text) => strings.push(text));
  const cells: string[] = [];
  for (const part of partsOf("worksheet")) {
    await eachItem(archive, part, "c", (text, { t: type = "n", s: style = "0" }) => {
      if (type === "s") cells.push(strings[Number(text)] ?? "");
      else if (type !== "n") cells.push(type === "b" ? "" : text);
      else cells.push(styles[Number(style)]?.format?.(Number(text)).exact ?? textOfCell(Number(text)));
    });
  }
  return inCells(cells);
};

function inCells(cells: string[]): OwnText {
  return { stretches: cells.map((text) => ({ text })), isLoose: true, respellingsOf };
}

/** Dates and amounts are stored in one form, however they were typed. */
function respellingsOf(cell: string): string[] {
  if (/^\d{5}$/.test(cell)) return [cell, dateOfSerial(Number(cell))];
  if (!/\d/.test(cell)) return [];
  const dates = (["day-first", "month-first"] as const).flatMap((order) => parseDate(cell.trim(), order) ?? []);
  const amounts = ([".", ","] as const).flatMap((mark) => parseAmount(cell.trim(), mark) ?? []);
  return [...dates, ...amounts.map(plainAmount).map(String)];
}

/** Calls `take` for each element of a name that holds text, without its formula and phonetic guides. */
async function eachItem(
  archive: Archive,
  part: string,
  item: "si" | "c",
  take: (text: string, attributes: Record<string, string>) => void,
): Promise<void> {
  let [text, attributes, isSkipping] = ["", {}, false];
  const isSkipped = (name: string) => name === "f" || name === "rPh";
  const pieces = archive.parse(part, {
    open(name, own) {
      if (name === item) [text, attributes] = ["", own];
      isSkipping ||= isSkipped(name);
    },
    text(piece) {
      if (!isSkipping) text += piece;
    },
    close(name) {
      if (name === item && (item === "si" || text.trim())) take(unescaped(text), attributes);
      isSkipping &&= !isSkipped(name);
    },
  });
  for await (const _ of pieces);
}
