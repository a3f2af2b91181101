import { badChart, type Series } from "./model.ts";
import { printed, sumOf } from "./numbers.ts";

/** Figures that were rounded one by one may miss their total by this share of it. */
const MOST_ROUNDING = 0.005;

/** A waterfall's series with its empty totals worked out. One that is stated must equal its steps. */
export function balanced(series: Series, categories: string[], totals: number[], lastDigit: number): Series {
  let [level, figures] = [0, 0];
  const values = series.values.map((value, row) => {
    const name = categories[row];
    if (row === 0 || !totals.includes(row)) {
      if (value === null)
        throw badChart(`has no figure for its step "${name}"`, "Fill it in, or name the row under `totals:`.");
      [level, figures] = [sumOf([level, value]), figures + 1];
      return value;
    }
    const stated = value ?? level;
    const rounding = Math.min((lastDigit * (figures + 1)) / 2, Math.abs(stated) * MOST_ROUNDING);
    if (Math.abs(sumOf([stated, -level])) > Math.max(rounding, lastDigit / 1000)) {
      const style = { ...series.style, signed: false, decimals: Math.round(-Math.log10(lastDigit)) };
      throw badChart(
        `gives "${name}" as ${printed(stated, style)}, but the steps before it come to ${printed(level, style)}`,
        "A fall is a negative number, the last row is the total, and `totals:` names any subtotals. Add the missing step, or leave a total empty to have it worked out.",
      );
    }
    [level, figures] = [stated, 1];
    return stated;
  });
  return { ...series, values };
}
