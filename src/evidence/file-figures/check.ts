import type { Finding } from "../../core/check.ts";
import { type CheckedFigure, FIGURES_CHECK, figuresInWords, positionInWords } from "../../core/file-check.ts";
import { asArgument, truncate } from "../../core/words.ts";
import { defineCheck } from "../check.ts";

/** `figures` is null when no source was given. `target` is the file as the user named it. */
type Subject = { path: string; target: string; figures: CheckedFigure[] | null };

export const figuresFound = defineCheck<Subject>({
  id: FIGURES_CHECK,
  claim: "Every figure is found in a source, calculated or labelled as assumed",
  inspect({ path, target, figures }) {
    if (!figures) {
      return {
        notRun: `Its figures were not checked. To look for each in the files that it rests on, run \`handover check ${asArgument(target)} --source FILE…\`.`,
        notRunOnPage: "Its figures were not checked. Add the files that it rests on as sources.",
        optional: true,
      };
    }
    const findings = figures
      .filter(({ state }) => state === "not-found")
      .map((figure) => findingOn(path, figure, figure.problem ?? "", fixFor(figure)));
    return { findings, measured: figuresInWords(figures) };
  },
});

function fixFor({ nearest }: CheckedFigure): string {
  if (nearest) return `If that is what it means, give it the source's ${nearest.differs}.`;
  return "Correct it, add the source that holds it, or say in the text that it is assumed. If it was calculated, a model's reading can look for its formula.";
}

export function findingOn(path: string, { text, at, context }: CheckedFigure, problem: string, fix: string): Finding {
  const where = positionInWords(at);
  return {
    at: { path, line: at.line, slide: at.slide, page: at.page?.toString() },
    item: text,
    problem: `${text}${where && ` (${where})`} in “${truncate(context, 200)}”: ${problem}`,
    fix,
  };
}
