import { sum } from "../../core/sum.ts";
import { isErrorValue, type Value } from "./book.ts";
import { BY_APPROXIMATION, UNSETTLED } from "./functions.ts";
import type { Formula } from "./graph.ts";

/** Google Sheets stores ten digits. */
const PRECISION = { stored: 1e-9, approximated: 1e-6, nearZero: 1e-12, ofTerms: 1e-13 };

const FIGURE_AS_TEXT = /\d/;

/**
 * The value to go on with, if another program could have stored this for the same result. Where programs differ, that
 * is the stored one, so that the difference does not grow along a chain. `operands` are what the formula read.
 */
export function agreed(stored: Value, computed: Value, formula: Formula, operands: () => Value[]): Value | undefined {
  // Programs name the same fault differently, and LibreOffice stores TRUE as 1.
  if (isErrorValue(stored) || isErrorValue(computed))
    return isErrorValue(stored) && isErrorValue(computed) ? computed : undefined;
  if (typeof stored === "string" || typeof computed === "string") return stored === computed ? computed : undefined;
  const [gap, size] = [Math.abs(Number(stored) - Number(computed)), Math.abs(Number(computed))];
  if (gap <= size * PRECISION.stored) return computed;
  if (gap <= PRECISION.nearZero) return stored;
  if ([...formula.functions].some((name) => BY_APPROXIMATION.has(name)))
    return gap <= Math.max(size, 0.1) * PRECISION.approximated ? stored : undefined;
  if (!/[-+]|SUM/.test(formula.text) || formula.text.includes("/")) return undefined;
  // Large terms that cancel leave a remainder, which depends on the order in which they were added.
  const terms = sum(operands().map((value) => (typeof value === "number" ? Math.abs(value) : 0)));
  return gap <= terms * PRECISION.ofTerms ? stored : undefined;
}

/** Why a stored result that differs may be right all the same. Worded to follow the cell's name. */
export function doubtAbout({ functions, doubt }: Formula, computed: Value, operands: Value[]): string | undefined {
  const unsettled = [...functions].find((name) => UNSETTLED.has(name));
  if (unsettled) return `uses ${unsettled}, whose result differs between programs or languages`;
  const readsFigureAsText = operands.some((value) => typeof value === "string" && FIGURE_AS_TEXT.test(value));
  if (readsFigureAsText && isErrorValue(computed))
    return "reads text that another program may take as a number or a date";
  return doubt;
}
