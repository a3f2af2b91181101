import { evaluate, isConstant, type Operand, operandsOf, parseFormula } from "../../core/formula.ts";
import { type Figure, rounds } from "../../sources/figures/figure.ts";

/** A formula's result at every scale at which it may be meant, or why it has none. */
export type Derivation = { written: string } & ({ results: number[] } | { fault: string });

/** Recomputes a formula, each of whose numbers must be one of `known` or a constant of arithmetic. */
export function derive(written: string, known: readonly Figure[]): Derivation {
  const formula = parseFormula(written);
  if (!formula) return { written, fault: "is not arithmetic of numbers, + - * / ^ and brackets" };
  const operands = operandsOf(formula);
  const origins = new Map(operands.map((operand) => [operand, known.find((figure) => isOperand(operand, figure))]));
  const stranger = operands.find((operand) => !origins.get(operand) && !isConstant(operand));
  if (stranger) return { written, fault: `uses ${stranger.written}, which is not in the cited source` };
  if (![...origins.values()].some(Boolean)) return { written, fault: "uses no figure from a source" };
  const plain = evaluate(formula);
  if (!Number.isFinite(plain)) return { written, fault: "has no result" };
  // "5.1 - 4.2" may stand for millions, as it does in the source.
  const scaled = evaluate(formula, (operand) => {
    const origin = origins.get(operand);
    if (!origin || (isConstant(operand) && operand.role !== "+")) return 1;
    return (origin.value / operand.value || 1) * (origin.otherScales?.[0] ?? 1);
  });
  return { written, results: [plain, scaled].map(Math.abs) };
}

function isOperand({ value }: Operand, figure: Figure): boolean {
  const spellings = [
    figure.value,
    figure.value / figure.scale,
    ...(figure.otherScales ?? []).map((scale) => figure.value * scale),
  ];
  if (figure.kind === "percent") spellings.push(figure.value / 100);
  return spellings.some((spelling) => Math.abs(spelling - value) <= value * 1e-9);
}

export function yields(derivation: Derivation, figure: Figure): boolean {
  if ("fault" in derivation) return false;
  const factors = figure.kind === "percent" || figure.tabular ? [1, 100] : [1];
  return derivation.results.some((result) => factors.some((factor) => rounds(figure, result * factor)));
}
