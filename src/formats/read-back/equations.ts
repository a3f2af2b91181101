import { Tally } from "../loss/tally.ts";
import { REWORDED } from "./passage.ts";

/** Letters that touch an equation are one word with it in print: "𝑛th". */
const TOUCHING = new RegExp(`\\w*${REWORDED}\u2063\\w*`, "g");

/** Stands for an equation in a passage that is printed. */
export const PRINTED_EQUATION = `${REWORDED}\u2063`;

export function withoutEquations(written: string): string {
  return written.replace(TOUCHING, REWORDED);
}

const digitsOf = (text: string) => text.normalize("NFKC").replace(/\D/g, "");

/**
 * In print, an equation's parts stand on many lines, and its thin spaces part no words. So its digits are counted, beside
 * those of the text around it. These are the equations of which some are missing.
 */
export function lostEquations(
  equations: { written: string; digits: string }[],
  text: string,
  printed: string,
): string[] {
  const left = new Tally();
  for (const digit of digitsOf(printed)) left.count(digit);
  for (const digit of digitsOf(text)) left.take(digit);
  return equations
    .filter(({ digits }) => ![...digits].every((digit) => left.take(digit)))
    .map(({ written }) => written);
}

/** Whether a figure that was read from the page may be a piece of one of the equations. */
export function isInEquation(figure: string, equations: { digits: string }[]): boolean {
  return equations.some(({ digits }) => digits.includes(digitsOf(figure)));
}
