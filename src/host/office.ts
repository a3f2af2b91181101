import { access, constants, copyFile, mkdtemp, readdir, readFile, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, delimiter, dirname, extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import pLimit from "p-limit";
import { HandoverError, type Problem } from "../core/errors.ts";
import type { Settings } from "../core/settings.ts";
import { listOf } from "../core/words.ts";
import type { Availability } from "./availability.ts";

/** LibreOffice, which shows what an Office file looks like. */
export type Office = {
  probe(): Promise<Availability>;
  /** The PDF of a document or deck on disk, hidden slides included. Throws a "setup" error without LibreOffice. */
  toPdf(file: string, signal: AbortSignal, options?: { tagged?: boolean }): Promise<Buffer>;
};

const PARTS = {
  "libreoffice-impress": "libsdlo.so",
  "libreoffice-math": "libsmlo.so",
  "libreoffice-writer": "libswlo.so",
};
const JOBS_AT_ONCE = 2;
const TIME_LIMIT_SECONDS = 180;
const PASSED_ON =
  /^(PATH|HOME|LANG|LC_ALL|TZ|FONTCONFIG_(FILE|PATH)|SystemRoot|TEMP|TMP|USERPROFILE|(LOCAL)?APPDATA)$/i;
const WITH_HIDDEN_SLIDES = 'pdf:impress_pdf_Export:{"ExportHiddenSlides":{"type":"boolean","value":"true"}}';
const TAGGED_TEXT = 'pdf:writer_pdf_Export:{"UseTaggedPDF":{"type":"boolean","value":"true"}}';

// LibreOffice forks, and outlives a parent that is killed outright. This keeper ends the whole tree as soon as its
// standard input closes, which the system does however the parent ends. It listens for signals before it starts the
// program, since a stop in between would end the keeper alone.
const KEEPER = `
const { spawn, spawnSync } = require("node:child_process");
const windows = process.platform === "win32";
const end = () => windows ? spawnSync("taskkill", ["/T", "/F", "/PID", child.pid]) : process.kill(-child.pid, "SIGKILL");
for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, end);
const child = spawn(process.argv[1], process.argv.slice(2), { detached: !windows, stdio: ["ignore", 1, 2] });
child.on("exit", (code) => process.exit(code ?? 1));
process.stdin.on("close", end).resume();
`;

export function createOffice(settings: Pick<Settings, "sofficePath">): Office {
  const limit = pLimit(JOBS_AT_ONCE);
  return {
    async probe() {
      const program = await locate(settings.sofficePath);
      return program ? { available: true, detail: program } : { available: false, ...missing(settings.sofficePath) };
    },
    async toPdf(file, signal, { tagged = false } = {}) {
      const program = await locate(settings.sofficePath);
      if (!program) throw new HandoverError({ code: "no-office", kind: "setup", ...missing(settings.sofficePath) });
      return limit(() => convert(program, file, tagged, signal));
    },
  };
}

/** Linux packs LibreOffice in parts. Without Math, a PDF that is made from Word has gaps for its equations. */
export async function missingOfficeParts(program: string): Promise<Omit<Problem, "code"> | undefined> {
  const files = await readdir(dirname(await realpath(program)));
  const lacking = Object.entries(PARTS).flatMap(([name, library]) => (files.includes(library) ? [] : [name]));
  // Elsewhere, and behind a wrapper, the libraries are not beside the program.
  if (lacking.length === 0 || !files.includes("soffice.bin") || !files.some((name) => name.endsWith(".so")))
    return undefined;
  return {
    problem: `LibreOffice lacks ${listOf(lacking)}.`,
    fix: `Install ${lacking.length > 1 ? "them" : "it"}: apt install ${lacking.join(" ")}`,
  };
}

async function locate(chosen: string | undefined): Promise<string | null> {
  for (const place of chosen ? [chosen] : usualPlaces()) {
    const runnable = await access(place, constants.X_OK).then(
      () => true,
      () => false,
    );
    if (runnable) return place;
  }
  return null;
}

function usualPlaces(): string[] {
  const { PATH = "", ProgramFiles = "C:\\Program Files" } = process.env;
  const folders = PATH.split(delimiter).filter(Boolean);
  if (process.platform === "win32") {
    return [join(ProgramFiles, "LibreOffice", "program"), ...folders].map((folder) => join(folder, "soffice.com"));
  }
  return [
    ...folders.flatMap((folder) => [join(folder, "soffice"), join(folder, "libreoffice")]),
    "/Applications/LibreOffice.app/Contents/MacOS/soffice",
    "/usr/lib/libreoffice/program/soffice",
    "/opt/libreoffice/program/soffice",
  ];
}

function missing(chosen: string | undefined): Omit<Problem, "code"> {
  if (chosen) {
    return {
      problem: `LibreOffice is not at ${chosen}.`,
      fix: "Point HANDOVER_SOFFICE at the soffice program, or unset it.",
      fixOnPage: "In Settings, give the soffice program under “LibreOffice”, or leave that empty.",
    };
  }
  const commands: Partial<Record<NodeJS.Platform, string>> = {
    darwin: "brew install --cask libreoffice",
    win32: "winget install TheDocumentFoundation.LibreOffice",
  };
  const command = commands[process.platform] ?? "apt install libreoffice-impress libreoffice-math libreoffice-writer";
  return {
    problem: "LibreOffice is not installed.",
    fix: `Install it (${command}), or set HANDOVER_SOFFICE.`,
    fixOnPage: `Install it (${command}), or give its path under “LibreOffice” in Settings.`,
  };
}

async function convert(program: string, file: string, tagged: boolean, signal: AbortSignal): Promise<Buffer> {
  signal.throwIfAborted();
  const { execa } = await import("execa");
  const job = await mkdtemp(join(tmpdir(), "handover-office-"));
  try {
    const extension = extname(file).toLowerCase();
    const input = join(job, `input${extension}`);
    await copyFile(file, input);
    // Two jobs that share a profile hand their work to one process, and one of them is lost.
    const profile = `-env:UserInstallation=${pathToFileURL(join(job, "profile"))}`;
    const filter = /^\.p[op]t/.test(extension) ? WITH_HIDDEN_SLIDES : tagged ? TAGGED_TEXT : "pdf";
    const options = [profile, "--headless", "--norestore", "--convert-to", filter, "--outdir", job, input];
    const { timedOut, all } = await execa(process.execPath, ["-e", KEEPER, "--", program, ...options], {
      cwd: job,
      env: Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name))),
      extendEnv: false,
      cancelSignal: signal,
      timeout: TIME_LIMIT_SECONDS * 1000,
      reject: false,
      all: true,
    });
    signal.throwIfAborted();
    if (timedOut) throw notRendered(file, `It was stopped after ${TIME_LIMIT_SECONDS} seconds.`);
    return await readFile(join(job, "input.pdf")).catch(() => {
      throw notRendered(file, all.trim().split("\n").at(-1) ?? "");
    });
  } finally {
    await rm(job, { recursive: true, force: true, maxRetries: 3 });
  }
}

function notRendered(file: string, reason: string): HandoverError {
  return new HandoverError({
    code: "not-rendered",
    problem: `LibreOffice could not render ${basename(file)}. ${reason}`.trim(),
    fix: "Check that the file opens, and that LibreOffice has its Impress and Writer parts installed.",
  });
}
