import { z } from "zod";
import type { PrepareContext } from "../../planning.ts";
import { fixScenarios, type ScenarioCraft } from "../../scenario-writing.ts";
import { type Launch, runScenarios } from "../checks/scenarios/run-scenario.ts";
import type { AppContract } from "../spec/contract.ts";
import { type Scenario, ScenarioSchema } from "../spec/scenario.ts";
import { scenarioInWords } from "../spec/scenario-words.ts";
import { MAX_NEW_SCENARIOS, REVISE_SCENARIOS, TOO_EASY, WRITE_SCENARIOS } from "./prompts.ts";

/** The starter has nothing to load, so what it does not show at once it never will. */
const STARTER_STEP_TIMEOUT_MS = 400;

/** Checked in full, but shown in outline: the prompt teaches the steps in far fewer tokens than their schema takes. */
const OutlinedSchema = z
  .object({ name: z.string(), steps: z.array(z.looseObject({})), proves: z.array(z.string()).catch([]) })
  .transform(({ proves, ...outline }): unknown => ({ ...outline, proves: proves.filter((entry) => entry.trim()) }))
  .pipe(ScenarioSchema);

/** The contract with its scenarios fixed. One that passes on the bare starter would pass whatever was built. */
export async function writeScenarios(context: PrepareContext<AppContract>, starter: Launch): Promise<AppContract> {
  const { contract } = context;
  if (contract.scenarios === undefined) return contract;
  const craft: ScenarioCraft<Scenario> = {
    schema: z.array(OutlinedSchema).max(MAX_NEW_SCENARIOS),
    prompts: { write: WRITE_SCENARIOS, revise: REVISE_SCENARIOS, tooEasy: TOO_EASY },
    inWords: scenarioInWords,
    async whyIdle(scenarios) {
      const played = await runScenarios(scenarios, starter, context, STARTER_STEP_TIMEOUT_MS);
      return played.map(({ failure }) => (failure ? undefined : "it passes on the bare starter"));
    },
  };
  return { ...contract, scenarios: await fixScenarios(contract.scenarios, craft, context) };
}
