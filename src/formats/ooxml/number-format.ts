import { format, isValidFormat, type Token, tokenize } from "numfmt";
import { dateSection } from "./date-section.ts";
import type { Calendar, NumberFormat } from "./display.ts";
import { codeOf, general, numberSection } from "./number-section.ts";

/** A value as a spreadsheet or a chart shows it under a format code such as `#,##0.00 €`. */
export function formatted(value: number | string, code: string, calendar: Calendar = {}): string {
  if (typeof value === "number") return numberFormat(code, calendar)(value).shown;
  return code.includes("@") && isValidFormat(code) ? format(code, value).trim() : value;
}

/** Prepares a code for many values. One that is not valid counts as General. */
export function numberFormat(code: string, calendar: Calendar = {}): NumberFormat {
  if (!code || !isValidFormat(code)) return general;
  const sections: Token[][] = [[]];
  for (const token of tokenize(code)) {
    if (token.type === "BREAK") sections.push([]);
    else sections.at(-1)?.push(token);
  }
  const formats = sections.map((tokens, index) => dateSection(tokens, calendar) ?? numberSection(sections, index));
  // The library picks the section, from a code whose sections print only their place.
  const places = sections.map((tokens, index) => {
    const kept = codeOf(tokens.filter(({ type }) => type === "CONDITION" || type === "TEXT"));
    return `${kept}"§${index}"`;
  });
  const picker = places.join(";");
  return (value) => {
    const index = formats.length === 1 ? 0 : Number(format(picker, value).split("§")[1]);
    return (formats[index] ?? general)(value);
  };
}
