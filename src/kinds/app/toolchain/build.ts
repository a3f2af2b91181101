import { stat } from "node:fs/promises";
import pLimit from "p-limit";
import { fileNameOf, folderOf, isInside } from "../../../core/paths.ts";
import { plural } from "../../../core/words.ts";
import type { Outcome } from "../../../host/sandbox/command.ts";
import { projectPathOf } from "../apps.ts";
import type { CleanCopy } from "./clean-copy.ts";
import { findInSource } from "./find-text.ts";
import { API_BUNDLE, recipeFor } from "./recipe.ts";
import { type Build, buildFolder, recordRun } from "./records.ts";
import { runStep, type Setback, type Step, setbackOf, tailOf } from "./steps.ts";

const MAX_BUILD_BYTES = 200 * 1024 ** 2;
const TYPE_ERROR = /^(.+?)\((\d+),\d+\): (error TS\d+: .*)$/gm;
const NO_CHECK = /\/\/\s*@ts-nocheck/i;
const OFFLINE = /\b(EAI_AGAIN|ENOTFOUND|ENETUNREACH)\b/;

export const NO_APP = {
  problem: "There is no app to build: the project has no package.json with Vite and an index.html.",
  fix: "Call app_scaffold, then write the app in apps/web/src/App.tsx.",
};

export type BuildResult = { build: Build; command: string } | { setback: Setback };

type Progress = { labels: string[]; log: string[]; exitCode: number | null };

/** Type-checks and builds, keeps the result in the records, and traces the log. See `recipeFor` for `trusted`. */
export async function buildApp(copy: CleanCopy, { trusted = false } = {}): Promise<BuildResult> {
  const { records, trace, signal } = copy.tools;
  const startedAt = performance.now();
  const progress: Progress = { labels: [], log: [], exitCode: null };
  const result = await attempt(copy, trusted, progress).catch((error) => setbackOf(error, signal));

  const failed = "cause" in result;
  const command = progress.labels.join(" && ") || "npm install";
  const log = progress.log.join("\n\n") || (failed ? result.log : "");
  const milliseconds = Math.round(performance.now() - startedAt);
  const { exitCode } = progress;
  await recordRun("build", records, { command, exitCode, passed: !failed, milliseconds, log, key: copy.app.key });
  const message = failed ? result.problem : `Built the app in ${(milliseconds / 1000).toFixed(1)} s`;
  trace({ kind: "build", message, detail: tailOf(log), failed });
  return failed ? { setback: result } : { build: result, command };
}

async function attempt(copy: CleanCopy, trusted: boolean, progress: Progress): Promise<Build | Setback> {
  await copy.dependencies();
  const steps = await recipeFor(copy, { trusted });
  if (!steps) return { ...NO_APP, cause: "app", log: "" };
  const [unchecked] = trusted ? [] : await findInSource(copy, copy.sources, NO_CHECK);
  if (unchecked) {
    const at = { ...unchecked, path: projectPathOf(copy.app, unchecked.path) };
    const problem = `${at.path} turns the type check off with @ts-nocheck.`;
    return { cause: "app", at, problem, fix: "Remove the comment, and correct the errors that it hid.", log: "" };
  }
  for (const step of steps) {
    const outcome = await runStep(copy, step);
    progress.labels.push(step.label);
    progress.log.push(`$ ${step.label}\n${outcome.output}`.trim());
    progress.exitCode = outcome.exitCode;
    if (outcome.exitCode !== 0) return setbackAt(step, outcome, copy, trusted);
  }
  return keep(copy);
}

function setbackAt({ label }: Step, outcome: Outcome, { app }: CleanCopy, trusted: boolean): Setback {
  const { ending, exceeded, output: log } = outcome;
  const problem = `The build failed: \`${label}\` ${ending}.`;
  if (exceeded) {
    return { cause: "machine", problem, fix: "Run again when the machine is less busy. The files are kept.", log };
  }
  if (trusted && OFFLINE.test(log)) {
    const fix = "Keep what it fetches, such as fonts, in the app's folder, or check the running app by its URL.";
    return { cause: "unsupported", problem: `\`${label}\` needs the network, and builds have none.`, fix, log };
  }
  const errors = [...log.matchAll(TYPE_ERROR)];
  const [, path, line, message] = errors[0] ?? [];
  if (!path) return { cause: "app", problem, fix: "Correct the error in the log.", log };
  return {
    cause: "app",
    at: { path: projectPathOf(app, path), line: Number(line) },
    problem: `The build failed with ${plural(errors.length, "type error")}. ${path}:${line}: ${message}`,
    fix: "Correct every error in the log.",
    log,
  };
}

/** Only what the commands made counts as built. */
async function keep(copy: CleanCopy): Promise<Build | Setback> {
  const made = (await copy.list()).filter((path) => !copy.sources.has(path) && !/(^|\/)\.(?!well-known)/.test(path));
  const pages = made.filter((path) => fileNameOf(path) === "index.html").sort((a, b) => a.length - b.length);
  const site = pages[0] === undefined ? null : folderOf(pages[0]);
  const api = made.includes(API_BUNDLE) ? API_BUNDLE : null;
  const files = made.filter((path) => (site !== null && isInside(path, site)) || /(^|\/)dist\//.test(path));

  const sizes = await pLimit(16).map(files, async (path) => (await stat(await copy.resolve(path))).size);
  if (sizes.reduce((sum, size) => sum + size, 0) > MAX_BUILD_BYTES) {
    const problem = `The build is larger than ${MAX_BUILD_BYTES / 1024 ** 2} MB.`;
    return { cause: "app", problem, fix: "Leave large files out of the app.", log: "" };
  }

  const { app, tools } = copy;
  const folder = buildFolder(app.key);
  await pLimit(16).map(files, async (path) => tools.records.write(`${folder}/${path}`, await copy.read(path)));
  const build = { key: app.key, files, site, api };
  // Written last, so that a build is never found half kept.
  await tools.records.writeJson(`${folder}.json`, build);
  return build;
}
