import type { CheckResult } from "../../../core/check.ts";
import { type CheckContext, hashesOf, runChecks } from "../../../evidence/check.ts";
import { checkCitations } from "../../../evidence/citations/index.ts";
import { buildOf } from "../builds.ts";
import type { WorkbookContract } from "../spec/contract.ts";
import { isBuilt } from "./built.ts";

/** What ties the workbook at `path` to its Markdown, and the inputs in that Markdown to their origins. */
export async function checkSource(path: string, context: CheckContext<WorkbookContract>): Promise<CheckResult[]> {
  const { contract, files, records, workspace } = context;
  const build = await buildOf(path, files, records);
  const judged = { target: path, files: hashesOf(files, build ? [path, build.source.path] : [path]) };
  const built = await runChecks([isBuilt], { path, files, build }, judged);
  if (!build || !files.has(build.source.path)) return built;
  const source = { path: build.source.path, text: await workspace.readText(build.source.path) };
  const tools = { ...context, contract: { figures: contract.figures ?? "traced" } };
  return [...built, ...(await checkCitations(source, tools, judged))];
}
