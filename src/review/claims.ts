import type { CheckResult, FileHash, Finding } from "../core/check.ts";
import { CLAIMS_CONTRADICTED, CLAIMS_SUPPORTED } from "../core/claim-checks.ts";
import { blocks } from "../core/standing.ts";
import { plural, truncate } from "../core/words.ts";
import { type CheckContext, defineCheck, runChecks } from "../evidence/check.ts";
import type { MarkdownFile } from "../evidence/citations/claims.ts";
import { readCited } from "../evidence/citations/index.ts";
import { traceFigures } from "../evidence/citations/trace.ts";
import type { Models } from "../model/models.ts";
import { bestPassage } from "../sources/search.ts";
import { type Assertion, assertionsOf } from "./assertions.ts";
import { holdersBehind } from "./evidence.ts";
import { type Judgement, judgeAssertions, type Opinion } from "./judge.ts";

const PASSAGE_MARGIN = 300;

type Judged = { target: string; files: FileHash[] };
type Read = { assertion: Assertion; opinion: Opinion };
/** `waived` counts the claims that were not put to the model, because the user has waived a figure in them. */
type Subject = { path: string; contradicted: Read[]; others: Read[]; unread: number; failure: string; waived: number };

/** As a reader knows it, without the Markdown that the judge was shown. */
function nameOf({ form, text, title }: Assertion): string {
  if (form === "chart") return title ? `The chart “${truncate(title, 200)}”` : "The chart";
  return form === "row" ? `The row “${truncate(text.slice(2, -2), 200)}”` : `“${truncate(text, 200)}”`;
}

const claimsContradicted = defineCheck<Subject>({
  id: CLAIMS_CONTRADICTED,
  claim: "A model finds no claim contradicted by its source",
  basis: "opinion",
  applies: ({ contradicted }) => contradicted.length > 0,
  inspect: ({ contradicted, path }) => ({
    findings: contradicted.map(({ assertion, opinion: { reason = "", quoted = [] } }) => ({
      at: { path, line: assertion.line },
      problem: `${nameOf(assertion)} is contradicted by its source. ${reason}`.trim(),
      fix: "Say what the source says, or cite the place that bears the claim out.",
      detail: quoted.map(({ source, text }) => `${source}:\n${text}`).join("\n\n"),
    })),
    measured: `${plural(contradicted.length, "claim")} contradicted`,
  }),
});

const allSupported = (which: string) => `A model finds ${which} cited claim supported by its passage`;

const claimsSupported = defineCheck<Subject>({
  id: CLAIMS_SUPPORTED,
  claim: ({ contradicted }) => allSupported(contradicted.length ? "every other" : "each"),
  basis: "opinion",
  required: false,
  applies: ({ others, unread }) => others.length + unread > 0,
  inspect({ others, unread, failure, waived, path }) {
    const doubted = others.filter(({ opinion }) => opinion.verdict !== "supported");
    if (doubted.length === 0 && unread) return { notRun: `${plural(unread, "claim")} could not be read. ${failure}` };
    if (doubted.length === 0 && others.some(({ opinion }) => opinion.bySmallModel))
      return { notRun: "The model raised no doubt, but is too small to vouch for a claim." };
    const counts = [
      `${others.length - doubted.length} of ${plural(others.length, "claim")} supported`,
      ...(unread ? [`${unread} not read`] : []),
      ...(waived ? [`${waived} with a waived figure not read`] : []),
    ];
    return { findings: doubted.map((read) => doubtOf(read, path)), measured: counts.join(", ") };
  },
});

function doubtOf({ assertion, opinion: { verdict, reason = "" } }: Read, path: string): Finding {
  const { text, line, cites, figures } = assertion;
  const texts =
    cites.length > 0 ? cites : figures.flatMap(({ origin }) => holdersBehind(origin)).map(({ text }) => text);
  return {
    at: { path, line },
    item: text,
    problem:
      `${nameOf(assertion)} is ${verdict === "partly" ? "only partly" : "not"} supported by its source. ${reason}`.trim(),
    fix: "Say no more than the passage does, or cite one that bears the claim out.",
    detail: bestPassage(texts, text, PASSAGE_MARGIN)?.text,
  };
}

/** A judgement as results: contradictions, which block, and doubts, which are advice. */
export function claimChecks(
  { path, assertions, waived = 0 }: { path: string; assertions: Assertion[]; waived?: number },
  { opinions, failure }: Judgement,
  judged: Judged,
): Promise<CheckResult[]> {
  const read = assertions.flatMap((assertion, index) =>
    opinions[index] ? { assertion, opinion: opinions[index] } : [],
  );
  const contradicted = read.filter(({ opinion }) => opinion.verdict === "contradicted");
  const others = read.filter(({ opinion }) => opinion.verdict !== "contradicted");
  const subject = { path, contradicted, others, unread: assertions.length - read.length, failure, waived };
  return runChecks([claimsContradicted, claimsSupported], subject, judged);
}

/** A model's opinion of whether a Markdown text says what its sources say. There is none if it rests on no source. */
export async function reviewClaims(
  file: MarkdownFile,
  context: CheckContext & { models: Models; facts: CheckResult[] },
  judged: Judged,
): Promise<CheckResult[]> {
  const cited = await readCited(file, context);
  const all = assertionsOf(cited, traceFigures(cited));
  if (all.length === 0) return [];
  if (context.facts.some(blocks)) {
    const notRun = "Claims are read once the checks of fact have passed.";
    const { id, basis, required } = claimsSupported;
    const claim = allSupported("each");
    return runChecks([{ id, basis, required, claim, inspect: () => ({ notRun }) }], null, judged);
  }
  // No fact blocks, so a figure that failed has been waived, and the user is not asked about it twice.
  const assertions = all.filter(({ hasFailedFigure }) => !hasFailedFigure);
  const work = { path: file.path, assertions, waived: all.length - assertions.length };
  return claimChecks(work, await judgeAssertions(assertions, context), judged);
}
