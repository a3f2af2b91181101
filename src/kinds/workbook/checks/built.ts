import { withExtension } from "../../../core/paths.ts";
import type { FileHashes } from "../../../core/snapshot.ts";
import { defineCheck } from "../../../evidence/check.ts";
import { type Build, isStale } from "../builds.ts";

export const isBuilt = defineCheck<{ path: string; files: FileHashes; build: Build | undefined }>({
  id: "workbook.built",
  claim: "The workbook is a build of its Markdown as it stands",
  inspect({ path, files, build }) {
    const source = build?.source.path ?? withExtension(path, "md");
    const fix = `Call workbook.build with { "source": "${source}" }.`;
    const failure = (problem: string) => [{ at: { path }, problem, fix }];
    if (!files.has(path)) return failure(`There is no workbook at ${path}.`);
    if (!build) return failure(`${path} was not made by workbook.build, or has been changed since.`);
    if (isStale(build, files)) return failure(`${source} changed after ${path} was built.`);
    return { findings: [], measured: `built in revision ${build.revision}` };
  },
});
