import { parseAmount } from "../../core/amounts.ts";
import type { Cell } from "../table.ts";
import { parseDate } from "../tables/dates.ts";

/** Every value that a cell may stand for, by its key. Which of them is the right one is the writer's to decide. */
export function readingsOf(written: string): string[] {
  const cell = written.trim();
  if (!/\p{Nd}/u.test(cell) || cell.includes("\n")) return [];
  const amounts = [parseAmount(cell, "."), parseAmount(cell, ",")].flatMap((amount) =>
    amount ? [amount.value, ...(amount.unit === "%" ? [amount.value / 100] : [])] : [],
  );
  const [, hours, minutes, seconds = 0] = /^(\d+):(\d\d)(?::(\d\d))?$/.exec(cell) ?? [];
  const duration = hours ? Number(hours) + Number(minutes) / 60 + Number(seconds) / 3600 : null;
  const dates = [parseDate(cell, "day-first"), parseDate(cell, "month-first")];
  return [...amounts, ...dates, ...(duration === null ? [] : [duration, duration / 24])]
    .filter((one) => one !== null)
    .map(keyOf);
}

/** A date is compared to the second, and a number as far as a workbook keeps it. */
export function keyOf(value: Cell): string {
  return typeof value === "number"
    ? value.toPrecision(14)
    : String(value).replace(/\D/g, "").padEnd(14, "0").slice(0, 14);
}
