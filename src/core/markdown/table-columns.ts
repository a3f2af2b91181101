import type { Table } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import { parseAmount } from "../amounts.ts";

/** A column that is `setOff` starts further in, or its words would begin right where the figures before them end. */
export type Column = { side: "left" | "center" | "right"; setOff: boolean };

const SCALE = / ?(?:k|m|bn|pp|pts?|x|million|billion|万|亿|億)$/i;
/** One word without a capital at its start, so that "12 Quay" and "3 March" are no quantities. */
const UNIT = /(?: [\p{Ll}\p{Lo}°][\p{L}²³/.]{0,11}|(?<=\d)\p{Lo}{1,3})$/u;
const SHARE_OF_FIGURES = 0.7;

/** Columns of figures stand to the right, unless the author chose. */
export function columnsOf({ align, children: [header, ...rows] }: Table): Column[] {
  const sides = (header?.children ?? []).map((_, column) => {
    const cells = rows.map((row) => textOf(row.children[column] ?? "")).filter((cell) => /[\p{L}\p{N}]/u.test(cell));
    const holdsFigures = column > 0 && cells.filter(isQuantity).length > cells.length * SHARE_OF_FIGURES;
    return align?.[column] ?? (holdsFigures ? "right" : "left");
  });
  return sides.map((side, column) => ({ side, setOff: side === "left" && sides[column - 1] === "right" }));
}

function isQuantity(cell: string): boolean {
  const isAmount = (text: string) => Boolean(parseAmount(text, ".") ?? parseAmount(text, ","));
  return isAmount(cell) || isAmount(cell.replace(UNIT, "").replace(SCALE, ""));
}
