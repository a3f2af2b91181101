import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { HandoverError } from "../../../core/errors.ts";
import { withExtension } from "../../../core/paths.ts";
import { ownInThread } from "../../in-thread.ts";
import { checkFonts, timeless } from "../pdf.ts";
import { type Job, setInTemplate } from "./set.ts";

// A thread finds its work among the exports of the file that starts it.
export { setInTemplate };

/** LibreOffice, as the host lends it. */
export type Printer = { toPdf(file: string, signal: AbortSignal, options: { tagged: boolean }): Promise<Uint8Array> };

/** A DOCX in the user's template or, `toPrint`, the PDF that LibreOffice makes of it. */
export async function writeInTemplate(
  job: Job,
  { office, signal }: { office?: Printer; signal?: AbortSignal },
  notes: string[],
) {
  const set = await ownInThread(import.meta.url, setInTemplate, [job], signal);
  notes.push(...set.notes);
  if (!job.toPrint) return set;
  await checkFonts({ ...job.manuscript, design: { ...job.manuscript.design, fonts: set.fonts } }, job.name, notes);
  const folder = await mkdtemp(join(tmpdir(), "handover-print-"));
  try {
    const file = join(folder, withExtension(job.name, "docx"));
    await writeFile(file, set.bytes);
    if (!office) throw new Error("A PDF in a Word template needs the request's `office`.");
    const pdf = await office.toPdf(file, signal ?? new AbortController().signal, { tagged: true });
    return { ...set, bytes: timeless(pdf) };
  } catch (error) {
    throw error instanceof HandoverError && error.code === "no-office" ? withoutOffice(error, job) : error;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function withoutOffice({ code, kind, problem, fix, fixOnPage }: HandoverError, { template }: Job): HandoverError {
  const orElse = " Or export it as DOCX, and save that as a PDF in Word.";
  return new HandoverError({
    code,
    kind,
    problem: `A PDF in the template ${template.name} is printed by LibreOffice. ${problem}`,
    fix: fix + orElse,
    fixOnPage: fixOnPage && fixOnPage + orElse,
  });
}
