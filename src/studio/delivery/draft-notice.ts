import { asksInWords } from "../../core/ask.ts";
import { checksBesideAsks, gapInWords, gapsAmong } from "../../core/ask-standing.ts";
import { tallyInWords } from "../../core/standing.ts";
import { DRAFT_NOTICE_FILE } from "./presentation.ts";
import type { StoredRevision } from "./stored-revision.ts";

/** Files in a folder keep their names, because scripts, links and builds need them. This stands beside them instead. */
export function draftNotice(
  { project, outcome, revision }: StoredRevision,
  drafts: string[],
): { path: string; content: string } {
  const { asks = [] } = outcome;
  const gaps = gapsAmong(asks).map(gapInWords);
  const lines = [
    `DRAFT: revision ${revision.number} of project ${project.id} was not accepted (${outcome.status}).`,
    ...(gaps.length > 0 ? ["", ...gaps, ""] : []),
    ...(asks.length > 0 ? [`${asksInWords(asks)}.`] : []),
    `${tallyInWords(checksBesideAsks(outcome)) || "Nothing has been checked"}.`,
    ...(drafts.length > 0 ? ["", "These files are drafts:", ...drafts.map((path) => `  ${path}`)] : []),
  ];
  return { path: DRAFT_NOTICE_FILE, content: `${lines.join("\n")}\n` };
}
