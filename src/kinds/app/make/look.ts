import { z } from "zod";
import { defineSkill, type SkillContext, type SkillResult } from "../../../agent/skill.ts";
import { parseInput } from "../../../core/errors.ts";
import { lookAtPage } from "../checks/look-at-page.ts";
import { checkScenarios } from "../checks/scenarios/index.ts";
import { BackendError } from "../serve/serve-built-app.ts";
import { type Trial, trialOf, withTrial } from "../serve/trial.ts";
import { isAppContract } from "../spec/contract.ts";
import { ScenarioStepSchema } from "../spec/scenario.ts";
import { buildApp } from "../toolchain/build.ts";
import { withCleanCopy } from "../toolchain/clean-copy.ts";
import { buildOf } from "../toolchain/records.ts";
import { tailOf } from "../toolchain/steps.ts";
import { STEPS_HINT } from "./prompts.ts";
import { appOf, reportSetback } from "./skills.ts";

export const lookSkill = defineSkill({
  id: "app.look",
  description:
    "Build the app and open it in a browser with empty data. Gives a screenshot, the console, the accessibility tree and what the page checks find.",
  input: z.object({
    path: z.string().optional().describe('The page to open, such as "/about". By default "/".'),
    phone: z.boolean().optional().describe("Look at 390 × 844 and not at 1280 × 800."),
    // The full schema of a step would cost every request a thousand tokens.
    steps: z.array(z.record(z.string(), z.unknown())).max(40).optional().describe(STEPS_HINT),
  }),
  async run({ path = "/", phone, steps = [] }, context) {
    const played = parseInput(z.array(ScenarioStepSchema), steps, "`steps`", STEPS_HINT);
    const page = `/${path.replace(/^[/\\]+/, "")}`;
    return withRunningApp(context, async (trial) => {
      const look = await withTrial(trial, (origin) =>
        lookAtPage({ url: origin + page, phone, steps: played }, context),
      );
      return {
        summary: `Looked at ${page}${phone ? " on a phone" : ""}`,
        text: look.text,
        images: [{ data: look.screenshot, mediaType: "image/png" }],
        failed: look.failed,
      };
    });
  },
});

export const playSkill = defineSkill({
  id: "app.play",
  description: "Build the app and play the contract's scenarios in a browser, exactly as the checks will.",
  input: z.object({}),
  async run(_input, context) {
    const contract = [context.contract, ...context.pendingContracts].find(isAppContract);
    if (!Array.isArray(contract?.scenarios)) return { summary: "No scenarios", text: "This app has no scenarios." };
    return withRunningApp(context, async (trial) => {
      const [result] = await checkScenarios(contract.scenarios, trial.launch, context, { target: ".", files: [] });
      const summary = `Scenarios: ${result?.measured ?? result?.reason}`;
      const failures = result?.findings.map(({ problem, detail = "" }) => `${problem}\n${detail}`) ?? [];
      return { summary, text: [summary, ...failures].join("\n\n"), failed: result?.state !== "passed" };
    });
  },
});

/** Builds unless these very files have been built, and adds what the back end printed to the result. */
async function withRunningApp(
  context: SkillContext,
  use: (trial: Trial) => Promise<SkillResult>,
): Promise<SkillResult> {
  const app = await appOf(context);
  const kept = await buildOf(app, context.records);
  const built = kept ? { build: kept } : await withCleanCopy(app, context, buildApp);
  if ("setback" in built) return reportSetback(built.setback, context);
  const trial = trialOf(built.build, context);
  try {
    const result = await use(trial);
    const log = tailOf(trial.log());
    return log ? { ...result, text: `${result.text}\n\nThe back end printed:\n${log}` } : result;
  } catch (error) {
    if (!(error instanceof BackendError)) throw error;
    return reportSetback({ cause: "app", problem: error.problem, fix: error.fix, log: error.log }, context);
  }
}
