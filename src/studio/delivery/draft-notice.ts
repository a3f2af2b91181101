import { tallyInWords } from "../../core/standing.ts";
import { DRAFT_NOTICE_FILE } from "./presentation.ts";
import type { StoredRevision } from "./stored-revision.ts";

/** Files in a folder keep their names, because scripts, links and builds need them. This stands beside them instead. */
export function draftNotice(
  { project, outcome, revision }: StoredRevision,
  drafts: string[],
): { path: string; content: string } {
  const lines = [
    `DRAFT: revision ${revision.number} of project ${project.id} was not accepted (${outcome.status}).`,
    `${tallyInWords(outcome.checks) || "Nothing has been checked"}.`,
    ...(drafts.length > 0 ? ["", "These files are drafts:", ...drafts.map((path) => `  ${path}`)] : []),
  ];
  return { path: DRAFT_NOTICE_FILE, content: `${lines.join("\n")}\n` };
}
