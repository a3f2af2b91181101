import { evaluate, isConstant, type Operand, operandsOf, parseFormula } from "../../../core/formula.ts";
import type { Input, Working } from "../../../evidence/citations/derivation.ts";
import type { Known } from "../../../evidence/citations/trace.ts";
import type { Figure } from "../../../sources/figures/figure.ts";

const NUMBER = /(?:\d+(?:,\d{3})*(?:\.\d+)?|\.\d+)%?/g;

const isSame = (one: number, other: number) => Math.abs(one - other) <= Math.abs(other) * 1e-9;

/** The 100 of "* 100" makes a percentage, even where a cited cell happens to be 100 too. */
export function inputsOf({ inputs }: Working<Known>, figure: Figure): Input<Known>[] {
  return inputs.filter(({ operand }) => !(figure.kind === "percent" && operand.value === 100 && operand.role === "*"));
}

/** The numbers of a formula that were taken for arithmetic's own. */
export function constantsOf({ written, inputs }: Working<Known>): Operand[] {
  const formula = parseFormula(written);
  const taken = new Set(inputs.map(({ operand }) => JSON.stringify(operand)));
  return (formula ? operandsOf(formula) : []).filter((each) => isConstant(each) && !taken.has(JSON.stringify(each)));
}

/** What an operand becomes when the number behind it is now `value`. It keeps its spelling: 15% as 1.15, or 5,100,200 as 5.1. */
export function newOperand({ operand, known, exact }: Input<Known>, value: number): { written: string; exact: number } {
  const was = known.figure.value;
  const shares = known.figure.kind === "percent" ? [(x: number) => 1 + x / 100, (x: number) => 1 - x / 100] : [];
  const spell = shares.find((each) => isSame(each(was), exact)) ?? ((x: number) => (was ? (x * exact) / was : x));
  const now = Number(spell(value).toPrecision(12));
  if (isSame(now, exact)) return { written: operand.written, exact };
  const decimals = /\.(\d+)/.exec(operand.written)?.[1]?.length ?? 0;
  const staysRounded = !isSame(operand.value, exact) && now * 10 ** decimals >= 10;
  const digits = now.toLocaleString("en-US", {
    useGrouping: operand.written.includes(","),
    minimumFractionDigits: decimals,
    maximumFractionDigits: staysRounded ? decimals : 12,
  });
  return { written: operand.written.endsWith("%") ? `${digits}%` : digits, exact: now };
}

/** The formula with its new operands, and its result, worked in the way in which the old one gave its figure. */
export function rework(
  working: Working<Known>,
  operands: Map<Input<Known>, { written: string; exact: number }>,
): { written: string; result: number } {
  const inputAt = ({ written, role }: Operand) =>
    working.inputs.find(({ operand }) => operand.written === written && operand.role === role);
  const [, arithmetic = ""] = working.written.normalize("NFKC").split(/[=≈]/);
  const before = parseFormula(`=${arithmetic}`);
  const olds = before ? operandsOf(before) : [];
  const news = olds.map((operand) => {
    const input = inputAt(operand);
    return input && operands.get(input);
  });
  let next = 0;
  const written = `=${arithmetic.trimEnd()}`.replace(NUMBER, (number) => {
    // A leading minus is read as "0 -", which is an operand that is not written.
    while (olds[next] && olds[next]?.written !== number) next++;
    return news[next++]?.written ?? number;
  });
  const after = parseFormula(written);
  if (!before || !after) return { written, result: Number.NaN };
  const resultsOf = (isNew: boolean) => {
    const formula = isNew ? after : before;
    const all = operandsOf(formula);
    const by = (factorOf: (scale: number, unrounding: number) => number) =>
      evaluate(formula, (operand) => {
        const index = all.indexOf(operand);
        const input = inputAt(olds[index] ?? operand);
        const exact = (isNew ? news[index] : input)?.exact;
        return input ? factorOf(input.scale, (exact ?? operand.value) / operand.value || 1) : 1;
      });
    return [by((scale) => scale), by((scale, unrounding) => scale * unrounding), by(() => 1)].flatMap((result) => [
      result,
      result * 100,
    ]);
  };
  const way = resultsOf(false).findIndex((result) => isSame(result, working.result));
  return { written, result: resultsOf(true)[way] ?? Number.NaN };
}
