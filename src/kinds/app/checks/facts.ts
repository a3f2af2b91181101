import type { Finding } from "../../../core/check.ts";
import { listOf, plural } from "../../../core/words.ts";
import { type Check, defineCheck } from "../../../evidence/check.ts";
import type { Folder } from "../../../store/folder.ts";
import { type App, projectPathOf } from "../apps.ts";
import { ROOT_COMPONENT } from "../starters.ts";
import { type BuildResult, NO_APP } from "../toolchain/build.ts";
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

const SOURCE = /(?<!\.(test|spec|d))\.([cm]?[jt]sx?|vue|svelte)$/;

/** Words from the welcome pages of Handover's starters, and of Vite's, Create React App's and Next's. */
const WELCOMES = [
  /This starter is waiting for its app/,
  /Edit <code>src\/App\.\w+<\/code> and save to (test|reload)/,
  /Get started by editing|To get started, edit the page\.\w+ file/,
];

const builds = defineCheck<AppFacts>({
  id: "app.build",
  claim: "The final files type-check and build",
  async inspect(facts) {
    const { app, built, entry, trusted, sandboxed } = facts;
    if ("setback" in built) return inspectionOf(built.setback, trusted);
    const { files, site } = built.build;
    const paths = files.map((path) => projectPathOf(app, path));
    const findings = trusted ? [] : await uncheckedFiles(facts);
    if (entry ? !paths.some((path) => `/${path}`.endsWith(`/${entry}`)) : site === null && !app.scripts.start) {
      const pages = paths.filter((path) => path.endsWith(".html")).slice(0, 5);
      findings.push({
        problem: `The build did not produce ${entry ?? "an index.html"}. It made ${listOf(pages) || "no page"}.`,
        fix: trusted ? "Set `entry` in a contract, or correct the build." : "Leave Vite's output folder as it was.",
      });
    }
    const measured = `${built.command}: ${plural(files.length, "file")}${sandboxed ? "" : ", outside a sandbox"}`;
    return { findings, measured };
  },
});

const isNotStarter = defineCheck<AppFacts>({
  id: "app.not-starter",
  claim: "The app is more than its starter",
  async inspect(facts) {
    const welcomes = await matchesIn(facts, WELCOMES);
    // A page that nothing shows any more can be left lying in a user's folder.
    const shown = welcomes.filter(({ path }) => /(^|\/)(App|page|index|main)\.\w+$/.test(path));
    return shown.map((at) => ({
      at,
      problem: `${at.path} still shows the starter's welcome page, so the app was not built here.`,
      fix: facts.trusted
        ? "Replace the welcome page with the app."
        : `Write the app, beginning with ${ROOT_COMPONENT}.`,
    }));
  },
});

const testsPass = defineCheck<AppFacts>({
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

async function uncheckedFiles(facts: AppFacts): Promise<Finding[]> {
  return (await matchesIn(facts, [/^\s*\/\/+\s*@ts-nocheck/im])).map((at) => ({
    at,
    problem: `${at.path} turns the type check off with @ts-nocheck.`,
    fix: "Remove the comment, and correct the errors that it hid.",
  }));
}

async function matchesIn({ app, workspace }: AppFacts, patterns: RegExp[]): Promise<{ path: string; line: number }[]> {
  const places = [];
  for (const file of app.files.keys()) {
    if (!SOURCE.test(file)) continue;
    const path = projectPathOf(app, file);
    const text = await workspace.readText(path);
    const index = patterns.map((pattern) => text.search(pattern)).find((found) => found >= 0);
    if (index !== undefined) places.push({ path, line: text.slice(0, index).split("\n").length });
  }
  return places;
}
