import type { CheckResult } from "../../../core/check.ts";
import { type CheckContext, hashesOf, runChecks } from "../../../evidence/check.ts";
import type { MarkdownFile } from "../../../evidence/citations/claims.ts";
import { type CitationTools, checkCitations } from "../../../evidence/citations/index.ts";
import { buildOf } from "../builds.ts";
import type { WorkbookContract } from "../spec/contract.ts";
import { isBuilt } from "./built.ts";
import type { Judged } from "./recomputed.ts";

/** What ties the workbook at `path` to its Markdown, and the inputs in that Markdown to their origins. */
export async function checkSource(path: string, context: CheckContext<WorkbookContract>): Promise<CheckResult[]> {
  const { files, records, workspace } = context;
  const build = await buildOf(path, files, records);
  const judged = { target: path, files: hashesOf(files, build ? [path, build.source.path] : [path]) };
  const built = await runChecks([isBuilt], { path, files, records, build }, judged);
  if (!build || !files.has(build.source.path)) return built;
  const source = { path: build.source.path, text: await workspace.readText(build.source.path) };
  return [...built, ...(await checkInputs(source, context, judged))];
}

/** Unless the contract says otherwise, every input needs an origin, also where there is nothing to cite. */
export function checkInputs(
  source: MarkdownFile,
  tools: CitationTools & { contract: WorkbookContract | undefined },
  judged: Judged,
): Promise<CheckResult[]> {
  return checkCitations(source, { ...tools, contract: { figures: tools.contract?.figures ?? "traced" } }, judged);
}
