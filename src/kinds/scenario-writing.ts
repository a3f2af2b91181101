import { z } from "zod";
import type { Contract } from "../core/contract.ts";
import { patternOf, says } from "../core/phrase-pattern.ts";
import { isQuotedFrom, type NamedScenario, provesInWords } from "../core/scenario-proofs.ts";
import { truncate } from "../core/words.ts";
import type { PrepareContext } from "./planning.ts";

type Context = PrepareContext<Contract>;

/** What a kind brings to the writing of its scenarios. */
export type ScenarioCraft<Scenario extends NamedScenario> = {
  /** For a model's list of new ones. */
  schema: z.ZodType<Scenario[]>;
  /** `tooEasy` opens the list of those that were thrown out. */
  prompts: { write: string; revise: string; tooEasy: string };
  inWords(scenario: Scenario): string[];
  /** For each, why it would pass whatever was built, or nothing. */
  whyIdle(scenarios: Scenario[]): Promise<(string | undefined)[]>;
};

const LISTED_ASKS = "Also asked for:";

/** A contract's scenarios, fixed: written for `auto`, or brought in line with a follow-up. */
export function fixScenarios<Scenario extends NamedScenario>(
  earlier: Scenario[] | "auto",
  craft: ScenarioCraft<Scenario>,
  context: Context,
): Promise<Scenario[]> {
  const writer = new ScenarioWriter(craft, context);
  const { followUp } = context;
  if (earlier === "auto" || (followUp && earlier.length === 0)) return writer.fromBrief();
  return followUp ? writer.revised(earlier, followUp) : writer.telling(earlier);
}

class ScenarioWriter<Scenario extends NamedScenario> {
  readonly #craft: ScenarioCraft<Scenario>;
  readonly #context: Context;

  constructor(craft: ScenarioCraft<Scenario>, context: Context) {
    this.#craft = craft;
    this.#context = context;
  }

  async fromBrief(): Promise<Scenario[]> {
    const { prompts, schema } = this.#craft;
    const ask = async (prompt: string) => {
      const question = { tier: "standard", name: "scenarios", system: prompts.write, prompt } as const;
      const { scenarios } = await this.#context.models.structured({
        ...question,
        schema: z.object({ scenarios: schema }),
      });
      return withOwnNames(scenarios, []).map((scenario) => this.#withQuotedProofs(scenario));
    };
    const brief = `The brief:\n${briefWithAsks(this.#context)}`;
    const written = await ask(brief);
    const kept = await this.telling(written);
    // With none left nothing would test the work, which is worth one more call before it is built.
    const scenarios =
      kept.length > 0
        ? kept
        : await this.telling(await ask(`${brief}\n\n${prompts.tooEasy}\n${JSON.stringify(written)}`));
    for (const scenario of scenarios) this.#trace(`Scenario: ${scenario.name}`, scenario);
    return scenarios;
  }

  async revised(earlier: Scenario[], followUp: string): Promise<Scenario[]> {
    const { contradicted, scenarios } = await this.#context.models.structured({
      tier: "standard",
      name: "scenarios",
      system: this.#craft.prompts.revise,
      prompt: `The brief so far:\n${briefWithAsks(this.#context)}\n\nEarlier scenarios:\n${JSON.stringify(earlier)}\n\nThe follow-up:\n${followUp}`,
      schema: z.object({
        contradicted: z.array(z.object({ name: z.string(), because: z.string() })).default([]),
        scenarios: this.#craft.schema,
      }),
    });
    const kept = earlier.filter((scenario) => {
      const because = contradicted.find(({ name }) => name === scenario.name)?.because.trim();
      if (because === undefined) return true;
      // Only the user can loosen a contract, so the reason must be in the user's own words.
      const isQuoted = because !== "" && says(followUp, patternOf(because));
      const message = isQuoted
        ? `Dropped the scenario “${scenario.name}”: the follow-up says “${because}”.`
        : `Kept the scenario “${scenario.name}”: the reason given for dropping it is not in the follow-up.`;
      this.#trace(message, scenario);
      return !isQuoted;
    });
    const isNew = (scenario: Scenario) => !kept.some((old) => demandOf(old) === demandOf(scenario));
    const fresh = withOwnNames(scenarios.filter(isNew), kept).map((scenario) => this.#withQuotedProofs(scenario));
    const added = await this.telling(fresh);
    for (const scenario of added) this.#trace(`New scenario: ${scenario.name}`, scenario);
    return [...kept, ...added];
  }

  /** Those that could fail. */
  async telling(scenarios: Scenario[]): Promise<Scenario[]> {
    const reasons = await this.#craft.whyIdle(scenarios);
    return scenarios.filter((scenario, index) => {
      if (reasons[index]) this.#trace(`Threw out the scenario “${scenario.name}”: ${reasons[index]}.`, scenario);
      return !reasons[index];
    });
  }

  /** A scenario can prove only what was asked for in so many words. */
  #withQuotedProofs({ proves: claimed = [], ...rest }: Scenario): Scenario {
    const scenario = rest as Scenario;
    const { brief, followUp, contract } = this.#context;
    const asked = [brief, followUp ?? "", ...(contract.asks ?? [])];
    const proves = [...new Set(claimed)].filter((entry) => {
      if (asked.some((text) => isQuotedFrom(text, entry))) return true;
      const message = `The scenario “${scenario.name}” is no proof of “${truncate(entry, 200)}”: those words are not in the brief.`;
      this.#trace(message, scenario);
      return false;
    });
    return proves.length > 0 ? { ...scenario, proves } : scenario;
  }

  #trace(message: string, scenario: Scenario): void {
    const detail = [...this.#craft.inWords(scenario), ...provesInWords(scenario)].join("\n");
    this.#context.trace({ kind: "plan", message, detail });
  }
}

function briefWithAsks({ brief, contract: { asks = [] } }: Context): string {
  return asks.length > 0 ? [`${brief}\n\n${LISTED_ASKS}`, ...asks].join("\n- ") : brief;
}

function demandOf(scenario: NamedScenario): string {
  return JSON.stringify({ ...scenario, name: undefined, proves: undefined });
}

/** Findings and disputes know a scenario by its name. */
function withOwnNames<Scenario extends NamedScenario>(scenarios: Scenario[], others: Scenario[]): Scenario[] {
  const taken = new Set(others.map(({ name }) => name));
  return scenarios.map((scenario) => {
    let { name } = scenario;
    for (let number = 2; taken.has(name); number += 1) name = `${scenario.name.slice(0, 190)} (${number})`;
    taken.add(name);
    return { ...scenario, name };
  });
}
