import type { Figure } from "./figure.ts";
import { plainlySigned } from "./lone-amount.ts";
import { declaredScales, scaleInName } from "./scales.ts";
import { speaksOfLoss } from "./signs.ts";
import { currencyIn, unitIn } from "./units.ts";

/** What a table says of a cell. `title` is what stands above it, and `nearby` are scales declared further off. */
export type Headings = { column: string; row?: string; title?: string; nearby?: readonly number[] };

/** A title's "in thousands" is not meant for these. */
export const PER_ITEM =
  /(?<![a-z])(?:per|price|average|avg|mean|median|rate|fee|fare|unit|each|eps|salary|wage)s?(?![a-z])|[/每均价]/i;

/** A figure as its table tells it to be read. */
export function inTable(figure: Figure, { column, row = "", title = "", nearby = [] }: Headings): Figure {
  const nearLoss = figure.nearLoss || speaksOfLoss(`${column} ${row}`);
  const cell = { ...figure, tabular: true, nearLoss };
  if (figure.kind === "percent" || figure.kind === "date") return cell;
  const labels = `${column}\n${row}`;
  cell.unit ??= unitIn(column) ?? unitIn(/[(（].*/.exec(row)?.[0] ?? "");
  cell.currency ??= currencyIn(column) ?? currencyIn(/[(（].*/.exec(row)?.[0] ?? "");
  const hasOwnUnit = Boolean(cell.unit ?? cell.currency);
  if (!hasOwnUnit) cell.titleCurrency = currencyIn(title);
  if (figure.scale !== 1) return cell;
  const [scale] = declaredScales(labels);
  if (scale) {
    const kind = figure.kind === "year" ? "count" : figure.kind;
    return { ...cell, kind, scale, value: figure.value * scale, step: figure.step * scale };
  }
  const named = scaleInName(column);
  // A scale that was declared for money, or for another column, is not one of gigawatt-hours.
  const titled = cell.unit && currencyIn(title) ? [] : declaredScales(title);
  cell.otherScales = [...(figure.otherScales ?? []), ...(named ? [named] : [...titled, ...(cell.unit ? [] : nearby)])];
  cell.scalesMoney = titled.length > 0 && !hasOwnUnit && !PER_ITEM.test(labels);
  return cell;
}

/** The figure of a sheet's cell that holds nothing else. A format's currency sign does not exempt it from "in thousands". */
export function inSheet(figure: Figure, cell: string, headings: Headings): Figure {
  const read = inTable({ ...figure, currency: undefined }, headings);
  const sign = plainlySigned(cell).startsWith("-") ? "minus" : figure.sign;
  return { ...read, sign, currency: figure.currency ?? currencyIn(cell) ?? read.currency };
}
