import type { CheckResult } from "../../core/check.ts";
import { fileNameOf } from "../../core/paths.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import type { CheckContext } from "../../evidence/check.ts";
import { blocks, verdictOf } from "../../evidence/verdict.ts";
import type { StoredFiles } from "../../store/stored-files.ts";
import type { Presentation } from "../presenting.ts";
import { BUILD_RECORDS, buildOf, decksAmong } from "./builds.ts";

export const ACCEPTANCE_RECORD = "acceptance.json";
export const VISION_REVIEW = "deck.vision-review";

export type Decision = {
  path: string;
  /** Null when there was no deck to judge. */
  sha256: string | null;
  revision: number;
  runId: string;
  at: string;
  accepted: boolean;
  visionReview: CheckResult["state"] | "waived";
  waived: string[];
  reasons: string[];
};

/** Decisions are added by reading and rewriting one record, so those of one project take turns. */
const writing = new Map<string, Promise<void>>();

export async function recordDecision(
  { records, files, run }: Pick<CheckContext, "records" | "files" | "run">,
  checks: CheckResult[],
): Promise<void> {
  const path = checks.find(({ id }) => id === "deck.final")?.target;
  if (path === undefined) return;
  const review = checks.find(({ id }) => id === VISION_REVIEW);
  const decision: Decision = {
    path,
    sha256: files.get(path) ?? null,
    revision: run.revision,
    runId: run.runId,
    at: new Date().toISOString(),
    accepted: isAccepted(path, files, checks),
    visionReview: review?.waived ? "waived" : (review?.state ?? "not-run"),
    waived: checks.filter(({ waived }) => waived).map(({ id }) => id),
    reasons: checks.filter(blocks).flatMap(({ reason, findings }) => reason ?? findings.map(({ problem }) => problem)),
  };
  const append = async () => {
    const earlier = await records.readJson<{ decisions: Decision[] }>(ACCEPTANCE_RECORD);
    await records.writeJson(ACCEPTANCE_RECORD, { version: 1, decisions: [...(earlier?.decisions ?? []), decision] });
  };
  const turn = (writing.get(records.root) ?? Promise.resolve()).then(append, append);
  writing.set(records.root, turn);
  await turn.finally(() => writing.get(records.root) === turn && writing.delete(records.root));
}

/** Debug files are known by their bytes, so a copy under another name is withheld too. */
export async function presentDecks({
  files,
  records,
  checks,
}: StoredFiles & { checks: CheckResult[] }): Promise<Presentation> {
  const recorded = (await records.list(BUILD_RECORDS)).map((record) => fileNameOf(record).replace(".json", ""));
  const built = [...files].filter(([, sha256]) => recorded.includes(sha256)).map(([path]) => path);
  const presentation: Required<Pick<Presentation, "withheld" | "drafts">> = { withheld: [], drafts: [] };
  for (const path of new Set([...built, ...decksAmong(files.keys())])) {
    if ((await buildOf(path, files, records))?.purpose === "debug") {
      presentation.withheld.push({ path, reason: "It is a debug build, made only to be looked at." });
    } else if (!isAccepted(path, files, checks)) presentation.drafts.push(path);
  }
  return presentation;
}

/** Acceptance is of these very bytes, and needs both the facts and the vision review, or the user's waiver of it. */
function isAccepted(path: string, files: Snapshot, checks: CheckResult[]): boolean {
  const own = checks.filter(({ target }) => target === path);
  const isCurrent = own.every((check) => check.files.every((file) => files.get(file.path) === file.sha256));
  const isWhole = ["deck.final", "deck.render", VISION_REVIEW].every((id) => own.some((check) => check.id === id));
  return isCurrent && isWhole && verdictOf(own).accepted;
}
