import { HandoverError } from "../../core/errors.ts";
import type { Recipe } from "../../core/recipe.ts";
import type { Column, Rows, TableHead } from "../../formats/table.ts";
import { PER_ITEM } from "../figures/in-table.ts";
import { declaredScales, scaleInName } from "../figures/scales.ts";
import { currencyIn, unitIn } from "../figures/units.ts";
import { withoutMarkup } from "../statements.ts";

/** What a table's numbers are counted in, such as thousands of euros. */
type Scale = { factor: number; currency?: string };

const WORDS = new Map([
  [1e3, "thousand"],
  [1e4, "万"],
  [1e6, "million"],
  [1e7, "千万"],
  [1e8, "亿"],
  [1e9, "billion"],
  [1e12, "万亿"],
]);
const NO_AMOUNT = /^(?:year|quarter|month|week|id|no\.?|jahr|年份?|年度)$/i;
const POWER_OF_TEN = String.raw`(?:1_?0{3}[0_]*(?:\.0*)?|0?\.00+1|1e[-+]?\d+|10\s*\*\*\s*\d+)(?![\d.])`;
const CHANGES_SCALE = new RegExp(String.raw`[*/]=?[\s(]*${POWER_OF_TEN}|(?<![\w.])${POWER_OF_TEN}[\s)]*\*`, "i");

/** What only its title says of a table's amounts: "EUR thousand". */
export function scaleInTitle({ title = "", columns }: TableHead): string | undefined {
  const scale = scaleIn(withoutMarkup(title));
  return scale && !columns.some(({ isShownScaled }) => isShownScaled) ? inWords(scale) : undefined;
}

/**
 * The title that makes a result's cells read as those of its tables do: "In EUR thousand". It has none unless all the
 * amounts that the code names have one scale, and the code keeps it. A column named for another scale is refused.
 */
export function titleOfScale(
  { code, assumptions }: Pick<Recipe, "code" | "assumptions">,
  { columns: names, rows }: Rows,
  read: TableHead[],
): string | undefined {
  // An assumed rate keeps the scale, and an assumed amount may be in any.
  if (CHANGES_SCALE.test(code) || assumptions.some(({ value }) => Math.abs(value) > 1)) return undefined;
  const words = ` ${wordsOf([code, ...names].join(" "))} `;
  const [scale, ...others] = read.flatMap(({ title = "", columns }) =>
    columns
      .filter((column) => isAmount(column) && words.includes(` ${wordsOf(column.name)} `))
      .map((column) => scaleOfColumn(column, withoutMarkup(title))),
  );
  if (!scale || others.some((other) => other?.factor !== scale.factor)) return undefined;
  const currency = others.every((other) => other?.currency === scale.currency) ? scale.currency : undefined;
  const misnamed = names
    .filter((_, column) => rows.some((row) => typeof row[column] === "number"))
    .find((name) => (factorInName(name) ?? scale.factor) !== scale.factor);
  if (misnamed) throw misnaming(misnamed, { ...scale, currency });
  if (scale.factor === 1) return undefined;
  const written = inWords({ ...scale, currency });
  return /\p{sc=Han}/u.test(written) ? `单位：${written}` : `In ${written}`;
}

function isAmount({ name, type, unit = "" }: Column): boolean {
  return type === "number" && !NO_AMOUNT.test(name) && !unit.includes("%");
}

function scaleOfColumn({ name, unit, isShownScaled }: Column, title: string): Scale | undefined {
  const currency = currencyIn(name) ?? currencyIn(unit ?? "");
  if (isShownScaled) return { factor: 1, currency };
  const hasOwnUnit = currencyIn(name) ?? unitIn(name) ?? scaleInName(name) ?? (currency ? undefined : unit);
  const scale = scaleIn(name) ?? (hasOwnUnit || PER_ITEM.test(name) ? undefined : scaleIn(title));
  return scale && { ...scale, currency: currency ?? scale.currency };
}

function scaleIn(text: string): Scale | undefined {
  const [factor, other] = declaredScales(text);
  return factor && !other && WORDS.has(factor) ? { factor, currency: currencyIn(text) } : undefined;
}

/** A currency without a scale, as in `revenue_eur`, says that the amounts are whole. */
function factorInName(name: string): number | undefined {
  return declaredScales(name)[0] ?? (currencyIn(name) ? (scaleInName(name) ?? 1) : undefined);
}

function inWords({ factor, currency }: Scale): string {
  const word = WORDS.get(factor) ?? "whole amounts";
  if (/\p{sc=Han}/u.test(word)) return [word, currency].join(" ").trim();
  return currency && factor > 1 ? `${currency} ${word}` : factor > 1 ? `${word}s` : word;
}

const wordsOf = (text: string) => (text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? []).join(" ");

function misnaming(column: string, scale: Scale): HandoverError {
  return new HandoverError({
    code: "invalid-query",
    problem: `The column "${column}" is named for another scale than its numbers have, which are in ${inWords(scale)}.`,
    fix: "Name it without a currency or scale, or multiply or divide it to the scale that you name.",
  });
}
