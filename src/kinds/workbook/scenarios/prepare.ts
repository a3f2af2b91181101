import { z } from "zod";
import type { PrepareContext } from "../../planning.ts";
import { fixScenarios, type ScenarioCraft } from "../../scenario-writing.ts";
import type { WorkbookContract } from "../spec/contract.ts";
import { type Scenario, WrittenScenarioSchema, whyIdle } from "../spec/scenario.ts";
import { scenarioInWords } from "../spec/scenario-words.ts";
import { MAX_NEW_SCENARIOS, PROMPTS } from "./prompts.ts";

const entries = z.array(z.looseObject({}));
/** Some models fill in every field that they know of. */
const withoutNulls = (entry: object) => Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== null));

/** Checked in full, but shown in outline: the prompt teaches the entries in fewer tokens than their schema takes. */
const OutlinedSchema = z
  .object({ name: z.string(), change: entries, expect: entries, proves: z.array(z.string()).catch([]) })
  .transform(({ name, change, expect, proves }): unknown => ({
    name,
    change: change.map(withoutNulls),
    expect: expect.map(withoutNulls),
    proves: proves.filter((entry) => entry.trim()),
  }))
  .pipe(WrittenScenarioSchema);

const CRAFT: ScenarioCraft<Scenario> = {
  schema: z.array(OutlinedSchema).max(MAX_NEW_SCENARIOS),
  prompts: PROMPTS,
  inWords: scenarioInWords,
  whyIdle: async (scenarios) => scenarios.map(whyIdle),
};

export async function prepareScenarios(context: PrepareContext<WorkbookContract>): Promise<WorkbookContract> {
  const { contract } = context;
  if (contract.scenarios === undefined) return contract;
  return { ...contract, scenarios: await fixScenarios(contract.scenarios, CRAFT, context) };
}
