import { evaluate, parseFormula } from "../../core/formula.ts";
import { type Figure, isDate, rounds } from "../figures/figure.ts";
import { figuresIn } from "../figures/read.ts";
import { unitAfter } from "../figures/units.ts";

/**
 * The figure that a footnote is about, in the text before its mark: the one that its formulas give or, with no
 * formula, the only one. Empty where there is doubt.
 */
export function notedFigure(before: string, formulas: string[]): string {
  const results = formulas.flatMap((written) => parseFormula(written) ?? []).map((formula) => evaluate(formula));
  const [only = "", ...others] = new Set(
    figuresIn(before)
      .filter((figure) => !isDate(figure) && !figure.incidental)
      .filter((figure) => results.length === 0 || results.some((result) => gives(result, figure)))
      .map((figure) => asWritten(figure, before)),
  );
  return others.length === 0 ? only : "";
}

/** A formula may leave out the figure's "million", or the hundred of a percentage. */
function gives(result: number, figure: Figure): boolean {
  return [1, figure.kind === "percent" ? 100 : figure.scale].some((scale) => rounds(figure, Math.abs(result) * scale));
}

function asWritten({ text, sign, end, kind }: Figure, line: string): string {
  const [word = ""] = /^ ?[a-z][a-z/²³]*/i.exec(line.slice(end)) ?? [];
  return (sign === "minus" ? "−" : "") + text + (kind === "count" && unitAfter(word) ? word : "");
}
