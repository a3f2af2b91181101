import type { CheckResult } from "../../core/check.ts";
import { fileNameOf } from "../../core/paths.ts";
import { blocks, passesGate } from "../../core/standing.ts";
import type { CheckContext } from "../../evidence/check.ts";
import type { StoredFiles } from "../../store/stored-files.ts";
import type { Presentation } from "../presenting.ts";
import { BUILD_RECORDS, buildOf, decksAmong } from "./builds.ts";

export const ACCEPTANCE_RECORD = "acceptance.json";
export const VISION_REVIEW = "deck.vision-review";

/** A deck needs both the facts and the vision review, or the user's waiver of it. */
const gateOf = (path: string) => ({ path, checks: ["deck.final", "deck.render", VISION_REVIEW] });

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
    accepted: passesGate(gateOf(path), checks),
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
export async function presentDecks({ files, records }: StoredFiles): Promise<Presentation> {
  const recorded = (await records.list(BUILD_RECORDS)).map((record) => fileNameOf(record).replace(".json", ""));
  const built = [...files].filter(([, sha256]) => recorded.includes(sha256)).map(([path]) => path);
  const decks = [...new Set([...built, ...decksAmong(files.keys())])];
  const withheld = [];
  for (const path of decks) {
    if ((await buildOf(path, files, records))?.purpose === "debug")
      withheld.push({ path, reason: "It is a debug build, made only to be looked at." });
  }
  return { withheld, gates: decks.map(gateOf) };
}
