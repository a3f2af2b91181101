import type { CheckResult, FileHash, Finding } from "../../../core/check.ts";
import { joinAdvice, type Problem } from "../../../core/errors.ts";
import { fileNameOf, withExtension } from "../../../core/paths.ts";
import { isPictureName } from "../../../core/picture-names.ts";
import type { FileHashes } from "../../../core/snapshot.ts";
import { listOf } from "../../../core/words.ts";
import { type CheckContext, defineCheck, hashesOf, notRunBecause, runChecks } from "../../../evidence/check.ts";
import { sha256 } from "../../../store/hash.ts";
import type { DocumentContract } from "../spec/contract.ts";
import { glyphs } from "./glyphs.ts";

export const EXPORT_RECORDS = "exports";

/** What came of exporting one version of a document: the hashes of the files made, or why none could be. */
export type ExportRecord = { made: string[]; failure?: Problem & { isSetup: boolean } };

/** An export follows from the text and from the pictures that it names. */
export function exportInputs(path: string, markdown: string, files: FileHashes): FileHash[] {
  const pictures = [...files.keys()].filter((other) => isPictureName(other) && markdown.includes(fileNameOf(other)));
  return hashesOf(files, [path, ...pictures]);
}

export function exportRecordName(format: string, inputs: FileHash[]): string {
  const [text, ...pictures] = inputs.map((input) => input.sha256);
  return `${EXPORT_RECORDS}/${sha256([text, ...pictures.sort()].join("\n"))}.${format}.json`;
}

type Exported = CheckContext<DocumentContract> & { markdown: string };

const exportsCurrent = defineCheck<Exported>({
  id: "document.exports",
  claim: ({ contract }) =>
    `It is exported to ${listOf((contract.exports ?? []).map((format) => format.toUpperCase()))} as it now stands`,
  applies: ({ contract }) => Boolean(contract.exports?.length),
  async inspect({ contract: { path, exports = [] }, files, records, markdown }) {
    const findings: Finding[] = [];
    const unable: Problem[] = [];
    for (const format of exports) {
      const target = withExtension(path, format);
      const hash = files.get(target);
      const record = await records.readJson<ExportRecord>(
        exportRecordName(format, exportInputs(path, markdown, files)),
      );
      if (hash && record?.made.includes(hash)) continue;
      const { failure } = record ?? {};
      if (failure?.isSetup) unable.push(failure);
      else if (failure)
        findings.push({
          at: { path },
          item: format,
          problem: `${target} could not be made. ${failure.problem}`,
          ...joinAdvice(failure),
        });
      else {
        const problem = hash ? `${target} was not made from ${path} as it now stands.` : `${target} is missing.`;
        findings.push({
          at: { path: target },
          item: format,
          problem,
          fix: `Handover makes it from ${path}: write that, then run the checks again.`,
        });
      }
    }
    return unable.length && !findings.length ? notRunBecause(...unable) : findings;
  },
});

export function checkExports(context: CheckContext<DocumentContract>, markdown: string): Promise<CheckResult[]> {
  const { path, exports = [] } = context.contract;
  const files = hashesOf(context.files, [path, ...exports.map((format) => withExtension(path, format))]);
  return runChecks<Exported>([exportsCurrent, glyphs], { ...context, markdown }, { target: path, files });
}
