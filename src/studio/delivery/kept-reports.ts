import { posix } from "node:path";
import { extensionOf, withExtension } from "../../core/paths.ts";
import type { Report } from "../../core/report.ts";
import type { Records } from "../../store/records.ts";
import type { FileEntry } from "./downloads.ts";
import { reportInMarkdown } from "./report-markdown.ts";
import type { StoredRevision } from "./stored-revision.ts";

const FOLDER = "reports";
const EXPORTED_FOLDER = "finish-reports";
const KEPT = 20;

/** Names sort by age. */
function nameOf({ endedAt, runId }: Report): string {
  return `${endedAt.replace(/[:.]/g, "-")}-${runId}`;
}

async function keptNames(records: Records): Promise<string[]> {
  return (await records.list(FOLDER)).filter((name) => extensionOf(name) === "json");
}

export async function keepReport(records: Records, report: Report): Promise<void> {
  const name = `${FOLDER}/${nameOf(report)}`;
  const markdown = reportInMarkdown(report, (record) => `../${record}`);
  await Promise.all([records.writeJson(`${name}.json`, report), records.write(`${name}.md`, markdown)]);
  for (const old of (await keptNames(records)).slice(0, -KEPT)) {
    await Promise.all([records.remove(old), records.remove(withExtension(old, "md"))]);
  }
}

/** Newest first. */
export async function keptReports(records: Records): Promise<Report[]> {
  const reports = await Promise.all((await keptNames(records)).map((name) => records.readJson<Report>(name)));
  return reports.filter((report) => report !== null).reverse();
}

/** What an export adds to an output that is a folder: the reports up to its revision, and the newest one's screenshots. */
export async function exportedReports(
  records: Records,
  { presented, revision, files }: StoredRevision,
): Promise<FileEntry[]> {
  const [folder] = presented.folders;
  if (!folder) return [];
  const reports = (await keptReports(records)).filter((report) => report.revision <= revision.number);
  const pictures = new Map<string, string>();
  for (const { record } of reports[0]?.screenshots ?? []) {
    if (await records.exists(record)) pictures.set(record, `screenshot-${pictures.size + 1}.${extensionOf(record)}`);
  }
  const inFolder = (name: string) => posix.join(folder.path, EXPORTED_FOLDER, name);
  const entries: FileEntry[] = reports.flatMap((report, age) => [
    { path: inFolder(`${nameOf(report)}.json`), content: `${JSON.stringify(report, null, 2)}\n` },
    {
      path: inFolder(`${nameOf(report)}.md`),
      content: reportInMarkdown(report, (record) => (age === 0 && pictures.get(record)) || null),
    },
  ]);
  for (const [record, name] of pictures)
    entries.push({ path: inFolder(name), location: await records.resolve(record) });
  return entries.filter(({ path }) => !files.has(path));
}
