import { sum } from "../../core/sum.ts";
import { isErrorValue, type Value } from "./book.ts";
import { BY_APPROXIMATION, UNSETTLED } from "./functions.ts";
import type { Formula } from "./graph.ts";

/** Google Sheets stores ten digits. */
const PRECISION = { stored: 1e-9, approximated: 1e-6, nearZero: 1e-12, ofTerms: 1e-13 };

const FIGURE_AS_TEXT = /^\P{L}*\d\P{L}*$/u;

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
export function doubtAbout(formula: Formula, stored: Value, computed: Value, operands: Value[]): string | undefined {
  const unsettled = [...formula.functions].find((name) => UNSETTLED.has(name));
  if (unsettled) return `uses ${unsettled}, whose result differs between programs or languages`;
  const quoted = (formula.cell.formula ?? "").split('"').filter((_, index) => index % 2 === 1);
  const texts = [...operands, ...quoted].filter((value) => typeof value === "string");
  // "1 March 2025" is a date to Excel, and an error to the engine.
  if (texts.some((text) => FIGURE_AS_TEXT.test(text) || (isErrorValue(computed) && /\d/.test(text))))
    return "reads text that another program may take as a number or a date";
  if (isErrorValue(computed) && ["#NUM!", "#VALUE!"].includes(computed.error) && formula.functions.size > 0)
    return "gives a function what Handover cannot compute it for";
  const hasFractions =
    /\d\.\d|\//.test(formula.cell.formula ?? "") ||
    operands.some((value) => typeof value === "number" && !Number.isInteger(value));
  if (formula.functions.has("MOD") && hasFractions) return "uses MOD on fractions, where programs differ";
  if (isErrorValue(stored) && (operands.some(isErrorValue) || (operands.length === 0 && formula.reads.length > 0)))
    return "reads an error or only empty cells, which programs treat differently";
  if (operands.some((value) => typeof value === "boolean") && typeof computed !== "boolean")
    return "reads TRUE or FALSE, which some programs take as numbers";
  const isRespelled =
    typeof stored === "string" &&
    typeof computed === "string" &&
    (stored.replaceAll(",", ".") === computed.replaceAll(",", ".") || /\dE[+-]\d/.test(stored));
  return isRespelled ? "turns a number into text, which depends on the computer's language" : formula.doubt;
}
