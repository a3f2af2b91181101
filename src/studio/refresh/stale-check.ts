import type { CheckResult } from "../../core/check.ts";
import { type Refresh, type Unplaced, unplacedInWords } from "../../core/refresh.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { standingOf } from "../../core/standing.ts";
import { defineCheck, hashesOf, runChecks } from "../../evidence/check.ts";
import type { Claim } from "../../evidence/citations/claim.ts";
import { readClaims } from "../../evidence/citations/claims.ts";
import type { Blobs } from "../../store/blobs.ts";
import type { Records } from "../../store/records.ts";
import type { RunState } from "../../store/rows.ts";
import type { RevisionRow } from "../../store/schema.ts";
import { lineageOf } from "../lineage.ts";
import { mentions } from "./places/names.ts";
import { refreshOf } from "./records.ts";
import { wordsOfClaim } from "./text/claim-words.ts";

type Checked = { revisions: RevisionRow[]; number: number; records: Records; blobs: Blobs };

const lettersOf = (text: string) => text.replace(/\P{L}/gu, "");

/** The claim that still says it. A later refresh may have changed its other figures. */
export function stillSaying({ sentence, text }: Unplaced, claims: Claim[]): Claim | undefined {
  return claims.find((claim) => {
    const words = wordsOfClaim(claim);
    const isSame = words === sentence || (words !== claim.context && lettersOf(words) === lettersOf(sentence));
    return isSame && (!text || claim.figures.some((figure) => figure.text === text) || mentions(words, text));
  });
}

const staleFigures = defineCheck<{ open: Unplaced[]; claims: Claim[] }>({
  id: "refresh.figures",
  claim: "Nothing is left over from the data that was replaced",
  inspect: ({ open, claims }) =>
    open.flatMap((each) => {
      const claim = stillSaying(each, claims);
      const problem = `The refresh could not bring up to date ${unplacedInWords(each)}`;
      const fix =
        "Write what the new data says and cite its place, or take it out. If the file was the wrong one, restore the revision before and refresh that.";
      return claim ? [{ at: { path: each.path, line: claim.line }, problem, fix }] : [];
    }),
});

/** What a refresh left open fails until it is rewritten, or waived once. `facts` tell which files are the deliverable's. */
export async function checkStale(
  { revisions, number, records, blobs }: Checked,
  facts: CheckResult[],
  files: Snapshot,
): Promise<CheckResult[]> {
  const lineage = lineageOf(revisions, number);
  const settled = lineage.slice(0, -1).findLastIndex(({ outcome }) => outcome && standingOf(outcome).accepted);
  const refreshes = await Promise.all(lineage.slice(settled + 1).map((each) => refreshOf(records, each)));
  const all = refreshes.flatMap((refresh) => refresh?.report.unplaced ?? []);
  const results: CheckResult[] = [];
  for (const judged of hashesOf(files, new Set(all.map(({ path }) => path)))) {
    const target = facts.find((fact) => fact.files.some(({ path }) => path === judged.path))?.target;
    if (!target) continue;
    const { claims } = readClaims(String(await blobs.read(judged.sha256)));
    const open = [
      ...new Map(
        all
          .filter(({ path }) => path === judged.path)
          .map((each) => [`${each.text} ${lettersOf(each.sentence)} ${each.reason}`, each]),
      ).values(),
    ];
    results.push(...(await runChecks([staleFigures], { open, claims }, { target, files: [judged] })));
  }
  return results;
}

/** What the user is shown of a revision's refresh. What has been mended since is no longer open. */
export async function reportOf(records: Records, { revision, tasks }: RunState): Promise<Refresh | undefined> {
  const report = (await refreshOf(records, revision))?.report;
  const checks = revision.outcome?.checks.filter(({ id }) => id === staleFigures.id) ?? [];
  const isMended = ({ path }: Unplaced) =>
    checks.some(({ state, files }) => state === "passed" && files[0]?.path === path);
  const repairs = tasks.flatMap(({ summary }) =>
    summary ? `An agent then repaired what the checks found: ${summary}` : [],
  );
  return (
    report && {
      ...report,
      notes: [...report.notes, ...repairs],
      unplaced: report.unplaced.filter((each) => !isMended(each)),
    }
  );
}
