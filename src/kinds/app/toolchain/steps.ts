import { join } from "node:path";
import { HandoverError, joinAdvice, type Problem, rethrowIfHalted } from "../../../core/errors.ts";
import { InstallError } from "../../../host/packages/npm.ts";
import type { Command, Outcome } from "../../../host/sandbox/command.ts";
import { Folder } from "../../../store/folder.ts";
import type { CleanCopy } from "./clean-copy.ts";

const TAIL_CHARACTERS = 3900;

/** One command of a build or a test run. `cwd` is relative to the app. */
export type Step = Pick<Command, "run" | "env" | "grants"> & { label: string; cwd?: string };

/** Why an app has no build or no test result, and whose move it is. */
export type Setback = Pick<Problem, "problem" | "fix" | "fixOnPage"> & {
  cause: "app" | "machine" | "not-approved" | "unsupported";
  log: string;
  at?: { path: string; line: number };
};

const PROGRAMS = {
  tsc: "typescript/bin/tsc",
  "vue-tsc": "vue-tsc/bin/vue-tsc.js",
  vite: "vite/bin/vite.js",
  vitest: "vitest/vitest.mjs",
  jest: "jest/bin/jest.js",
};

/** Starts a tool from the read-only dependencies by its path, so that no script or link in the app can stand in for it. */
export async function tool(copy: CleanCopy, name: keyof typeof PROGRAMS, ...args: string[]): Promise<Step["run"]> {
  const attachments = await copy.dependencies();
  const homes = await Promise.all(
    attachments.map(async ({ from, at }) => ((await new Folder(from).exists(PROGRAMS[name])) ? [at] : [])),
  );
  return ["node", join(homes.flat()[0] ?? "node_modules", PROGRAMS[name]), ...args];
}

export async function runStep(copy: CleanCopy, { cwd = "", ...step }: Step): Promise<Outcome> {
  const command = { ...step, folder: copy.root, cwd: join(copy.root, cwd), attachments: await copy.dependencies() };
  const outcome = await copy.tools.host.sandbox.run(command, copy.tools);
  return { ...outcome, output: outcome.output.replaceAll(`${copy.root}/`, "").replaceAll(copy.root, ".").trim() };
}

export function tailOf(log: string): string {
  return log.length <= TAIL_CHARACTERS ? log : `…${log.slice(-TAIL_CHARACTERS)}`;
}

/** For an error from installing dependencies or from asking to run a command. Any other is thrown again. */
export function setbackOf(error: unknown, signal: AbortSignal): Setback {
  rethrowIfHalted(error, signal);
  if (!(error instanceof HandoverError)) throw error;
  const { code, kind, problem } = error;
  const log = error instanceof InstallError ? error.log : "";
  if (code === "not-approved") return { cause: "not-approved", problem, ...joinAdvice(error), log };
  if (code === "not-from-registry") return { cause: "unsupported", problem, ...joinAdvice(error), log };
  return { cause: kind === "setup" ? "machine" : "app", problem, ...joinAdvice(error), log };
}
