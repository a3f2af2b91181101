import { relative, sep } from "node:path";
import { z } from "zod";
import type { Folder } from "../../../store/folder.ts";

export type TestReport = {
  passed: number;
  skipped: number;
  /** A file that does not load is a failure without a name. */
  failures: { path: string; name: string | null; message: string }[];
  /** The files that ran, or null when the runner does not tell. */
  files: string[] | null;
};

/** Vitest and Jest write the same format. */
const JsonReportSchema = z.object({
  testResults: z.array(
    z.object({
      name: z.string(),
      status: z.string(),
      message: z.string().optional(),
      assertionResults: z.array(
        z.object({ fullName: z.string(), status: z.string(), failureMessages: z.array(z.string()).nullish() }),
      ),
    }),
  ),
});

export async function readJsonReport(folder: Folder, path: string): Promise<TestReport | null> {
  const report = await folder
    .readText(path)
    .then((text) => JsonReportSchema.parse(JSON.parse(text)))
    .catch(() => null);
  if (!report) return null;
  const files = report.testResults.map((file) => ({
    ...file,
    path: relative(folder.root, file.name).replaceAll(sep, "/"),
  }));
  const statuses = files.flatMap((file) => file.assertionResults.map(({ status }) => status));
  const failures = files.flatMap(({ path, status, message = "", assertionResults }): TestReport["failures"] => {
    const failed = assertionResults.filter((test) => test.status === "failed");
    if (failed.length === 0) return status === "failed" ? [{ path, name: null, message }] : [];
    return failed.map((test) => ({ path, name: test.fullName.trim(), message: test.failureMessages?.[0] ?? "" }));
  });
  return {
    passed: statuses.filter((status) => status === "passed").length,
    skipped: statuses.filter((status) => status !== "passed" && status !== "failed").length,
    failures,
    files: files.map(({ path }) => path),
  };
}

/** The count in the summary of Node's own runner, Mocha, Jest and their like. Failures show in the exit code. */
export function readPrintedReport(output: string): TestReport {
  const summary = [...output.matchAll(/^[#ℹ] pass\s+(\d+)|(\d+) (?:tests? )?pass(?:ing|ed)\b/gm)].at(-1);
  return { passed: Number(summary?.[1] ?? summary?.[2] ?? 0), skipped: 0, failures: [], files: null };
}
