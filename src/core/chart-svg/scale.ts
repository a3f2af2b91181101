import type { Chart } from "../chart.ts";

export type Mark = { series: number; category: number; from: number; to: number; text: string };

/** Each figure with the stretch of the axis that it covers, and its text as the table has it. */
export function marksOf({ series, stacked, rows }: Chart): Mark[] {
  const reached = new Map<string, number>();
  return series.flatMap(({ values }, index) =>
    values.flatMap((value, category) => {
      if (value === null) return [];
      const pile = `${category} ${value < 0}`;
      const from = stacked ? (reached.get(pile) ?? 0) : 0;
      reached.set(pile, from + value);
      const written = rows[category + 1]?.[index + 1] ?? "";
      return [
        {
          series: index,
          category,
          from,
          to: from + value,
          text: /^-?\d{4,}$/.test(written) ? value.toLocaleString("en-US") : written,
        },
      ];
    }),
  );
}

/** Round values that span the marks. Bars always start at zero; a line may not, if it keeps far from it. */
export function ticksOf(marks: Mark[], fromZero: boolean): number[] {
  const values = marks.map(({ to }) => to);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const low = !fromZero && least > most * 0.6 && least < most ? least : Math.min(0, least);
  const high = least === 0 && most === 0 ? 1 : Math.max(0, most);
  const rough = (high - low) / 5;
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = magnitude * ([1, 2, 2.5, 5].find((factor) => factor * magnitude >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) =>
    Number(((first + index) * step).toPrecision(12)),
  );
}

export function tickText(value: number, { rows }: Chart): string {
  const percent = rows.slice(1).some((row) => row.slice(1).some((cell) => cell.endsWith("%")));
  return value.toLocaleString("en-US", { maximumFractionDigits: 8 }) + (percent ? "%" : "");
}

/** Maps the ticks' span onto pixels. */
export function scaleOf(ticks: number[], start: number, end: number): (value: number) => number {
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  return (value) => start + ((value - low) / (high - low)) * (end - start);
}
