import { child, children, type Element, localAttribute } from "../ooxml/xml.ts";
import { isOn } from "./markup.ts";
import { type Layer, layerOf } from "./run-look.ts";
import type { Styles } from "./styles.ts";

/** Older programs store a table's options as the bits of one number. */
const OPTIONS = { firstRow: 0x20, lastRow: 0x40, firstColumn: 0x80, lastColumn: 0x100, noHBand: 0x200, noVBand: 0x400 };

/** What a table's style says of the text in each cell: for the whole table, and for its edges and bands. */
export function tableLayers(table: Element, styles: Styles, rows: number) {
  const { chain } = styles.ofTable(table);
  const look = child(table, "tblPr", "tblLook");
  const chosen = Object.entries(OPTIONS).filter(([option, bit]) => {
    const stated = localAttribute(look, option);
    return stated === undefined ? Number.parseInt(localAttribute(look, "val") ?? "0", 16) & bit : isOn(stated);
  });
  const has = (option: keyof typeof OPTIONS) => chosen.some(([name]) => name === option);
  const regions = chain.flatMap((style) => children(style, "tblStylePr"));
  const known = new Map<string, Layer>();
  return (row: number, column: number, columns: number): Layer => {
    const band = (at: number, hasHead: boolean) =>
      hasHead && at === 0 ? "" : `band${((at - Number(hasHead)) % 2) + 1}`;
    const names = [
      has("firstRow") && row === 0 && "firstRow",
      has("lastRow") && row === rows - 1 && "lastRow",
      has("firstColumn") && column === 0 && "firstCol",
      has("lastColumn") && column === columns - 1 && "lastCol",
      !has("noHBand") && `${band(row, has("firstRow"))}Horz`,
      !has("noVBand") && `${band(column, has("firstColumn"))}Vert`,
    ];
    const applying = () => names.flatMap((name) => regions.filter((one) => localAttribute(one, "type") === name));
    const layer = known.get(names.join()) ?? layerOf([...applying(), ...chain].map((one) => child(one, "rPr")));
    known.set(names.join(), layer);
    return layer;
  };
}
