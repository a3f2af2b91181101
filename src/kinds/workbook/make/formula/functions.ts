import { parameterOf, TRUSTED_FUNCTIONS, VOLATILE } from "../../../../formats/calc/functions.ts";
import { withPrefix } from "../../../../formats/calc/prefixes.ts";
import { fault } from "../../source/faults.ts";

const setOf = (names: string) => new Set(names.split(/\s+/));

/** These fill several cells, count on cells' places, lead out of the file, or are missing from Excel 2019. */
const UNSUITED = setOf(`SEQUENCE FILTER SORT SORTBY UNIQUE TAKE DROP HSTACK VSTACK CHOOSECOLS CHOOSEROWS MMULT TRANSPOSE
  TEXTAFTER TEXTBEFORE XMATCH VLOOKUP HLOOKUP ROW COLUMN HYPERLINK`);

/** These take shorter periods together, by the function that does so for one longer period. */
export const ROLL_UPS = new Map(["SUM", "AVERAGE", "MIN", "MAX"].map((name) => [name, `${name}IFS`]));

/** Whether it takes any number of values alike, as MAX does. */
export const isVariadic = (name: string) => parameterOf(name, 0) === "r" && parameterOf(name, 1) === "r";

/** A function's name as a file must spell it. */
export function spelled(name: string): string {
  if (VOLATILE.has(name) || name === "OFFSET")
    throw fault(
      `${name} can change without any input changing.`,
      "Make a date an input, and reach other periods with prev or INDEX.",
    );
  if (!TRUSTED_FUNCTIONS.has(name) || UNSUITED.has(name))
    throw fault(
      `The function ${name} cannot be used.`,
      "Use Excel's usual ones, such as IF, SUM, SUMIFS, SUMPRODUCT, ROUND, INDEX with MATCH, NPV, IRR and PMT, or prev, first, last and all.",
    );
  return withPrefix(name);
}
