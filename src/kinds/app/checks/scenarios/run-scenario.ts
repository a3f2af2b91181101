import pLimit from "p-limit";
import { HandoverError } from "../../../../core/errors.ts";
import type { Scenario } from "../../spec/scenario.ts";
import type { Served } from "../pages/static-server.ts";
import { type BrowserTools, firstLineOf, reachableOrigins } from "../pages/visit.ts";
import { describePage, screenInWords, watchPage } from "../pages/watch.ts";
import { playSteps } from "./play.ts";
import { STEP_TIMEOUT_MS } from "./player.ts";

/** Starts the app with no data. It is called once for each scenario. */
export type Launch = () => Promise<Served>;

export type Outcome = {
  /** Null when every step held. */
  failure: { problem: string; detail?: string } | null;
  /** The last thing on screen. */
  screenshot?: Buffer;
  words?: string;
};

const AT_ONCE = 2;
const BASE_MS = 30_000;
const PER_STEP_MS = 2000;

/** When an app cannot be launched, the rest are not tried, and none is still running when the error is thrown. */
export async function runScenarios(
  scenarios: Scenario[],
  launch: Launch,
  tools: BrowserTools,
  stepTimeoutMs = STEP_TIMEOUT_MS,
): Promise<(Outcome & { scenario: Scenario })[]> {
  const errors: unknown[] = [];
  const played = await pLimit(AT_ONCE).map(scenarios, async (scenario) => {
    try {
      return errors.length > 0 ? [] : [{ scenario, ...(await runScenario(scenario, launch, tools, stepTimeoutMs)) }];
    } catch (error) {
      errors.push(error);
      return [];
    }
  });
  if (errors.length > 0) throw errors[0];
  return played.flat();
}

async function runScenario(
  { steps }: Scenario,
  launch: Launch,
  tools: BrowserTools,
  stepTimeoutMs: number,
): Promise<Outcome> {
  const { origin, close } = await launch();
  const timeoutMs = steps.reduce((sum, step) => sum + PER_STEP_MS + ("wait" in step ? step.wait : 0), BASE_MS);
  const loan = { origins: reachableOrigins(origin, tools), timeoutMs, signal: tools.signal };
  try {
    return await tools.host.browser.withPage(loan, async (page) => {
      const watch = watchPage(page);
      const failedStep = await playSteps({ page, stepTimeoutMs }, watch, { home: origin }, steps);
      const failure = failedStep && {
        problem: failedStep.problem,
        detail: await describePage(page, watch, new URL(origin).origin),
      };
      // A page that hangs gives no picture, and the outcome stands without one.
      const screenshot = await page.screenshot({ timeout: 5000 }).catch(() => undefined);
      const words = screenshot && (await screenInWords(page, new URL(origin).origin, tools.grants));
      return { failure, screenshot, words };
    });
  } catch (error) {
    tools.signal.throwIfAborted();
    if (error instanceof HandoverError && error.kind === "setup") throw error;
    return { failure: { problem: `It could not be played to the end: ${firstLineOf(error)}` } };
  } finally {
    await close();
  }
}
