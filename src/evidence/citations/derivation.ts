import { evaluate, type Formula, isConstant, type Operand, operandsOf, parseFormula } from "../../core/formula.ts";
import { type Figure, isDate, rounds, valuesOf } from "../../sources/figures/figure.ts";
import { directionOf } from "../../sources/figures/signs.ts";

/** A formula's number, what it was found to be, and what it must be multiplied by: 1,000,000 if 5.1 is 5,100,200. */
export type Input<Known> = { operand: Operand; known: Known; scale: number; exact: number };
export type Working<Known> = { written: string; result: number; inputs: Input<Known>[] };

/** A formula in each of the ways in which its numbers may be meant, or why it cannot be worked. */
export type Derivation<Known> = { written: string } & (
  | { formula: Formula; readings: Input<Known>[][] }
  | { fault: string }
);

const SCALES = [1, 1e3, 1e4, 1e6, 1e8, 1e9];
const MOST_READINGS = 64;

/** Finds each of a formula's numbers among `known`, unless it is a constant of arithmetic that is not cited. */
export function derive<Known extends { figure: Figure }>(
  written: string,
  known: readonly Known[],
  isCited: (known: Known) => boolean,
): Derivation<Known> {
  const formula = parseFormula(written);
  if (!formula) return { written, fault: "is not arithmetic of numbers, + - * / ^ and brackets" };
  let readings: Input<Known>[][] = [[]];
  for (const operand of operandsOf(formula)) {
    const inputs = inputsFor(operand, known);
    if (inputs.length === 0 && !isConstant(operand))
      return {
        written,
        fault: `uses ${operand.written}, which is not in the cited source, and no figure with an origin`,
      };
    const choices = inputs.map((input) => [input]);
    if (isConstant(operand)) choices.splice(inputs[0] && isCited(inputs[0].known) ? 1 : 0, 0, []);
    readings = readings.flatMap((reading) => choices.map((choice) => [...reading, ...choice])).slice(0, MOST_READINGS);
  }
  readings = readings.filter((reading) => reading.length > 0);
  if (readings.length === 0) return { written, fault: "uses no figure from a source" };
  return Number.isFinite(evaluate(formula)) ? { written, formula, readings } : { written, fault: "has no result" };
}

/** The first of `known` that the number is at each scale: as written there, or else fairly rounded to two digits or more. */
function inputsFor<Known extends { figure: Figure }>(operand: Operand, known: readonly Known[]): Input<Known>[] {
  const digits = operand.written.replace(/[,%]/g, "");
  const step = 10 ** -(digits.split(".")[1]?.length ?? 0);
  const isPercent = operand.written.endsWith("%");
  const found = new Map<number, Input<Known>>();
  for (const margin of operand.value / step >= 10 && !isConstant(operand) ? [0, step / 2] : [0]) {
    for (const each of known) {
      for (const [exact, scale] of spellingsOf(each.figure, isPercent)) {
        const isNear = Math.abs(exact - operand.value) <= margin + operand.value * 1e-9;
        if (isNear && !found.has(scale)) found.set(scale, { operand, known: each, scale, exact });
      }
    }
    if (found.size > 0) break;
  }
  return [...found.values()];
}

/** Each number that may stand for a figure in a formula, with its scale: 15% is also 0.15, 1.15 and 0.85. */
function spellingsOf(figure: Figure, isPercent: boolean): [number, number][] {
  const { value, kind, tabular } = figure;
  if (kind === "percent")
    return [value, ...(isPercent ? [] : [value / 100, 1 + value / 100, 1 - value / 100])].map((each) => [each, 1]);
  if (isPercent)
    return tabular
      ? [
          [value, 1],
          [value * 100, 1],
        ]
      : [];
  if (isDate(figure)) return [[value, 1]];
  return valuesOf(figure).flatMap((each) =>
    [...new Set([...SCALES, figure.scale])]
      .filter((scale) => scale === 1 || each >= scale / 10)
      .map((scale): [number, number] => [each / scale, scale]),
  );
}

/** The working by which a formula gives a figure, from its numbers as written or as exactly as they are known. */
export function workingFor<Known>(
  derivation: Derivation<Known>,
  figure: Figure,
  isAllowed: (known: Known) => boolean,
): Working<Known> | undefined {
  if ("fault" in derivation) return undefined;
  const { written, formula, readings } = derivation;
  const factors = figure.kind === "percent" || (figure.tabular && !figure.currency) ? [1, 100] : [1];
  const scales = [1, ...(figure.otherScales ?? [])];
  for (const inputs of readings.filter((reading) => reading.every(({ known }) => isAllowed(known)))) {
    const by = (factorOf: (input: Input<Known>) => number) =>
      evaluate(formula, (operand) => {
        const input = inputs.find((each) => each.operand === operand);
        return input ? factorOf(input) : 1;
      });
    // Millions less millions are millions. Any other formula may have seen to its own scale.
    const keepsScale = !figure.tabular && !/[*/×÷x^]/.test(written);
    const results = [
      by(({ scale }) => scale),
      by(({ scale, exact, operand }) => (scale * exact) / operand.value || 1),
      ...(keepsScale ? [] : [by(() => 1)]),
    ];
    const result = results
      .flatMap((each) => factors.map((factor) => each * factor))
      .find(
        (each) =>
          scales.some((scale) => rounds(figure, Math.abs(each) / scale)) &&
          (each >= 0 ? figure.sign !== "minus" : directionOf(figure.sign) <= 0),
      );
    if (result !== undefined) return { written, result, inputs };
  }
  return undefined;
}
