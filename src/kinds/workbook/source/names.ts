import { parseA1Range } from "@borgar/fx";
import { fault } from "./faults.ts";

const NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_]{0,99}$/u;
/** Excel reads these as rows and columns, or as values. */
const TAKEN_BY_EXCEL = /^(?:r\d*|c\d*|r\d*c\d*|true|false)$/i;

/** The number of a period, from 1. */
export const PERIOD = "period";

/** A name as Excel allows it for a range. */
export function validName(name: string): string {
  if (!NAME.test(name))
    throw fault(`"${name}" cannot be a name.`, "Use letters, digits and underscores, as in unit_price.");
  if (TAKEN_BY_EXCEL.test(name) || parseA1Range(name))
    throw fault(`Excel would take the name ${name} for a cell or a value.`, `Use a longer one, such as ${name}_value.`);
  if (name.toLowerCase() === PERIOD)
    throw fault(`The name ${PERIOD} is taken: it is the number of the period.`, "Choose another.");
  return name;
}
