import { z } from "zod";
import { messageOf } from "../../core/errors.ts";
import { isResearchNote, isTextKind, outputKindOf } from "../../core/output-kind.ts";
import type { Review } from "../../core/project.ts";
import type { FileHashes } from "../../core/snapshot.ts";
import { formatNumber, truncate } from "../../core/words.ts";
import { kinds } from "../../kinds/index.ts";
import type { Job } from "../jobs/job.ts";
import { READING_SYSTEM } from "./prompts.ts";

const DIGEST_CHARACTERS = 24_000;
const FILE_CHARACTERS = 6000;
const SUMMARY_WORDS = 119;

const ReadingSchema = z.object({
  verdict: z.enum(["pass", "pass-with-notes", "needs-work"]),
  summary: z.string(),
  strengths: z.array(z.string()).default([]),
  issues: z.array(z.string()).default([]),
  ambiguity: z.object({ question: z.string(), options: z.array(z.string()) }).nullish(),
});

export async function digestOf(
  paths: string[],
  read: (path: string) => Promise<string>,
  total = DIGEST_CHARACTERS,
): Promise<string> {
  const parts: string[] = [];
  let room = total;
  for (const [index, path] of paths.entries()) {
    if (room <= 0) {
      const rest = paths.slice(index);
      return [...parts, `[${rest.length} more files are not shown: ${truncate(rest.join(", "), 1500)}]`].join("\n\n");
    }
    const text = await read(path);
    const shown = text.slice(0, Math.min(FILE_CHARACTERS, room));
    const cut =
      shown.length < text.length
        ? `\n[Cut here, after ${formatNumber(shown.length)} of ${formatNumber(text.length)} characters.]`
        : "";
    parts.push(`<file path=${JSON.stringify(path)}>\n${shown}${cut}\n</file>`);
    room -= shown.length;
  }
  return parts.join("\n\n");
}

/** Work that grew from a starter is read by what was written for it, in the place that its first file had among the paths. */
async function withoutStarter(paths: string[], files: FileHashes, read: (path: string) => Promise<Buffer>) {
  const work = (await Promise.all(kinds.map((kind) => kind.ownFiles?.({ files, read })))).find(Boolean);
  if (!work) return paths;
  // A report that lies beside it is a deliverable of its own, and keeps its place.
  const own = work.own.filter((path) => paths.includes(path) && outputKindOf(path) !== "markdown");
  const isOfWork = (path: string) => own.includes(path) || work.untouched.includes(path);
  return [...new Set(paths.flatMap((path) => (isOfWork(path) ? own : path)))];
}

/** The general review. It changes no status, so its failure is only a line in the trace. `paths` lead with the deliverables. */
export async function readWork(job: Job, files: FileHashes, paths: string[]): Promise<Review | null> {
  const readable = paths.filter((path) => isTextKind(outputKindOf(path)) && !path.endsWith("package-lock.json"));
  if (!job.tools.settings.reading || readable.every(isResearchNote)) return null;
  const blobs = job.services.store.blobs(job.project.id);
  try {
    const room = Math.min(DIGEST_CHARACTERS, await job.models.window("strong"));
    const read = (path: string) => blobs.read(files.get(path) ?? "");
    const worthReading = await withoutStarter(readable, files, read);
    const digest = await digestOf(worthReading, async (path) => (await read(path)).toString(), room);
    const prompt = `## The brief\n${job.tools.brief}\n\n## The work\n${digest}`;
    const reply = job.redact(
      await job.models.structured({
        name: "reading",
        tier: "strong",
        system: READING_SYSTEM,
        prompt,
        schema: ReadingSchema,
      }),
    );
    const words = reply.summary.split(/\s+/);
    const summary = words.length > SUMMARY_WORDS ? `${words.slice(0, SUMMARY_WORDS).join(" ")}…` : reply.summary;
    job.trace({
      kind: "review",
      message: `The reviewer's reading: ${reply.verdict}. ${summary}`,
      detail: reply.issues.join("\n"),
    });
    const isChoice = reply.ambiguity?.question.trim() && new Set(reply.ambiguity.options).size >= 2;
    return { ...reply, summary, source: "model", ambiguity: isChoice ? (reply.ambiguity ?? null) : null };
  } catch (error) {
    job.signal.throwIfAborted();
    job.trace({ kind: "review", message: `There is no reading, which changes no status. ${messageOf(error)}` });
    return null;
  }
}
