import type { Finding } from "../../core/check.ts";
import { plural } from "../../core/words.ts";
import { defineCheck } from "../check.ts";
import { faultOf, figureInWords } from "./faults.ts";
import { unknownNames } from "./names.ts";
import { absentTextReason, type Cited } from "./subject.ts";
import type { Traced } from "./trace.ts";

export type TracedSubject = Cited & { traces: Traced[]; mustTrace: boolean };

export const figures = defineCheck<TracedSubject>({
  id: "document.figures",
  claim: "Every cited or calculated figure is what its place or formula gives",
  applies: ({ citations, claims }) => citations.length > 0 || claims.some(({ formulas }) => formulas.length > 0),
  inspect(subject) {
    const { traces, claims, path } = subject;
    const backed = traces.filter(({ claim, figure }) => figure.own.addresses.length > 0 || claim.formulas.length > 0);
    const names = claims.flatMap((claim) =>
      unknownNames(claim, subject).map((figure) => ({
        at: { path, line: figure.at.line },
        problem: `${figureInWords(figure, claim)} stands nowhere in the source that is cited for it.`,
        fix: "Give the source's own date or name. Put one that is yours in a sentence of its own.",
      })),
    );
    const findings = [...findingsFor("failed", subject), ...names];
    if (findings.length === 0 && backed.some(({ state }) => state === "unchecked"))
      return { notRun: absentTextReason(subject) };
    return { findings, measured: plural(backed.length, "figure") };
  },
});

export const untracedFigures = defineCheck<TracedSubject>({
  id: "document.untraced-figures",
  claim: "Every figure has an origin",
  applies: ({ mustTrace }) => mustTrace,
  inspect(subject) {
    const { traces } = subject;
    const findings = findingsFor("untraced", subject);
    if (findings.length === 0 && traces.some(({ state }) => state === "unchecked"))
      return { notRun: absentTextReason(subject) };
    const assumed = traces.filter(({ origin }) => origin?.kind === "assumption").length;
    const count = findings.length
      ? `${traces.length - findings.length} of ${traces.length}`
      : plural(traces.length, "figure");
    return { findings, measured: assumed ? `${count}, ${assumed} assumed` : count };
  },
});

/** An assumption that is not stated is one fault, however many figures rest on it. */
export function findingsFor(state: Traced["state"], { traces, path }: TracedSubject): Finding[] {
  const first = (trace: Traced) =>
    !trace.unstated || traces.find(({ unstated }) => unstated === trace.unstated) === trace;
  return traces
    .filter((trace) => trace.state === state && first(trace))
    .map((trace) => ({ at: { path, line: trace.figure.at.line }, ...faultOf(trace) }));
}
