import { redact } from "../../../core/redact.ts";
import { listOf, plural, truncate } from "../../../core/words.ts";
import type { Outcome } from "../../../host/sandbox/command.ts";
import { type App, projectPathOf } from "../apps.ts";
import type { CleanCopy } from "./clean-copy.ts";
import { recordRun } from "./records.ts";
import { runStep, type Setback, type Step, setbackOf, tailOf, tool } from "./steps.ts";
import { readJsonReport, readPrintedReport, type TestReport } from "./test-report.ts";

const REPORT = ".handover-tests.json";
const TEST_FILE = /\.(test|spec)\.[cm]?[jt]sx?$/;
const NAMED_FAILURES = 5;

export type TestResult = { summary: string; setback: Setback | null };

export function hasTests(app: App): boolean {
  const hasRunner = app.dependencies.has("vitest") || app.dependencies.has("jest");
  return hasRunner || hasTestScript(app) || [...app.files.keys()].some((path) => TEST_FILE.test(path));
}

/** Starts the test runner itself, whatever the app's scripts say, and records the run. */
export async function testApp(copy: CleanCopy, { trusted = false } = {}): Promise<TestResult> {
  const { records, trace, signal, grants } = copy.tools;
  try {
    const step = await runnerOf(copy, trusted);
    if (!step) return { summary: "no tests", setback: { ...NO_TESTS, cause: "app", log: "" } };
    await copy.remove(REPORT);
    const outcome = await runStep(copy, { ...step, grants });
    const report = (await readJsonReport(copy, REPORT)) ?? readPrintedReport(trusted ? outcome.output : "");
    const fault = faultOf(report, outcome, copy, trusted);
    const { exitCode, milliseconds, output: log } = outcome;
    const summary = summaryOf(report);
    const run = { command: step.label, exitCode, passed: !fault, milliseconds, log, key: copy.app.key };
    await recordRun("tests", records, run);
    trace({ kind: "tool", message: `\`${step.label}\`: ${summary}`, detail: tailOf(log), failed: Boolean(fault) });
    return { summary, setback: fault && { ...fault, cause: "app", log } };
  } catch (error) {
    return { summary: "not run", setback: setbackOf(error, signal) };
  }
}

const NO_TESTS = {
  problem: "No test ran.",
  fix: "Add tests of what the app does, in files named like App.test.tsx, for Vitest.",
};

function hasTestScript({ scripts }: App): boolean {
  return Boolean(scripts.test && !scripts.test.includes("no test specified"));
}

async function runnerOf(copy: CleanCopy, trusted: boolean): Promise<Step | null> {
  const { app } = copy;
  if (app.dependencies.has("vitest") || (!trusted && app.files.has("vitest.config.ts"))) {
    const flags = ["--allowOnly=false", "--reporter=default", "--reporter=json", `--outputFile.json=${REPORT}`];
    return { label: "vitest run", run: await tool(copy, "vitest", "run", ...flags) };
  }
  return trusted && hasTestScript(app) ? { label: "npm test", run: ["npm", "test"] } : null;
}

function faultOf(report: TestReport, outcome: Outcome, { app, tools }: CleanCopy, trusted: boolean) {
  const { failures, passed, files } = report;
  const [first] = failures;
  if (first) {
    // The report is a file, so the sandbox has not redacted it.
    const shown = (text: string) => redact(text, Object.values(tools.grants.secrets));
    const named = failures.slice(0, NAMED_FAILURES).map(({ path, name, message }) => {
      const reason = truncate(shown(message).split("\n")[0] ?? "", 200);
      return name ? `“${shown(name)}” (${reason})` : `${path} did not load (${reason})`;
    });
    return {
      at: { path: projectPathOf(app, first.path), line: lineOf(first) },
      problem: `${plural(failures.length, "test")} failed: ${named.join("; ")}.`,
      fix: "Correct the app. Change a test only where the test is wrong.",
    };
  }
  if (passed === 0 && (files !== null || outcome.exitCode === 0)) return NO_TESTS;
  if (outcome.exitCode !== 0) {
    return { problem: `The test runner ${outcome.ending}.`, fix: "Correct what the log reports." };
  }
  // A user may keep other runners' tests, such as Playwright's, in the same folder.
  const leftOut = trusted ? [] : [...app.files.keys()].filter((path) => TEST_FILE.test(path) && !files?.includes(path));
  if (leftOut.length === 0) return null;
  return { problem: `The tests in ${listOf(leftOut)} did not run.`, fix: "Do not exclude tests in vitest.config.ts." };
}

function lineOf({ path, message }: TestReport["failures"][number]): number {
  return Number.parseInt(message.split(`${path}:`)[1] ?? "", 10) || 1;
}

function summaryOf({ passed, skipped, failures }: TestReport): string {
  return `${passed} of ${plural(passed + failures.length, "test")} passed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
}
