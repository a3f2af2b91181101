import type { Step } from "../../core/plan.ts";
import type { Job } from "../jobs/job.ts";

const RECORD = "task.json";

/** What each revision was asked for, fixed before its work starts. */
export async function writeTaskRecord(
  { tools, project, revision, redact }: Job,
  steps: Step[],
  carried = revision.carried,
): Promise<void> {
  const contracts = [...carried, ...steps].flatMap(({ contract }) => contract ?? []);
  const entry = {
    revision: revision.number,
    brief: revision.words,
    outputKind: steps.findLast(({ outputKind }) => outputKind)?.outputKind ?? null,
    template: project.request.template ?? null,
    contract: contracts.at(-1) ?? null,
    contracts,
  };
  const earlier = (await tools.records.readJson<{ revisions: (typeof entry)[] }>(RECORD))?.revisions ?? [];
  const revisions = [...earlier.filter((each) => each.revision !== revision.number), redact(entry)];
  await tools.records.writeJson(RECORD, { version: 1, projectId: project.id, revisions });
}
