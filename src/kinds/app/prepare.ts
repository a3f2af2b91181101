import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { HandoverError, joinAdvice, rethrowIfHalted } from "../../core/errors.ts";
import type { TraceEntry } from "../../core/trace.ts";
import type { CheckContext } from "../../evidence/check.ts";
import { addPackages } from "../../host/packages.ts";
import { Records } from "../../store/records.ts";
import { Workspace } from "../../store/workspace.ts";
import type { PrepareContext } from "../planning.ts";
import { appAt, mainApp } from "./apps.ts";
import { scaffold } from "./make/scaffold.ts";
import { writeScenarios } from "./review/write-scenarios.ts";
import { trialOf } from "./serve/trial.ts";
import type { AppContract } from "./spec/contract.ts";
import { buildApp } from "./toolchain/build.ts";
import { withCleanCopy } from "./toolchain/clean-copy.ts";
import { tailOf } from "./toolchain/steps.ts";

/** Builds the bare starter to try scenarios on. A machine that cannot build it is found out before the builder is paid. */
export async function prepareScenarios(context: PrepareContext<AppContract>): Promise<AppContract> {
  if (context.contract.scenarios === undefined) return context.contract;
  const folder = await mkdtemp(join(tmpdir(), "handover-starter-"));
  try {
    const workspace = new Workspace(join(folder, "files"));
    await scaffold(workspace, "react");
    // The starter's build is not the project's, so it stays out of the records, and out of the trace unless it fails.
    const trace = (entry: TraceEntry) => entry.failed && context.trace(entry);
    const tools = { ...context, workspace, records: new Records(join(folder, "records")), trace };
    const starter = await appAt("", await workspace.snapshot(), (path) => workspace.read(path));
    const built = await withCleanCopy(starter, tools, buildApp);
    if ("build" in built) return await writeScenarios(context, trialOf(built.build, tools).launch);
    const { problem, log } = built.setback;
    throw new HandoverError({
      code: "starter-failed",
      kind: "setup",
      problem: `The app starter could not be built. ${problem}\n${tailOf(log)}`.trim(),
      ...joinAdvice(built.setback),
    });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** `npm ci` refuses a lockfile that disagrees with package.json, which an agent may have edited by hand. */
export async function updateLockfile(context: CheckContext<AppContract>): Promise<void> {
  const { files, workspace, contract, signal } = context;
  const app = await mainApp(files, (path) => workspace.read(path), contract.entry);
  if (!app) return;
  // The build meets the same fault, and reports it.
  await addPackages(await workspace.resolve(app.folder), { packages: [] }, context).catch((error) =>
    rethrowIfHalted(error, signal),
  );
}
