import type { CheckResult } from "../../../../core/check.ts";
import { defineCheck, type NotRun, runChecks } from "../../../../evidence/check.ts";
import type { AppContract } from "../../spec/contract.ts";
import type { Scenario } from "../../spec/scenario.ts";
import { type Judged, notRunForSetup, type PageTools } from "../pages/check-pages.ts";
import { keepScreenshot } from "../pages/screenshot.ts";
import { type Launch, runScenarios } from "./run-scenario.ts";

export type { Launch };

type Subject = { scenarios: AppContract["scenarios"]; app: Launch | NotRun; tools: PageTools };

export const scenariosHold = defineCheck<Subject>({
  id: "app.scenarios",
  claim: "The app does what its scenarios ask, in a browser",
  applies: ({ scenarios }) => scenarios !== undefined,
  inspect({ scenarios = [], app, tools }) {
    if (scenarios === "auto") {
      return {
        notRun: "`scenarios: auto` needs a model to write them. List them in the contract, or leave the clause out.",
      };
    }
    if (scenarios.length === 0) {
      const problem = "There is no scenario that tells this app from the bare starter.";
      const fix = "Say in a follow-up what a user must be able to do, or list scenarios in the contract.";
      return { findings: [{ problem, fix }], measured: "no scenarios", repairable: false };
    }
    return "notRun" in app ? app : playAll(scenarios, app, tools).catch(notRunForSetup);
  },
});

/** `app.scenarios`, or nothing for a contract without the clause. */
export function checkScenarios(
  scenarios: Subject["scenarios"],
  app: Subject["app"],
  tools: PageTools,
  judged: Judged,
): Promise<CheckResult[]> {
  return runChecks([scenariosHold], { scenarios, app, tools }, judged);
}

async function playAll(scenarios: Scenario[], launch: Launch, tools: PageTools) {
  const played = await Promise.all(
    (await runScenarios(scenarios, launch, tools)).map(async ({ scenario: { name }, failure, screenshot, words }) => {
      const record = screenshot && (await keepScreenshot(tools.records, screenshot, words));
      return { name, failure, record, at: { scenario: name, ...(record && { screenshot: record }) } };
    }),
  );
  const findings = played.flatMap(({ name, failure, at }) =>
    failure
      ? {
          ...failure,
          at,
          item: name,
          problem: `“${name}”: ${failure.problem}`,
          fix: "Make the app behave as the scenario says, under the names that it uses.",
        }
      : [],
  );
  return {
    findings,
    found: played.flatMap(({ name, failure, at }) => (failure ? [] : { at, item: name })),
    measured: `${scenarios.length - findings.length} of ${scenarios.length} passed`,
    pictures: played.flatMap(({ name, record }) => (record ? [{ label: name, record }] : [])),
  };
}
