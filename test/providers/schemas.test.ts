import { describe, expect, test } from "vitest";
import { PROVIDER_IDS } from "../../src/core/providers.ts";
import { writeScenarios } from "../../src/kinds/app/review/write-scenarios.ts";
import { allSkills } from "../../src/studio/skills.ts";
import { COUNTER_SCENARIO } from "../support/apps.ts";
import { says } from "./servers.ts";
import { agentAt } from "./studio.ts";

describe.each([...PROVIDER_IDS, "llamacpp"])("%s takes the schema", (provider) => {
  test("of every tool", async () => {
    const { agent, server } = await agentAt(provider, [says("Done.")], { skills: allSkills() });

    await agent.ask("# Task: Do nothing");

    expect(server.refusals).toEqual([]);
    expect(server.requests[0].toolNames).toHaveLength(allSkills().length);
  });

  // The one structured reply that the whole runs do not ask for.
  test("of scenarios that are revised after a follow-up", async () => {
    const { context, server } = await agentAt(provider, [says({ scenarios: [] })], { skills: [] });
    const contract = { kind: "app", scenarios: [COUNTER_SCENARIO] };

    const revised = await writeScenarios({ ...context, contract, followUp: "Make it blue." });

    expect(server.refusals).toEqual([]);
    expect(server.requests).toMatchObject([{ name: "scenarios" }]);
    expect(revised).toEqual(contract);
  });
});
