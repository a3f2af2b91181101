import type { CheckResult, Finding } from "../../../core/check.ts";
import { type CheckContext, hashesOf } from "../../../evidence/check.ts";
import { type CitationTools, checkCitations } from "../../../evidence/citations/index.ts";
import { changeAt } from "../figures/markdown.ts";
import type { EditContract } from "../spec/contract.ts";
import { figuresPathOf } from "../spec/files.ts";

const GIVE_ORIGIN =
  "Withdraw the change, and make it again with the `sources` that hold the figure, its `formulas`, or why it is `assumed`. New slides cite in their Markdown.";

/** Holds the new figures of the file at `path`, as `markdown` has them, to their origins. */
export async function checkFigures(
  path: string,
  markdown: string,
  { figures = "traced" }: Pick<EditContract, "figures">,
  tools: CitationTools & Pick<CheckContext, "files">,
): Promise<CheckResult[]> {
  if (!markdown) return [];
  const file = { path: figuresPathOf(path), text: markdown };
  const judged = { target: path, files: hashesOf(tools.files, [path, file.path]) };
  return aboutChanges(await checkCitations(file, { ...tools, contract: { figures } }, judged), markdown);
}

/** Findings in that Markdown are mended in the change that they stand under, and never in the text. */
export function aboutChanges(checks: CheckResult[], markdown: string): CheckResult[] {
  const reworded = ({ id }: CheckResult, finding: Finding): Finding => {
    const change = changeAt(markdown, finding.at?.line ?? 0);
    if (!change) return finding;
    const fix =
      id === "document.untraced-figures" ? GIVE_ORIGIN : `Withdraw the change, and make it again. ${finding.fix}`;
    const fixOnPage = "Drop the change, or say in a follow-up what it should be.";
    return { ...finding, problem: `Change ${change}: ${finding.problem}`, fix, fixOnPage };
  };
  return checks.map((check) => ({ ...check, findings: check.findings.map((each) => reworded(check, each)) }));
}
