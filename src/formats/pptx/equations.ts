import type { Equation } from "../../core/marks.ts";
import { heightOf, inLine } from "../maths/in-line.ts";
import { ommlOf } from "../maths/omml.ts";
import type { Run } from "./text.ts";

/** An equation as runs of ordinary text, which are what is measured. TeX that cannot be set stays as `run` has it. */
export function runsOfEquation(equation: Equation, run: Run): Run[] {
  const omml = ommlOf(equation);
  if (!omml) return [run];
  // Not every program draws a line through an equation.
  if (run.struck) return [{ ...run, text: omml.text }];
  const pieces = inLine(omml.element);
  const lines = pieces.reduce((count, { text }) => count + text.split("\n").length - 1, 1);
  const shared = { markup: omml.markup, height: Math.max(1, heightOf(omml.element) / lines) };
  return pieces.map((piece) => ({
    ...run,
    ...piece,
    italic: piece.italic ?? false,
    capitals: false,
    equation: shared,
  }));
}
