import { z } from "zod";
import { defineSkill } from "../../../agent/skill.ts";
import { HandoverError } from "../../../core/errors.ts";
import { listOf } from "../../../core/words.ts";
import { says, wholePatternOf } from "../checks/scenarios/wording.ts";
import { isAppContract } from "../spec/contract.ts";
import { provesInWords, scenarioInWords } from "../spec/scenario-words.ts";

export const disputeSkill = defineSkill({
  id: "app.dispute",
  description:
    "Ask the user to drop a scenario that contradicts the brief, or that no app could pass. Not for one that is merely hard.",
  input: z.object({
    scenario: z.string().trim().min(1).describe("Its name"),
    reason: z.string().trim().min(1).max(600).describe("For the user: which step is wrong, and why"),
  }),
  async run({ scenario: name, reason }, { contract, proposeContract }) {
    if (!isAppContract(contract) || !Array.isArray(contract.scenarios)) throw unknownScenario(name, []);
    const { scenarios } = contract;
    const disputed =
      scenarios.find((each) => each.name === name) ?? scenarios.find((each) => says(each.name, wholePatternOf(name)));
    if (!disputed)
      throw unknownScenario(
        name,
        scenarios.map((each) => `“${each.name}”`),
      );

    const others = scenarios.filter((each) => each !== disputed);
    const question = [
      `The builder disputes the scenario “${disputed.name}” (${scenarioInWords(disputed).join("; ")}).`,
      `Its reason: “${reason}”`,
      ...provesInWords(disputed),
      others.length > 0
        ? "Drop this scenario?"
        : "It is the only one, so nothing would test what the app does. Drop it?",
    ].join("\n");
    // An empty list would fail the app for having no scenario, which is not what the user's yes means.
    const without = { ...contract, scenarios: others.length > 0 ? others : undefined };
    const isDropped = await proposeContract(without, question);
    return isDropped
      ? { text: "The user agreed. That scenario will not be played.", summary: `The user dropped “${disputed.name}”` }
      : { text: "The scenario stands. Make the app pass it.", summary: `“${disputed.name}” stands`, failed: true };
  },
});

function unknownScenario(name: string, names: string[]): HandoverError {
  return new HandoverError({
    code: "no-such-scenario",
    kind: "not-found",
    problem: `This task has no scenario named “${name}”.`,
    fix: names.length > 0 ? `Name one of ${listOf(names, "disjunction")}.` : "It has no scenarios to dispute.",
  });
}
