import type { CheckResult } from "../../../core/check.ts";
import { defineCheck, type NotRun, notRunBecause, runChecks } from "../../../evidence/check.ts";
import { BackendError } from "../serve/serve-built-app.ts";
import { type Trial, withTrial } from "../serve/trial.ts";
import type { AppContract } from "../spec/contract.ts";
import type { AppTools } from "../toolchain/clean-copy.ts";
import { setbackOf, tailOf } from "../toolchain/steps.ts";
import { checkPages, type Judged } from "./pages/check-pages.ts";
import { checkScenarios } from "./scenarios/index.ts";

type RunningOptions = { scenarios: AppContract["scenarios"]; judged: Judged; hasBackend: boolean; trusted: boolean };

const backendStaysUp = defineCheck<{ hasBackend: boolean; crashes: BackendError[]; notRun: NotRun | null }>({
  id: "app.server",
  claim: "The back end starts and stays up",
  applies: ({ hasBackend }) => hasBackend,
  inspect({ crashes: [crash], notRun }) {
    if (crash) return [{ problem: crash.problem, fix: crash.fix, detail: tailOf(crash.log) }];
    return notRun ?? [];
  },
});

/** Opens the build as a preview would serve it: the back end, every page, then the scenarios. */
export async function checkRunning(trial: Trial, options: RunningOptions, tools: AppTools): Promise<CheckResult[]> {
  const { scenarios, judged, hasBackend, trusted } = options;
  try {
    const pages = await withTrial(trial, (url) => checkPages({ url, selfContained: !trusted }, tools, judged));
    const played = await checkScenarios(scenarios, trial.launch, tools, judged);
    const backend = await runChecks([backendStaysUp], { hasBackend, crashes: trial.crashes, notRun: null }, judged);
    return [...backend, ...[...pages, ...played].map((result) => withBackendLog(result, trial.log()))];
  } catch (error) {
    if (error instanceof BackendError) return notRunning("The back end did not start.", options, tools, [error]);
    return notRunning(notRunBecause(setbackOf(error, tools.signal)), options, tools);
  }
}

export async function notRunning(
  why: string | NotRun,
  { scenarios, judged, hasBackend }: RunningOptions,
  tools: AppTools,
  crashes: BackendError[] = [],
): Promise<CheckResult[]> {
  const notRun = typeof why === "string" ? { notRun: why } : why;
  return [
    ...(await runChecks([backendStaysUp], { hasBackend, crashes, notRun }, judged)),
    ...(await checkPages(notRun, tools, judged)),
    ...(await checkScenarios(scenarios, notRun, tools, judged)),
  ];
}

/** The browser sees only a status of 500. The reason is in the server's log. */
function withBackendLog(result: CheckResult, log: string): CheckResult {
  const [first, ...others] = result.findings;
  if (!first || !/error/i.test(log) || !["app.scenarios", "page.http-error"].includes(result.id)) return result;
  const detail = `${first.detail ?? ""}\n\nThe back end printed:\n${tailOf(log)}`.trim();
  return { ...result, findings: [{ ...first, detail }, ...others] };
}
