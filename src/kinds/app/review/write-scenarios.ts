import { z } from "zod";
import { truncate } from "../../../core/words.ts";
import type { PrepareContext } from "../../planning.ts";
import { type Launch, runScenarios } from "../checks/scenarios/run-scenario.ts";
import { patternOf, says } from "../checks/scenarios/wording.ts";
import type { AppContract } from "../spec/contract.ts";
import { isQuotedFrom } from "../spec/proves.ts";
import { type Scenario, ScenarioSchema } from "../spec/scenario.ts";
import { provesInWords, scenarioInWords } from "../spec/scenario-words.ts";
import { LISTED_ASKS, MAX_NEW_SCENARIOS, REVISE_SCENARIOS, TOO_EASY, WRITE_SCENARIOS } from "./prompts.ts";

type Context = PrepareContext<AppContract>;

/** The starter has nothing to load, so what it does not show at once it never will. */
const STARTER_STEP_TIMEOUT_MS = 400;

/** Checked in full, but shown in outline: the prompt teaches the steps in far fewer tokens than their schema takes. */
const OutlinedSchema = z
  .object({ name: z.string(), steps: z.array(z.looseObject({})), proves: z.array(z.string()).nullish() })
  .transform(({ proves, ...outline }): unknown => ({ ...outline, proves: proves?.filter((entry) => entry.trim()) }))
  .pipe(ScenarioSchema);
const WrittenSchema = z.object({ scenarios: z.array(OutlinedSchema).max(MAX_NEW_SCENARIOS) });
const RevisedSchema = z.object({
  contradicted: z.array(z.object({ name: z.string(), because: z.string() })).default([]),
  ...WrittenSchema.shape,
});

/** The contract with its scenarios fixed: written for `auto`, or brought in line with a follow-up. */
export async function writeScenarios(context: Context, starter: Launch): Promise<AppContract> {
  const { contract, followUp } = context;
  const earlier = contract.scenarios;
  if (earlier === undefined) return contract;
  if (earlier === "auto" || (followUp && earlier.length === 0)) {
    return { ...contract, scenarios: await fromBrief(context, starter) };
  }
  const scenarios = followUp
    ? await revised(earlier, followUp, context, starter)
    : await telling(earlier, context, starter);
  return { ...contract, scenarios };
}

async function fromBrief(context: Context, starter: Launch): Promise<Scenario[]> {
  const ask = async (prompt: string) => {
    const question = { tier: "standard", name: "scenarios", system: WRITE_SCENARIOS, schema: WrittenSchema } as const;
    const { scenarios } = await context.models.structured({ ...question, prompt });
    return withOwnNames(scenarios, []).map((scenario) => withQuotedProofs(scenario, context));
  };
  const brief = `The brief:\n${briefWithAsks(context)}`;
  const written = await ask(brief);
  const kept = await telling(written, context, starter);
  // With none left the app can never be accepted, which is worth one more call before it is built.
  const scenarios =
    kept.length > 0
      ? kept
      : await telling(await ask(`${brief}\n\n${TOO_EASY}\n${JSON.stringify(written)}`), context, starter);
  for (const scenario of scenarios) traceScenario(context, `Scenario: ${scenario.name}`, scenario);
  return scenarios;
}

async function revised(earlier: Scenario[], followUp: string, context: Context, starter: Launch): Promise<Scenario[]> {
  const { contradicted, scenarios } = await context.models.structured({
    tier: "standard",
    name: "scenarios",
    system: REVISE_SCENARIOS,
    prompt: `The brief so far:\n${briefWithAsks(context)}\n\nEarlier scenarios:\n${JSON.stringify(earlier)}\n\nThe follow-up:\n${followUp}`,
    schema: RevisedSchema,
  });
  const kept = earlier.filter((scenario) => {
    const because = contradicted.find(({ name }) => name === scenario.name)?.because.trim();
    if (because === undefined) return true;
    // Only the user can loosen a contract, so the reason must be in the user's own words.
    const isQuoted = because !== "" && says(followUp, patternOf(because));
    const message = isQuoted
      ? `Dropped the scenario “${scenario.name}”: the follow-up says “${because}”.`
      : `Kept the scenario “${scenario.name}”: the reason given for dropping it is not in the follow-up.`;
    traceScenario(context, message, scenario);
    return !isQuoted;
  });
  const isNew = ({ steps }: Scenario) => !kept.some((old) => JSON.stringify(old.steps) === JSON.stringify(steps));
  const fresh = withOwnNames(scenarios.filter(isNew), kept).map((scenario) => withQuotedProofs(scenario, context));
  const added = await telling(fresh, context, starter);
  for (const scenario of added) traceScenario(context, `New scenario: ${scenario.name}`, scenario);
  return [...kept, ...added];
}

/** Those that fail on the bare starter. One that passes there would pass whatever was built. */
async function telling(scenarios: Scenario[], context: Context, starter: Launch): Promise<Scenario[]> {
  const played = await runScenarios(scenarios, starter, context, STARTER_STEP_TIMEOUT_MS);
  for (const { scenario } of played.filter(({ failure }) => !failure)) {
    traceScenario(context, `Threw out the scenario “${scenario.name}”: it passes on the bare starter.`, scenario);
  }
  return played.filter(({ failure }) => failure).map(({ scenario }) => scenario);
}

function briefWithAsks({ brief, contract: { asks = [] } }: Context): string {
  return asks.length > 0 ? [`${brief}\n\n${LISTED_ASKS}`, ...asks].join("\n- ") : brief;
}

/** A scenario can prove only what was asked for in so many words. */
function withQuotedProofs({ proves: claimed = [], ...scenario }: Scenario, context: Context): Scenario {
  const asked = [context.brief, context.followUp ?? "", ...(context.contract.asks ?? [])];
  const proves = [...new Set(claimed)].filter((entry) => {
    if (asked.some((text) => isQuotedFrom(text, entry))) return true;
    const message = `The scenario “${scenario.name}” is no proof of “${truncate(entry, 200)}”: those words are not in the brief.`;
    traceScenario(context, message, scenario);
    return false;
  });
  return proves.length > 0 ? { ...scenario, proves } : scenario;
}

/** Findings and disputes know a scenario by its name. */
function withOwnNames(scenarios: Scenario[], others: Scenario[]): Scenario[] {
  const taken = new Set(others.map(({ name }) => name));
  return scenarios.map((scenario) => {
    let { name } = scenario;
    for (let number = 2; taken.has(name); number += 1) name = `${scenario.name.slice(0, 190)} (${number})`;
    taken.add(name);
    return { ...scenario, name };
  });
}

function traceScenario({ trace }: Context, message: string, scenario: Scenario): void {
  trace({ kind: "plan", message, detail: [...scenarioInWords(scenario), ...provesInWords(scenario)].join("\n") });
}
