import type { Spend } from "../core/spend.ts";

type Spent = { cost: number | null; inputTokens: number; outputTokens: number };

export function spendOf(...rows: Spent[]): Spend {
  const sum = (pick: (row: Spent) => number) => rows.reduce((total, row) => total + pick(row), 0);
  const [input, output] = [sum((row) => row.inputTokens), sum((row) => row.outputTokens)];
  const cost = rows.some((row) => row.cost !== null) ? Number(sum((row) => row.cost ?? 0).toFixed(8)) : null;
  return { cost, tokens: { input, output, total: input + output } };
}

export function dollars(usd: number): string {
  return `$${usd.toFixed(usd > 0 && usd < 0.1 ? 4 : 2)}`;
}
