// Where IronCalc differs from Excel, it is given another formula that has Excel's result.

type Mend = (written: string[]) => string;

/** The engine scales a number after it has cut it to 15 digits, so that 1.005 rounds down. */
const scaledFirst =
  (name: string): Mend =>
  ([number, digits]) =>
    `(${name}((${number})*10^TRUNC(${digits || 0}),0)/10^TRUNC(${digits || 0}))`;

/** What each function is written as, given its arguments. */
export const MENDS: Record<string, Mend> = {
  ROUND: scaledFirst("ROUND"),
  ROUNDUP: scaledFirst("ROUNDUP"),
  ROUNDDOWN: scaledFirst("ROUNDDOWN"),
  TRUNC: scaledFirst("ROUNDDOWN"),
  INT: ([number]) => `FLOOR(${number},1)`,
  QUOTIENT: ([number, divisor]) => `ROUNDDOWN((${number})/(${divisor}),0)`,
  // An empty cell is 0 January 1900 to Excel, and no date to the engine.
  YEAR: ([date]) => `IF(${date}=0,1900,YEAR(${date}))`,
  MONTH: ([date]) => `IF(${date}=0,1,MONTH(${date}))`,
  DAY: ([date]) => `IF(${date}=0,0,DAY(${date}))`,
  // Excel puts the earlier date first.
  YEARFRAC: ([one, other, basis]) => `YEARFRAC(MIN(0+${one},0+${other}),MAX(0+${one},0+${other}),${basis || 0})`,
  // It stops at the first argument that settles the answer, and so misses an error in a later one.
  AND: (tests) => `(1*${tests.map((test) => `AND(${test},TRUE)`).join("*")}=1)`,
  OR: (tests) => `((0+${tests.map((test) => `OR(${test},FALSE)`).join("+")})>0)`,
  // It lacks this one, whose value is the words that it shows.
  HYPERLINK: ([address, words = address]) => `IF(ISERROR(${address}),${address},${words || 0})`,
  // It rounds a half to the even digit.
  TEXT: ([value, code]) => `TEXT(${ifNumber(value ?? "", "n_*(1+1E-15)")},${code})`,
};

/** How many arguments a mend expects. With any other number the call is left for the engine to refuse. */
export function isMendable(name: string, count: number): boolean {
  if (name === "AND" || name === "OR") return count > 0;
  if (name === "YEARFRAC") return count === 2 || count === 3;
  if (name === "TRUNC" || name === "HYPERLINK") return count === 1 || count === 2;
  return count === (["INT", "YEAR", "MONTH", "DAY"].includes(name) ? 1 : 2);
}

const numbersIn = (array: string) => `SUM(MAP(${array},LAMBDA(item_,IF(ISNUMBER(item_),1,0))))`;

/** The engine takes no array in these, as in AVERAGE(IF(…)), so they are made of functions in which it does. */
export const OF_ONE_ARRAY: Record<string, (array: string) => string> = {
  COUNT: numbersIn,
  AVERAGE: (array) => `(SUM(${array})/${numbersIn(array)})`,
  MEDIAN: (array) =>
    `LET(middle_,(${numbersIn(array)}+1)/2,(SMALL(${array},FLOOR(middle_,1))+SMALL(${array},CEILING(middle_,1)))/2)`,
};

/** Excel turns 15 digits of a number into text, and the engine 17. */
export function asText(value: string): string {
  return ifNumber(value, 'TEXT(n_,"0.00000000000000E+00")+0');
}

/** Excel gives 0 where a formula ends by adding or subtracting numbers that cancel but for their last digits. */
export function cancelling(left: string, operator: "+" | "-", right: string): string {
  return `IF((0+${left})=(0${operator === "+" ? "-" : "+"}${right}),0,${left}${operator}${right})`;
}

/** Most of the engine's functions take one value where Excel's take an array. `arrays` are places among `written`. */
export function forEachOf(arrays: number[], written: string[], call: (written: string[]) => string): string {
  const names = written.map((text, index) => (arrays.includes(index) ? `each_${index}` : text));
  const parameters = arrays.map((index) => names[index]);
  return `MAP(${arrays.map((index) => written[index]).join(",")},LAMBDA(${parameters.join(",")},${call(names)}))`;
}

function ifNumber(value: string, then: string): string {
  return `LET(n_,${value},IF(ISNUMBER(n_),${then},n_))`;
}
