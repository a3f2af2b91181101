import { listOf, plural } from "../../../core/words.ts";
import { type Check, defineCheck } from "../../../evidence/check.ts";
import type { Folder } from "../../../store/folder.ts";
import { type App, projectPathOf } from "../apps.ts";
import { ROOT_COMPONENT } from "../starters.ts";
import { type BuildResult, NO_APP } from "../toolchain/build.ts";
import { findInSource } from "../toolchain/find-text.ts";
import type { TestResult } from "../toolchain/tests.ts";
import { inspectionOf } from "./inspection.ts";

type AppFacts = {
  app: App;
  workspace: Folder;
  /** The user's own work, brought to `handover check`. */
  trusted: boolean;
  sandboxed: boolean;
  /** The end of a path that the build must produce, if any. */
  entry: string | undefined;
  built: BuildResult;
  tested: TestResult;
};

/** Words from the welcome pages of Handover's starters, and of Vite's, Create React App's and Next's. */
const WELCOME =
  /This starter is waiting for its app|Edit <code>src\/App\.\w+<\/code> and save to|Get started by editing|To get started, edit the page\./;

/** Only these count: a page that nothing shows any more can be left lying in a folder. */
const FIRST_PAGE = /(^|\/)(App|page|index|main)\.\w+$/;

const builds = defineCheck<AppFacts>({
  id: "app.build",
  claim: "The final files type-check and build",
  inspect({ app, built, entry, trusted, sandboxed }) {
    if ("setback" in built) return inspectionOf(built.setback, trusted);
    const { files, site } = built.build;
    const paths = files.map((path) => projectPathOf(app, path));
    const measured = `${built.command}: ${plural(files.length, "file")}${sandboxed ? "" : ", outside a sandbox"}`;
    const hasEntry = entry
      ? paths.some((path) => `/${path}`.endsWith(`/${entry}`))
      : site !== null || app.scripts.start;
    if (hasEntry) return { findings: [], measured };
    const pages = listOf(paths.filter((path) => path.endsWith(".html")).slice(0, 5));
    const problem = `The build did not produce ${entry ?? "an index.html"}. It made ${pages || "no page"}.`;
    const fix = trusted
      ? "Correct the build, or the contract's `entry`."
      : "Set build.outDir in vite.config.ts so that it does.";
    return { findings: [{ problem, fix }], measured };
  },
});

const isNotStarter = defineCheck<AppFacts>({
  id: "app.not-starter",
  claim: "The app is more than its starter",
  async inspect({ app, workspace, trusted }) {
    const pages = [...app.files.keys()].filter((path) => FIRST_PAGE.test(path)).map((path) => projectPathOf(app, path));
    return (await findInSource(workspace, pages, WELCOME)).map((at) => ({
      at,
      problem: `${at.path} still shows the starter's welcome page, so the app was not built here.`,
      fix: trusted ? "Replace the welcome page with the app." : `Write the app, beginning with ${ROOT_COMPONENT}.`,
    }));
  },
});

export const testsPass = defineCheck<AppFacts>({
  id: "app.tests",
  claim: "At least one test ran, and all passed",
  inspect: ({ tested: { summary, setback }, trusted }) => ({
    measured: summary,
    ...(setback ? inspectionOf(setback, trusted) : { findings: [] }),
  }),
});

export function checksOfApp({ testsRequired }: { testsRequired: boolean }): Check<AppFacts>[] {
  return [builds, isNotStarter, { ...testsPass, required: testsRequired }];
}

/** The same list where nothing was made: the build fails, and the others have nothing to judge. */
export function checksWithoutApp(notRun: string): Check<null>[] {
  return [builds, isNotStarter, testsPass].map(({ id, claim }) => ({
    id,
    claim: String(claim),
    inspect: () => (id === builds.id ? [NO_APP] : { notRun }),
  }));
}
