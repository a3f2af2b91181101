import { CHART_NOTES_CHECK } from "../../core/file-check.ts";
import { plural } from "../../core/words.ts";
import { defineCheck } from "../check.ts";
import { findingsFor, type TracedSubject } from "./figures.ts";
import { misquotationsIn } from "./quotes.ts";
import { absentTextReason } from "./subject.ts";

/** The claims of charts' notes and targets alone, or all the others. */
export function partOf(subject: TracedSubject, part: "chart-notes" | "rest"): TracedSubject {
  const belongs = (form: string) => (form === "chart-note") === (part === "chart-notes");
  const claims = subject.claims.filter(({ form }) => belongs(form));
  return { ...subject, claims, traces: subject.traces.filter(({ claim }) => belongs(claim.form)) };
}

/** A check of its own, because release 0.1.0 neither drew nor judged these words. */
export const chartNotes = defineCheck<TracedSubject>({
  id: CHART_NOTES_CHECK,
  claim: "The figures and quotations in charts' notes and targets hold",
  applies: ({ claims, mustTrace }) =>
    claims.some(({ addresses, formulas }) => mustTrace || addresses.length + formulas.length > 0),
  inspect(subject) {
    const { traces, mustTrace } = subject;
    const quoted = misquotationsIn(subject);
    const untraced = mustTrace ? findingsFor("untraced", subject) : [];
    const findings = [...findingsFor("failed", subject), ...untraced, ...quoted.findings];
    const isUnjudged = quoted.unjudged.length > 0 || traces.some(({ state }) => state === "unchecked");
    if (findings.length === 0 && isUnjudged) return { notRun: absentTextReason(subject) };
    return { findings, measured: plural(traces.length, "figure") };
  },
});
