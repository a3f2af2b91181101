import { badChart, type NumberStyle } from "./model.ts";

const MOST_DECIMALS = 8;
/** Sums and spans of larger figures could overflow. */
const LARGEST = 1e100;
const NUMBER = /(?<![\p{Script=Latin}\d.,])[-−]?\p{Sc}?\d+(?:,\d{3})*(?:\.\d+)?/gu;
const NAMED_FORMATS: Record<string, Partial<NumberStyle>> = {
  number: {},
  currency: {},
  integer: { decimals: 0 },
  percent: { suffix: "%" },
  percentage: { suffix: "%" },
  "%": { suffix: "%" },
};

export function figureIn(cell: string): number | null {
  if (/^([-–—]|n\/a)?$/i.test(cell)) return null;
  const plain = cell.replace(/[\p{Sc}%\s]/gu, "").replace("−", "-");
  const value = Number(plain.replaceAll(",", ""));
  if (/^[-+]?(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$/.test(plain) && Math.abs(value) < LARGEST) return value;
  throw badChart(
    `has "${cell}" where a number belongs`,
    "Write plain numbers such as 1,200.5, and name their unit under `unit:`.",
  );
}

/** Where the level stands in "2026 target: 1,200" or "Target 95% by 2026": the last number, a year only if alone. */
export function levelIn(words: string): { value: number; start: number; end: number } | undefined {
  const numbers = [...words.matchAll(NUMBER)];
  const found = numbers.findLast(([text]) => !/^(?:19|20)\d\d$/.test(text)) ?? numbers.at(-1);
  if (!found) return undefined;
  const value = Number(found[0].replace("−", "-").replace(/[\p{Sc},]/gu, ""));
  return { value, start: found.index, end: found.index + found[0].length };
}

/** As many decimals as the author wrote, with the sign of money or percentage that all cells have. */
export function styleOfCells(cells: string[], unit: string): NumberStyle {
  const written = cells.filter((cell) => /\d/.test(cell));
  const decimals = Math.max(0, ...written.map((cell) => /\.(\d+)/.exec(cell)?.[1]?.length ?? 0));
  const currency = /\p{Sc}/u.exec(written[0] ?? "")?.[0] ?? "";
  const isPercent = unit.trim() === "%" || (written.length > 0 && written.every((cell) => cell.includes("%")));
  return {
    prefix: written.every((cell) => cell.includes(currency)) ? currency : "",
    suffix: isPercent ? "%" : "",
    decimals: Math.min(decimals, MOST_DECIMALS),
    signed: false,
  };
}

/** Reads a pattern such as `€0.0m` or `+0%`. Undefined if it is none. */
export function styleOfPattern(pattern: string): Partial<NumberStyle> | undefined {
  if (Object.hasOwn(NAMED_FORMATS, pattern.toLowerCase())) return NAMED_FORMATS[pattern.toLowerCase()];
  const match = /^(\+?)([^\d#;]{0,4})(?:[#0]+,)?[#0]+(?:\.([0#]{1,8}))?([^\d#;,.][^\d#;]{0,7})?$/.exec(
    pattern.replace(/["\\]/g, ""),
  );
  if (!match) return undefined;
  const [, plus, prefix, decimals = "", suffix] = match;
  return { decimals: decimals.length, signed: plus === "+", ...(prefix && { prefix }), ...(suffix && { suffix }) };
}

export function printed(value: number, { prefix, suffix, decimals, signed }: NumberStyle): string {
  const digits = Math.abs(value).toLocaleString("en-US", {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  return `${value < 0 ? "-" : signed && value > 0 ? "+" : ""}${prefix}${digits}${suffix}`;
}

/** The code under which Office prints a value as `printed` does. */
export function formatCodeOf({ prefix, suffix, decimals, signed }: NumberStyle): string {
  const quoted = (text: string) => text && `"${text}"`;
  const code = `${quoted(prefix)}#,##0${decimals ? `.${"0".repeat(decimals)}` : ""}${quoted(suffix)}`;
  return signed ? `+${code};-${code};${code}` : code;
}

/** Without the dust that adding decimal fractions leaves. */
export const exact = (value: number) => Number(value.toPrecision(14));
export const sumOf = (values: (number | null)[]) => exact(values.reduce<number>((sum, each) => sum + (each ?? 0), 0));
