import { evaluate, type Formula, isConstant, type Operand, operandsOf, parseFormula } from "../../core/formula.ts";
import { type Figure, isDate, rounds, valuesOf } from "../../sources/figures/figure.ts";
import { directionOf } from "../../sources/figures/signs.ts";
import { isSameCurrency, POINTS } from "../../sources/figures/units.ts";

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
    const asConstant: Input<Known>[] = [];
    if (isConstant(operand) && inputs[0] && isCited(inputs[0].known)) choices.push(asConstant);
    else if (isConstant(operand)) choices.unshift(asConstant);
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
export function workingFor<Known extends { figure: Figure }>(
  derivation: Derivation<Known>,
  figure: Figure,
  isAllowed: (known: Known) => boolean,
): Working<Known> | undefined {
  if ("fault" in derivation) return undefined;
  const { written, formula, readings } = derivation;
  const scales = [1, ...(figure.otherScales ?? [])];
  const converts = operandsOf(formula).some(
    (operand) => isConstant(operand) && operand.value > 12 && operand.value !== 100,
  );
  for (const inputs of readings.filter((reading) => reading.every(({ known }) => isAllowed(known)))) {
    const given = inputs.map(({ known }) => known.figure);
    if (!keepsUnits(figure, given, converts)) continue;
    const by = (factorOf: (input: Input<Known>) => number) =>
      evaluate(formula, (operand) => {
        const input = inputs.find((each) => each.operand === operand);
        return input ? factorOf(input) : 1;
      });
    // Millions less millions are millions, and so are millions a head, unless the formula sees to its own scale.
    const keepsScale = !figure.tabular && !converts && (figure.currency !== undefined || !/[*/×÷x^]/.test(written));
    const factors = factorsFor(figure, written, given);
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

/** A ratio must be multiplied to be a percentage. A percentage of one need not, and a table's heading may hold the sign. */
function factorsFor({ kind, tabular, currency, unit }: Figure, written: string, given: Figure[]): number[] {
  const isRatio = /[/÷]/.test(written) && !/\b100\b/.test(written) && given.every((input) => input.kind !== "percent");
  if (kind === "percent") return isRatio && !/\)\s*[/÷]\s*\d\d?\s*$/.test(written) ? [100] : [1, 100];
  return (tabular && !currency) || unit?.family === POINTS.family ? [1, 100] : [1];
}

/** Dollars less dollars are not euros. Where a rate or a change of unit takes part, the result may be anything. */
function keepsUnits({ currency, unit }: Figure, given: Figure[], converts: boolean): boolean {
  const amounts = given.filter(({ kind }) => kind !== "percent");
  const isOtherCurrency = (input: Figure) => currency && input.currency && !isSameCurrency(currency, input.currency);
  const isOtherUnit = (input: Figure) =>
    !converts && unit?.family === input.unit?.family && unit?.factor !== input.unit?.factor;
  return amounts.length === 0 || !(amounts.every(isOtherCurrency) || amounts.every(isOtherUnit));
}
