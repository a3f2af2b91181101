/**
 * How a function takes an argument, outside an array formula:
 * - `v`, one value: a range gives its cell in the formula's own row or column.
 * - `t`, one value, which is turned into text.
 * - `c`, one value that chooses a branch. The engine takes an array here by itself.
 * - `r`, a range, all of which is read.
 * - `s`, a range that is searched, so that only some of it may be read.
 * - `a`, an array: operators in it work on whole ranges.
 * - `i`, an array or range that is searched.
 * - `b`, a branch: it may not be read, and is taken as the call itself is.
 * - `p`, a range of which only the place and size count.
 */
export type Parameter = "v" | "t" | "c" | "r" | "s" | "a" | "i" | "b" | "p";

/** The functions that the engine is trusted with, by their parameters. What is in brackets repeats. */
const SIGNATURES: Record<string, string> = {
  "(v)": `ABS ACOS ASIN ATAN ATAN2 CEILING CEILING.MATH COMBIN COS COSH DEGREES EVEN EXP FACT FLOOR FLOOR.MATH INT LN LOG
    LOG10 MOD MROUND ODD PI POWER QUOTIENT RADIANS ROUND ROUNDDOWN ROUNDUP SIGN SIN SINH SQRT TAN TANH TRUNC
    TRUE FALSE NOT NA ISBLANK ISERR ISERROR ISEVEN ISLOGICAL ISNA ISNONTEXT ISNUMBER ISODD ISTEXT N T HYPERLINK
    CHAR TEXT VALUE
    DATE DATEDIF DAY DAYS DAYS360 EDATE EOMONTH HOUR ISOWEEKNUM MINUTE MONTH SECOND TIME WEEKDAY WEEKNUM YEAR YEARFRAC
    CUMIPMT CUMPRINC DB DDB EFFECT FV IPMT ISPMT NOMINAL NPER PDURATION PMT PPMT PV RATE RRI SLN SYD
    BINOM.DIST EXPON.DIST NORM.DIST NORM.INV NORM.S.DIST NORM.S.INV POISSON.DIST STANDARDIZE SEQUENCE`,
  "(t)": "CODE CONCATENATE EXACT LEN LOWER PROPER TRIM UPPER",
  "t(v)": "LEFT MID REPT RIGHT",
  "tt(v)": "FIND SEARCH TEXTAFTER TEXTBEFORE",
  "ttt(v)": "SUBSTITUTE",
  tvvt: "REPLACE",
  "(r)": `AND OR XOR SUM SUMSQ PRODUCT AVERAGE AVERAGEA COUNT COUNTA COUNTBLANK MAX MAXA MIN MINA MEDIAN GEOMEAN HARMEAN
    AVEDEV DEVSQ STDEV STDEV.S STDEV.P STDEVP VAR VAR.S VAR.P VARP SKEW KURT GCD LCM CONCAT`,
  "(a)": `SUMPRODUCT MMULT TRANSPOSE CORREL PEARSON RSQ SLOPE INTERCEPT COVARIANCE.P COVARIANCE.S
    FILTER SORT SORTBY UNIQUE TAKE DROP HSTACK VSTACK CHOOSECOLS CHOOSEROWS`,
  "(p)": "ROW COLUMN ROWS COLUMNS",
  "c(b)": "IF IFERROR IFNA",
  "v(b)": "CHOOSE IFS SWITCH",
  "v(r)": "NPV SUBTOTAL",
  "vv(r)": "TEXTJOIN",
  vvr: "NETWORKDAYS WORKDAY",
  vvvr: "NETWORKDAYS.INTL WORKDAY.INTL",
  "r(v)": "LARGE SMALL PERCENTILE PERCENTILE.INC PERCENTILE.EXC QUARTILE QUARTILE.INC QUARTILE.EXC",
  "a(v)": "IRR MIRR",
  "v(a)": "XNPV FORECAST FORECAST.LINEAR",
  "v(i)": "LOOKUP",
  aav: "XIRR",
  vrv: "RANK RANK.EQ RANK.AVG",
  "vs(v)": "VLOOKUP HLOOKUP MATCH XMATCH",
  "vssb(v)": "XLOOKUP",
  "i(v)": "INDEX",
  svs: "SUMIF AVERAGEIF",
  "(sv)": "COUNTIF COUNTIFS",
  "s(sv)": "SUMIFS AVERAGEIFS MAXIFS MINIFS",
};

const SIGNATURE_OF = new Map(
  Object.entries(SIGNATURES).flatMap(([signature, names]) => names.split(/\s+/).map((name) => [name, signature])),
);

export const TRUSTED_FUNCTIONS = new Set(SIGNATURE_OF.keys());

/** Only these treat an array as Excel does, where they take a range. */
export const TAKES_ARRAYS = new Set(
  `SUM SUMPRODUCT MAX MIN AND OR COUNTA LARGE SMALL MATCH XMATCH LOOKUP VLOOKUP HLOOKUP XLOOKUP INDEX MMULT TRANSPOSE
  FILTER SORT SORTBY UNIQUE TAKE DROP HSTACK VSTACK CHOOSECOLS CHOOSEROWS`.split(/\s+/),
);

export const GIVES_ARRAY = new Set(
  "MMULT TRANSPOSE SEQUENCE FILTER SORT SORTBY UNIQUE TAKE DROP HSTACK VSTACK CHOOSECOLS CHOOSEROWS".split(" "),
);

/** Their result, or the cells that they read, can change without any cell changing. */
export const VOLATILE = new Set("NOW TODAY RAND RANDBETWEEN RANDARRAY INDIRECT CELL INFO".split(" "));

/** These turn a day's number into a date or back, which the engine does from 1900 only. */
export const CALENDAR = new Set(
  `DATE DATEDIF DAY DAYS360 EDATE EOMONTH ISOWEEKNUM MONTH WEEKDAY WEEKNUM YEAR YEARFRAC NETWORKDAYS NETWORKDAYS.INTL
  WORKDAY WORKDAY.INTL TEXT VALUE`.split(/\s+/),
);

export function parameterOf(name: string, index: number): Parameter {
  const [fixed = "", repeated = "v"] = (SIGNATURE_OF.get(name) ?? "(r)").split(/[()]/);
  return (fixed[index] ?? repeated[(index - fixed.length) % repeated.length]) as Parameter;
}

/** These search for their result, and each program stops at a precision of its own. */
export const BY_APPROXIMATION = new Set("IRR XIRR RATE NORM.INV NORM.S.INV".split(" "));

/** These follow the computer's language, or may have more than one right answer. */
export const UNSETTLED = new Set(
  "TEXT VALUE CHAR CODE PROPER CONCAT TEXTJOIN SORT SORTBY DATEDIF WEEKNUM YEARFRAC IRR XIRR RATE".split(" "),
);
