import type { ScenarioStep } from "../spec/scenario.ts";
import { findingsOf } from "./pages/findings.ts";
import { RULES } from "./pages/rules.ts";
import { takeScreenshot } from "./pages/screenshot.ts";
import { DESKTOP, PHONE, viewOf, waitUntilSettled } from "./pages/view.ts";
import { type BrowserTools, open, reachableOrigins } from "./pages/visit.ts";
import { describePage, watchPage } from "./pages/watch.ts";
import { playSteps } from "./scenarios/play.ts";
import { STEP_TIMEOUT_MS } from "./scenarios/player.ts";

export type Look = { text: string; screenshot: Buffer; failed: boolean };

/** One page as the checks would see it, for an agent at work. `steps` are played first, to reach a state. */
export function lookAtPage(
  { url, phone = false, steps = [] }: { url: string; phone?: boolean; steps?: ScenarioStep[] },
  tools: BrowserTools,
): Promise<Look> {
  const { origin } = new URL(url);
  const viewport = phone ? PHONE : DESKTOP;
  const loan = { origins: reachableOrigins(url, tools), viewport, signal: tools.signal };
  return tools.host.browser.withPage(loan, async (page, refused) => {
    const watch = watchPage(page);
    const opened = steps.length > 0 || (await open(page, url));
    const failedStep =
      steps.length > 0
        ? await playSteps({ page, stepTimeoutMs: STEP_TIMEOUT_MS }, watch, { home: origin, start: url }, steps)
        : null;
    if (opened && steps.length === 0) await waitUntilSettled(page, watch);
    const view = opened ? await viewOf(page, watch) : null;
    const visit = { url, viewport, view, refused, exchanges: watch.exchanges, errors: watch.errors };
    const faults = [
      ...(failedStep ? [failedStep.problem] : []),
      ...RULES.flatMap((rule) =>
        findingsOf(rule, [visit], { url, selfContained: true }).map(({ problem }) => `${rule.id}: ${problem}`),
      ),
    ];
    const verdict = faults.length > 0 ? `Faults:\n- ${faults.join("\n- ")}` : "The page checks find no fault here.";
    return {
      text: `${verdict}\n\n${await describePage(page, watch, origin)}`,
      screenshot: view?.screenshot ?? (await takeScreenshot(page)),
      failed: faults.length > 0,
    };
  });
}
