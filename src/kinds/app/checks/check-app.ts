import type { CheckResult } from "../../../core/check.ts";
import { type CheckContext, hashesOf, runChecks } from "../../../evidence/check.ts";
import type { Command } from "../../../host/sandbox/command.ts";
import type { Folder } from "../../../store/folder.ts";
import { type App, hasServerFramework, mainApp, projectPathOf } from "../apps.ts";
import { trialOf } from "../serve/trial.ts";
import { type AppContract, DEFAULT_APP_ENTRY } from "../spec/contract.ts";
import { buildApp } from "../toolchain/build.ts";
import { type AppTools, type CleanCopy, withCleanCopy } from "../toolchain/clean-copy.ts";
import type { Build } from "../toolchain/records.ts";
import { hasTests, testApp } from "../toolchain/tests.ts";
import { checksOfApp, checksWithoutApp } from "./facts.ts";
import { checkRunning, notRunning } from "./running.ts";

const NOT_BUILT = "The app did not build, so there was nothing to open.";

type Terms = Pick<AppContract, "entry" | "scenarios"> & { target: string; trusted: boolean; needsTests: boolean };

/** An agent's app. Nothing is taken from earlier builds, so the answer is the same on any machine. */
export async function checkDelivered(context: CheckContext<AppContract>): Promise<CheckResult[]> {
  const { files, workspace, contract } = context;
  const { entry = DEFAULT_APP_ENTRY, scenarios } = contract;
  const app = await mainApp(files, (path) => workspace.read(path), entry);
  if (app)
    return checkApp(app, { entry, scenarios, target: app.folder || ".", trusted: false, needsTests: true }, context);

  const judged = { target: ".", files: hashesOf(files) };
  const notRun = "There is no app.";
  return [
    ...(await runChecks(checksWithoutApp(notRun), null, judged)),
    ...(await notRunning(notRun, { scenarios, judged, hasBackend: false, trusted: false }, context)),
  ];
}

export async function checkApp(
  app: App,
  terms: Terms,
  tools: AppTools & { workspace: Folder },
): Promise<CheckResult[]> {
  const { entry, scenarios, target, trusted, needsTests } = terms;
  const judged = {
    target,
    files: hashesOf(app.files).map((file) => ({ ...file, path: projectPathOf(app, file.path) })),
  };
  const { available: sandboxed } = await tools.host.sandbox.probe();

  return withCleanCopy(app, tools, async (copy) => {
    const built = await buildApp(copy, { trusted });
    const build = "build" in built ? built.build : null;
    const start = build ? await startCommandOf(copy, build) : undefined;
    const wanted = { scenarios, judged, trusted, hasBackend: Boolean(build?.api ?? start) };
    const running =
      build && (build.site !== null || start)
        ? await checkRunning(trialOf(build, tools, start), wanted, tools)
        : await notRunning(NOT_BUILT, wanted, tools);

    // Last, because tests are the app's own code and can change the copy.
    const wasRefused = "setback" in built && built.setback.cause === "not-approved";
    const tested = wasRefused ? { summary: "not run", setback: built.setback } : await testApp(copy, { trusted });
    const facts = { app, workspace: tools.workspace, trusted, sandboxed, entry, built, tested };
    const checks = checksOfApp({ testsRequired: needsTests || hasTests(app) });
    return [...(await runChecks(checks, facts, judged)), ...running];
  });
}

/** A back end that is not the starter's is started as its author would start it. */
async function startCommandOf(copy: CleanCopy, { api, site }: Build): Promise<Command | undefined> {
  if (api || !copy.app.scripts.start || !(site === null || hasServerFramework(copy.app))) return undefined;
  return { run: ["npm", "start"], folder: copy.root, attachments: await copy.dependencies() };
}
