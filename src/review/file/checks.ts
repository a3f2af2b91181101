import { CLAIMS_CONTRADICTED, CLAIMS_SUPPORTED } from "../../core/claim-checks.ts";
import type { CheckedFigure } from "../../core/file-check.ts";
import { plural } from "../../core/words.ts";
import { defineCheck } from "../../evidence/check.ts";
import { findingOn } from "../../evidence/file-figures/check.ts";

type Subject = { path: string; figures: CheckedFigure[]; failure: string };

const judgedAs = (figures: CheckedFigure[], ...verdicts: string[]) =>
  figures.filter(({ reading }) => reading && verdicts.includes(reading.verdict));

const doubted = (figures: CheckedFigure[]) =>
  judgedAs(figures, "unsupported", "unplaced").filter(({ state }) => state !== "not-found");

/** The user asked for the reading, so one that broke off must not pass for one that found nothing. */
const notContradicted = defineCheck<Subject>({
  id: CLAIMS_CONTRADICTED,
  claim: "A model finds no figure contradicted by its source",
  basis: "opinion",
  inspect({ path, figures, failure }) {
    const unread = judgedAs(figures, "not-read").length;
    const findings = judgedAs(figures, "contradicted").map((figure) => ({
      ...findingOn(path, figure, figure.reading?.reason ?? "Its source says otherwise.", "Say what the source says."),
      detail: figure.reading?.quote,
    }));
    if (unread > 0 && findings.length === 0)
      return { notRun: `${plural(unread, "figure")} could not be read. ${failure}` };
    const read = `${plural(figures.filter(({ reading }) => reading).length - unread, "figure")} read`;
    return { findings, measured: unread > 0 ? `${read}, ${unread} not. ${failure}` : read };
  },
});

const supported = defineCheck<Subject>({
  id: CLAIMS_SUPPORTED,
  claim: "A model has no doubt about a figure that passes",
  basis: "opinion",
  required: false,
  applies: ({ figures }) => doubted(figures).length > 0,
  inspect: ({ path, figures }) =>
    doubted(figures).map((figure) =>
      findingOn(path, figure, figure.reading?.reason ?? "The model doubts it.", "Compare it with its place."),
    ),
});

export const READING_CHECKS = [notContradicted, supported];
