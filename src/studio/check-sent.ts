import { createWriteStream } from "node:fs";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import type { CheckResult } from "../core/check.ts";
import { HandoverError } from "../core/errors.ts";
import { CHECKABLE_EXTENSIONS, type FileVerdict, WORKBOOK_EXTENSIONS } from "../core/file-check.ts";
import { extensionOf } from "../core/paths.ts";
import type { Settings } from "../core/settings.ts";
import { verdictOf } from "../evidence/verdict.ts";
import { namesClash, safeName } from "../store/file-names.ts";
import type { FigureOptions } from "./check-figures.ts";
import { checkTarget } from "./check-target.ts";
import { limited } from "./uploads.ts";

const PICTURES_CHECK = "document.broken-image";

export type Keep = (role: "file" | "source", name: string, content: AsyncIterable<Uint8Array>) => Promise<void>;
export type SentOptions = Omit<FigureOptions, "sources"> & { brief?: string };

/** Checks files that were sent to a server. They are on its disk only until the answer is ready. */
export async function checkSent(
  receive: (keep: Keep) => Promise<SentOptions>,
  caller: { settings: Settings; signal: AbortSignal },
): Promise<FileVerdict> {
  const folder = await mkdtemp(join(tmpdir(), "handover-sent-"));
  const kept = { file: [] as string[], source: [] as string[] };
  try {
    const options = await receive(async (role, given, content) => {
      const path = join(folder, role, safeName(given));
      refuse(role, basename(path), kept[role]);
      await mkdir(dirname(path), { recursive: true });
      await pipeline(limited(content, basename(path)), createWriteStream(path));
      kept[role].push(path);
    });
    const [file] = kept.file;
    if (!file) throw badForm("The request holds no file to check.");
    const approve = async () => false;
    const verdict = await checkTarget(file, { ...options, ...caller, sources: kept.source, approve });
    const sent = { ...verdict, ...verdictOf(verdict.checks.map(withoutNeighbours)) };
    return JSON.parse(JSON.stringify(sent, (_, value) => (typeof value === "string" ? unlocated(value) : value)));
  } catch (error) {
    if (!(error instanceof HandoverError)) throw error;
    throw new HandoverError({ ...error, problem: unlocated(error.problem), fix: unlocated(error.fix) });
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }

  function unlocated(text: string): string {
    return text.replaceAll(join(folder, "file") + sep, "").replaceAll(join(folder, "source") + sep, "");
  }
}

function refuse(role: "file" | "source", name: string, earlier: string[]): void {
  if (role === "file" && earlier.length > 0) throw badForm("The request holds more than one file to check.");
  if (role === "file" && ![...CHECKABLE_EXTENSIONS, ...WORKBOOK_EXTENSIONS].includes(extensionOf(name))) {
    throw new HandoverError({
      code: "unknown-target",
      problem: `${name} is not a Word file, a deck, a workbook, a PDF or Markdown.`,
      fix: "Check a .docx, .pptx, .xlsx, .pdf or .md file. A CSV file can be one of its sources.",
    });
  }
  if (earlier.some((path) => namesClash(basename(path), name))) {
    const problem = `Two sources are named ${name}.`;
    throw new HandoverError({
      code: "invalid-input",
      problem,
      fix: "Rename one, so that their places can be told apart.",
    });
  }
}

export function badForm(problem: string): HandoverError {
  const fix = "Send a multipart form: curl -F file=@report.docx -F sources=@sales.xlsx …";
  return new HandoverError({ code: "invalid-input", problem, fix });
}

/** The pictures beside a Markdown file did not come with it, and the server's own files are not the sender's to ask about. */
function withoutNeighbours(check: CheckResult): CheckResult {
  if (check.id !== PICTURES_CHECK) return check;
  const reason = "Its pictures were not sent with it.";
  return { ...check, state: "not-run", reason, required: false, findings: [], measured: undefined };
}
