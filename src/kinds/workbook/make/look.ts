import type { BrandStyle } from "../../../core/brand.ts";
import { paletteOf } from "../../../core/brand-palette.ts";
import { CHART_COLOURS } from "../../../core/chart/colours.ts";
import { colourOfHex } from "../../../core/colour.ts";
import type { ChartLook } from "../../../formats/ooxml/chart.ts";
import type { Style } from "../../../formats/ooxml/spreadsheet/model.ts";
import type { GridRow, Role, Slot } from "./layout/grid.ts";

const PLAIN = { accents: CHART_COLOURS, deep: "1F3A5F", tint: "DCE6F2", ink: "1F2430", muted: "5B6472" };
/** Blue on pale yellow is how modellers mark an input, whatever the brand. */
const INPUT: Style = { ink: "0000FF", fill: "FFF9E5", around: "E3DBBE" };
export const ALERTS = { holds: { ink: "1B6B3A", fill: "DFF2E4" }, fails: { ink: "B3261E", fill: "FBE3E1" } };

export type Brand = Pick<BrandStyle, "colours" | "fonts">;

/** A workbook's colours and type. */
export class Look {
  readonly font: string;
  readonly chart: ChartLook;
  readonly #rows: Record<GridRow["kind"], Style>;
  readonly #roles: Record<Role, Style>;
  readonly #total: Style;

  constructor(brand: Brand | undefined) {
    const { accents, deep, tint, ink, muted } = paletteOf(brand?.colours ?? []) ?? PLAIN;
    this.font = brand?.fonts.body ?? "Calibri";
    this.chart = {
      accents: accents.map(colourOfHex),
      ink: colourOfHex(ink),
      ground: colourOfHex("FFFFFF"),
      font: this.font,
    };
    this.#total = { bold: true, above: deep };
    this.#rows = {
      title: { bold: true, size: 16, ink: deep, font: brand?.fonts.heading },
      subtitle: { ink: muted },
      alarm: { bold: true, ink: ALERTS.fails.ink },
      text: { ink: muted, wrap: true, vertical: "top" },
      section: { bold: true, ink: deep, fill: tint },
      header: { bold: true, ink: "FFFFFF", fill: deep, wrap: true },
      item: {},
      blank: {},
    };
    this.#roles = {
      label: { align: "left", wrap: true },
      unit: { align: "left", ink: muted },
      input: { align: "right", ...INPUT },
      result: { align: "right" },
      guide: { align: "right", ink: muted },
      check: { align: "right" },
      remark: { align: "left", ink: muted, wrap: true, indent: 1, bold: false, italic: false },
    };
  }

  /** Without a slot, the style of an empty cell within the row's band or rule. */
  styleOf({ kind, emphasis }: GridRow, slot?: Slot): Style {
    const row = {
      vertical: "center" as const,
      ...this.#rows[kind],
      ...(emphasis === "total" ? this.#total : { italic: emphasis === "aside" }),
    };
    if (!slot) return row;
    const own = this.#roles[slot.role];
    if (kind === "header")
      return {
        ...row,
        align: own.align,
        indent: own.indent,
        format: own.align === "right" ? inLine(slot) : undefined,
      };
    return kind === "item" ? { ...row, ...own, format: slot.role === "guide" ? inLine(slot) : slot.format } : row;
  }
}

/** A heading leaves the room for a bracket that the figures under it do. */
const inLine = ({ value, format }: Slot) =>
  typeof value === "number" ? `${format}_)` : "General_);-General_);0_);@_)";
