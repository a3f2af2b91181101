import { withExtension } from "../../../core/paths.ts";
import type { FileHashes } from "../../../core/snapshot.ts";
import { defineCheck } from "../../../evidence/check.ts";
import type { Records } from "../../../store/records.ts";
import { type Build, isStale, refusalOf } from "../builds.ts";

export const isBuilt = defineCheck<{ path: string; files: FileHashes; records: Records; build: Build | undefined }>({
  id: "workbook.built",
  claim: "The workbook is a build of its Markdown as it stands",
  async inspect({ path, files, records, build }) {
    const source = build?.source.path ?? withExtension(path, "md");
    const fix = `Call workbook.build with { "source": "${source}" }.`;
    const failure = (problem: string) => [{ at: { path }, problem, fix }];
    if (build && !isStale(build, files)) return { findings: [], measured: `built in revision ${build.revision}` };
    const refusal = await refusalOf(source, files, records);
    if (refusal) return [{ at: { path: source }, ...refusal }];
    if (!files.has(path)) return failure(`There is no workbook at ${path}.`);
    if (!build) return failure(`${path} was not made by workbook.build, or has been changed since.`);
    return failure(`${source} changed after ${path} was built.`);
  },
});
