import { z } from "zod";
import { defineSkill } from "../agent/skill.ts";
import type { Contract } from "../core/contract.ts";
import { HandoverError } from "../core/errors.ts";
import { says, wholePatternOf } from "../core/phrase-pattern.ts";
import { type NamedScenario, provesInWords } from "../core/scenario-proofs.ts";
import { listOf } from "../core/words.ts";

/** The skill `KIND.dispute`: a builder cannot change a scenario, but can ask the user to drop it. */
export function disputeSkillFor<Scenario extends NamedScenario>(
  kind: string,
  scenariosOf: (contract?: Contract) => Scenario[],
  inWords: (scenario: Scenario) => string[],
) {
  return defineSkill({
    id: `${kind}.dispute`,
    description: `Ask the user to drop a scenario that contradicts the brief, or that no ${kind} could pass. Not for one that is merely hard.`,
    input: z.object({
      scenario: z.string().trim().min(1).describe("Its name"),
      reason: z.string().trim().min(1).max(600).describe("For the user: which step is wrong, and why"),
    }),
    async run({ scenario: name, reason }, { contract, proposeContract }) {
      const scenarios = scenariosOf(contract);
      const disputed =
        scenarios.find((each) => each.name === name) ?? scenarios.find((each) => says(each.name, wholePatternOf(name)));
      if (!contract || !disputed) throw unknownScenario(name, scenarios);

      const others = scenarios.filter((each) => each !== disputed);
      const question = [
        `The builder disputes the scenario “${disputed.name}” (${inWords(disputed).join("; ")}).`,
        `Its reason: “${reason}”`,
        ...provesInWords(disputed),
        others.length > 0
          ? "Drop this scenario?"
          : `It is the only one, so nothing would test what the ${kind} does. Drop it?`,
      ].join("\n");
      // An empty list says that no scenario could be written, which is not what the user's yes means.
      const without = { ...contract, scenarios: others.length > 0 ? others : undefined };
      const isDropped = await proposeContract(without, question);
      return isDropped
        ? { text: "The user agreed. That scenario will not be played.", summary: `The user dropped “${disputed.name}”` }
        : {
            text: `The scenario stands. Make the ${kind} pass it.`,
            summary: `“${disputed.name}” stands`,
            failed: true,
          };
    },
  });
}

function unknownScenario(name: string, scenarios: NamedScenario[]): HandoverError {
  const names = scenarios.map((each) => `“${each.name}”`);
  return new HandoverError({
    code: "no-such-scenario",
    kind: "not-found",
    problem: `This task has no scenario named “${name}”.`,
    fix: names.length > 0 ? `Name one of ${listOf(names, "disjunction")}.` : "It has no scenarios to dispute.",
  });
}
