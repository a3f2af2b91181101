import type { ReportContext, ReportPart } from "../../delivering.ts";
import { type App, mainApp, outputKindOf, projectPathOf } from "../apps.ts";
import type { AppContract } from "../spec/contract.ts";
import { README, stepInto, stepsInReadme } from "../spec/run-steps.ts";
import { buildOf, type CommandRecord, latestRun } from "../toolchain/records.ts";

type AppRecord = Pick<App, "folder" | "key" | "scripts" | "dependencies"> & {
  readme: string | null;
  tests: CommandRecord | null;
  /** How the live preview crashed, if it did so during this run. */
  previewCrash: string | null;
};

export async function gatherReport(context: ReportContext<AppContract>): Promise<ReportPart | null> {
  const { contract, files, read, records, previews, projectId } = context;
  const app = await mainApp(files, read, contract?.entry);
  if (!app || !(contract || outputKindOf(app))) return null;
  // It is waited for, so that a crash at its start is in the report.
  if (context.mayStartPreview && app.scripts.dev && (await buildOf(app, records)))
    await previews.start(projectId, { wait: context.signal });
  const readme = [...app.files.keys()].find((path) => README.test(path));
  return reportPartOf({
    ...app,
    readme: readme ? new TextDecoder().decode(await read(projectPathOf(app, readme))) : null,
    tests: await latestRun("tests", records),
    previewCrash: await previews.crashSince(projectId, context.startedAt),
  });
}

export function reportPartOf(app: AppRecord): ReportPart {
  const steps = stepsInReadme(app.readme ?? "", { needsInstall: app.dependencies.size > 0 });
  return {
    runIt: steps ? [...stepInto(app.folder), ...steps] : [],
    tested: app.tests && testedOf(app.tests),
    missing: missingFrom(app, steps),
  };
}

function testedOf({ command, exitCode, passed, at, milliseconds }: CommandRecord): ReportPart["tested"] {
  return { command, exitCode, passed, at, milliseconds };
}

function missingFrom({ readme, scripts, tests, key, previewCrash }: AppRecord, steps: string[] | null): string[] {
  return [
    readme === null ? "The app has no README." : !steps && "The README gives no command that starts the app.",
    !scripts.test && 'The app\'s package.json has no "test" script.',
    !tests && "The tests were never run.",
    tests && tests.key !== key && "The tests were not run on the final files.",
    tests?.key === key && !tests.passed && "The tests did not pass.",
    previewCrash && `The live preview crashed. ${previewCrash}`,
  ].filter((line) => typeof line === "string");
}
