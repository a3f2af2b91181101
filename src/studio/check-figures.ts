import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { FileHash } from "../core/check.ts";
import { HandoverError } from "../core/errors.ts";
import type { FileVerdict } from "../core/file-check.ts";
import type { RunOptions } from "../core/requests.ts";
import { type CheckTools, runChecks } from "../evidence/check.ts";
import { figuresFound } from "../evidence/file-figures/check.ts";
import { listOfFigures } from "../evidence/file-figures/list.ts";
import { type Placed, placeFigures } from "../evidence/file-figures/place.ts";
import { FigureSearch } from "../evidence/file-figures/search.ts";
import { type NamedFile, readSource, soughtOf, textOf } from "../evidence/file-figures/sources.ts";
import { writtenFigures } from "../evidence/file-figures/written.ts";
import { inThread } from "../formats/in-thread.ts";
import { FILE_LIMITS, refuseOverBytes } from "../formats/limits.ts";
import { SourceStore } from "../sources/source-store.ts";
import { sha256OfFile } from "../store/hash.ts";
import { loneMeter } from "./lone-meter.ts";

/** `sources` are paths. `read` has a model place, derive and judge the figures, within the budget. */
export type FigureOptions = Pick<RunOptions, "budget" | "budgetTokens"> & { sources?: string[]; read?: boolean };

/** Looks for each figure of a file in the sources. Every file is read first, so that a bad one is an error. */
export async function checkFigures(
  target: string,
  options: FigureOptions,
  tools: CheckTools,
): Promise<Omit<FileVerdict, "accepted">> {
  const { signal, brief } = tools;
  const file = await namedFile(basename(target), target, FILE_LIMITS.documentBytes);
  const sources = await sourceFiles(options.sources ?? [], file);
  const work = await inThread("portionsOf", [file.name, await readFile(target)], signal);
  const written = writtenFigures(work.portions);
  const read = [];
  for (const source of sources) read.push(await readSource(source, written.map(soughtOf), tools));
  const search = new FigureSearch(read.map(({ text }) => text));
  const placed = await placeFigures(written, search, {
    brief: textOf("Your words", [{ locator: "", text: brief }]),
    pause: () => setImmediate(undefined, { signal }),
  });
  const judged = { target: file.name, files: [file, ...sources].map(hashOf) };
  const reading = options.read ? await readByModel(placed, search, options, tools) : undefined;
  const figures = listOfFigures(placed, reading?.readings);
  const subject = { path: file.name, target, figures, failure: reading?.failure ?? "" };
  const checks = await runChecks<typeof subject>([figuresFound, ...(reading?.checks ?? [])], subject, judged);
  return { checks, figures, notes: [work, ...read].flatMap(({ notes }) => notes), spend: reading?.spend };
}

async function readByModel(placed: Placed[], { texts }: FigureSearch, options: FigureOptions, tools: CheckTools) {
  const [{ createGateway }, { readFigures }, { READING_CHECKS }] = await Promise.all([
    import("../model/gateway.ts"),
    import("../review/file/index.ts"),
    import("../review/file/checks.ts"),
  ]);
  const { settings, signal, trace, records } = tools;
  const { budget: usd = settings.limits.usd, budgetTokens: tokens = settings.limits.tokens } = options;
  const meter = loneMeter({ usd, tokens });
  const models = createGateway(settings).bind({ meter, signal, trace });
  const reading = await readFigures(placed, texts, { models, signal, records, sources: new SourceStore(records) });
  return { ...reading, checks: READING_CHECKS, spend: meter.spend() };
}

const hashOf = ({ name, sha256 }: NamedFile): FileHash => ({ path: name, sha256 });

/** A file that is named twice is read once. Two of one name are told apart by their paths. */
async function sourceFiles(paths: string[], target: NamedFile): Promise<NamedFile[]> {
  const files = new Map<string, NamedFile>();
  for (const path of paths) {
    const isTwin = paths.some((other) => other !== path && basename(other) === basename(path));
    const file = await namedFile(isTwin ? path : basename(path), path, FILE_LIMITS.bytes);
    files.set(file.sha256, files.get(file.sha256) ?? file);
  }
  const itself = files.get(target.sha256);
  if (!itself) return [...files.values()];
  throw new HandoverError({
    code: "source-is-target",
    problem: `The source ${itself.name} is the file that is being checked, so every figure would be found.`,
    fix: "Leave it out of the sources.",
  });
}

async function namedFile(name: string, path: string, limit: number): Promise<NamedFile> {
  const entry = await stat(path).catch(() => null);
  if (!entry?.isFile()) {
    const fix = "Check the path, and name a file, not a folder.";
    throw new HandoverError({ code: "no-such-file", kind: "not-found", problem: `There is no file at ${path}.`, fix });
  }
  refuseOverBytes(path, entry.size, limit);
  const sha256 = await sha256OfFile(path).catch((cause) => {
    const problem = `You may not read ${path}.`;
    throw new HandoverError({ code: "unreadable-file", problem, fix: "Change its permissions, or use a copy.", cause });
  });
  return { name, location: path, sha256 };
}
