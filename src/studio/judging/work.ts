import { messageOf, rethrowIfHalted } from "../../core/errors.ts";
import { isResearchNote, isTextKind, outputKindOf } from "../../core/output-kind.ts";
import { changesBetween, type Snapshot } from "../../core/snapshot.ts";
import { formatNumber, truncate } from "../../core/words.ts";
import { inThread } from "../../formats/in-thread.ts";
import { parsedFileAsText } from "../../formats/read.ts";
import { isUtf8Text } from "../../formats/text.ts";
import type { WorkPart } from "../../kinds/accounting.ts";
import { kindOf } from "../../kinds/index.ts";
import type { PlannedDeliverable } from "../../store/schema.ts";
import { loadSnapshot } from "../../store/snapshots.ts";
import type { Checked } from "../asks/proofs.ts";
import { storedFiles } from "../delivery/presentation.ts";
import type { Job } from "../jobs/job.ts";

/** Prose is read whole. Of data and code, this much tells what they are. */
const MAX_DATA_CHARACTERS = 40_000;
const MAX_FILES = 200;
const OFFICE_KINDS = ["docx", "xlsx", "pptx", "pdf"];

function cut(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${truncate(text, length)}\n[Cut here, after ${formatNumber(length)} of ${formatNumber(text.length)} characters.]`;
}

/** The work as its user meets it. Notes under research/ are the agents' account of it, and are left out. */
export async function partsOfWork(
  job: Job,
  files: Snapshot,
  paths: string[],
  deliverables: (PlannedDeliverable & Checked)[],
): Promise<WorkPart[]> {
  const stored = storedFiles(job.services.store, job.project.id, files);
  const shown = await Promise.all(deliverables.map((each) => kindOf(each.contract).show?.({ ...stored, ...each })));
  const ofKinds = shown.flatMap((each) => each?.parts ?? []);
  const covered = new Set([...shown.flatMap((each) => each?.covers ?? []), ...ofKinds.map(({ at }) => at.path)]);
  const others = paths.filter((path) => !covered.has(path) && !isResearchNote(path));
  const ofFiles: WorkPart[] = [];
  for (const path of others.slice(0, MAX_FILES)) {
    const text = files.file(path)?.builtFrom ? null : await textOf(path, () => stored.read(path), job.signal);
    if (text !== null) ofFiles.push({ label: path, at: { path, ...(!isOffice(path) && { line: 1 }) }, text });
  }
  const isProse = ({ label }: WorkPart) => outputKindOf(label) === "markdown";
  const once = new Map(ofKinds.map((part) => [JSON.stringify(part), part]));
  return job.redact([...ofFiles.filter(isProse), ...once.values(), ...ofFiles.filter((part) => !isProse(part))]);
}

const isOffice = (path: string) => OFFICE_KINDS.includes(outputKindOf(path) ?? "");

async function textOf(path: string, read: () => Promise<Buffer>, signal: AbortSignal): Promise<string | null> {
  const kind = outputKindOf(path);
  if (isOffice(path)) {
    return inThread("loadFile", [path, await read()], signal).then(
      (parsed) => cut(parsedFileAsText(parsed), MAX_DATA_CHARACTERS),
      (error) => {
        rethrowIfHalted(error, signal);
        return `[It cannot be read. ${messageOf(error)}]`;
      },
    );
  }
  if ((kind && !isTextKind(kind) && !path.endsWith(".svg")) || path.endsWith("package-lock.json")) return null;
  const bytes = await read();
  if (!isUtf8Text(bytes)) return null;
  return cut(bytes.toString(), kind === "markdown" || kind === "text" ? Infinity : MAX_DATA_CHARACTERS);
}

/** What code has counted, which a model would only guess at. */
export function measurementsOf(paths: string[], deliverables: Checked[]): WorkPart {
  const measured = deliverables
    .flatMap(({ checks }) => checks)
    .filter(({ basis, measured }) => basis === "fact" && measured)
    .map(({ target, claim, state, measured }) => `${target}: ${claim} (${state}): ${measured}`);
  const handedOver = truncate(paths.filter((path) => !isResearchNote(path)).join(", "), 3000);
  return { label: "Measured by code", at: {}, text: [`Files: ${handedOver}`, ...new Set(measured)].join("\n") };
}

/** How the text has changed since a revision began, for asks such as "make it shorter". */
export async function changesSince(job: Job, revision: number, files: Snapshot, work: WorkPart[]): Promise<WorkPart> {
  const { store } = job.services;
  const { baseSnapshot } = job.revisions.find(({ number }) => number === revision) ?? job.revision;
  const before = await loadSnapshot(store.db, job.project.id, baseSnapshot);
  const { createPatch } = await import("diff");
  const read = async (snapshot: Snapshot, path: string) =>
    snapshot.has(path) ? (await storedFiles(store, job.project.id, snapshot).read(path)).toString() : "";
  const lines: string[] = [];
  for (const { path, change } of changesBetween(before, files).slice(0, MAX_FILES)) {
    if (isResearchNote(path) || path.endsWith("package-lock.json")) continue;
    const texts = isTextKind(outputKindOf(path)) && ([await read(before, path), await read(files, path)] as const);
    const patch = texts && createPatch(path, ...texts, "before", "now", { context: 1, timeout: 2000 });
    lines.push(patch || `${path} was ${change}.`);
  }
  const text = cut(job.redact(lines.join("\n")) || "Nothing has changed.", MAX_DATA_CHARACTERS);
  return { label: "Changes since the follow-up was asked for, as a diff", at: { path: work[0]?.at.path }, text };
}
