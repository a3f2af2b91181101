import { setTimeout as sleep } from "node:timers/promises";
import { truncate } from "../../../../core/words.ts";
import type { ScenarioStep } from "../../spec/scenario.ts";
import { stepInWords } from "../../spec/scenario-words.ts";
import { acrossNavigations, inPage, keepCanvasesReadable } from "../pages/in-page.ts";
import { firstLineOf } from "../pages/visit.ts";
import { type Watch, withoutOrigin } from "../pages/watch.ts";
import { click, fill, press, select } from "./actions.ts";
import { expectChanged, expectCount, expectShown, expectStill, expectValue } from "./expectations.ts";
import { type Aspect, fingerprint } from "./match-in-page.ts";
import { type Player, StepFailure } from "./player.ts";

/** `step` is counted from 1; 0 is the opening of the first page. */
export type FailedStep = { step: number; problem: string };

type Stage = Player & {
  home: string;
  alerts: string[];
  /** How the page looked before the last action, in the aspects that this scenario asks about. */
  before: Map<Aspect, string | null>;
};

/** Opens `start` and plays the steps until one fails or the app throws. Null when all held. `home` is what "/" means. */
export async function playSteps(
  player: Player,
  watch: Watch,
  { home, start = home }: { home: string; start?: string },
  steps: ScenarioStep[],
): Promise<FailedStep | null> {
  const aspects = steps.flatMap((step) => ("expectChanged" in step ? [step.expectChanged] : []));
  const { page } = player;
  const stage: Stage = { ...player, home, alerts: [], before: new Map(aspects.map((aspect) => [aspect, null])) };
  await keepCanvasesReadable(page);
  page.on("dialog", (dialog) => {
    stage.alerts.push(dialog.message());
    // The page may have closed meanwhile, and its dialog with it.
    dialog.accept(dialog.defaultValue()).catch(() => {});
  });

  for (const [number, step] of [null, ...steps].entries()) {
    try {
      if (step) await perform(step, stage, watch);
      else if (!(steps[0] && "goto" in steps[0])) await load(stage, watch, start);
      if (number === steps.length) await watch.settled();
      const [thrown] = watch.errors;
      if (thrown) throw new StepFailure(`the page threw ${truncate(thrown.message, 300)}`);
    } catch (error) {
      if (page.isClosed()) throw error;
      const what = step ? `Step ${number} (${stepInWords(step)})` : "Opening the first page";
      const why = withoutOrigin(firstLineOf(error), new URL(start).origin).replace(/\.$/, "");
      return { step: number, problem: `${what} failed: ${why}.` };
    }
  }
  return null;
}

async function perform(step: ScenarioStep, stage: Stage, watch: Watch): Promise<void> {
  if ("goto" in step) return load(stage, watch, step.goto === "/" ? stage.home : new URL(step.goto, stage.home).href);
  if ("reload" in step) return load(stage, watch, null);
  if ("wait" in step) return sleep(step.wait);
  if ("expect" in step) return expectShown(stage, step.expect, stage.alerts);
  if ("expectNo" in step) return expectCount(stage, step.expectNo, 0, 0);
  if ("expectValue" in step) return expectValue(stage, step.expectValue, String(step.is));
  if ("expectStill" in step) return expectStill(stage, step.expectStill);
  if ("expectCount" in step) {
    return expectCount(stage, step.expectCount, step.is ?? step.min ?? 0, step.is ?? step.max ?? Infinity);
  }
  if ("expectChanged" in step) {
    await expectChanged(stage, step.expectChanged, stage.before.get(step.expectChanged) ?? null);
    // So that a second such step shows that it keeps changing.
    return remember(stage, [step.expectChanged]);
  }

  stage.alerts.length = 0;
  await remember(stage);
  if ("click" in step) await click(stage, step.click);
  else if ("fill" in step) await fill(stage, step.fill, String(step.with));
  else if ("select" in step) await select(stage, step.select, String(step.option));
  else await press(stage, step.press, step.on, step.times ?? 1);
  await watch.settled();
}

/** Opens an address or, given null, reloads. */
async function load(stage: Stage, watch: Watch, url: string | null): Promise<void> {
  const options = { waitUntil: "domcontentloaded" } as const;
  const response = await (url ? stage.page.goto(url, options) : stage.page.reload(options));
  if (response && !response.ok()) throw new StepFailure(`it was answered with status ${response.status()}`);
  await watch.settled();
  stage.alerts.length = 0;
  await remember(stage);
}

async function remember({ page, before }: Stage, aspects = [...before.keys()]): Promise<void> {
  for (const aspect of aspects) {
    before.set(aspect, await acrossNavigations(page, () => inPage(page, fingerprint, aspect)));
  }
}
