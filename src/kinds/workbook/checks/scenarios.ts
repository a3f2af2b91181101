import { defineCheck } from "../../../evidence/check.ts";
import { ownInThread } from "../../../formats/in-thread.ts";
import type { Played } from "../scenarios/play.ts";
import type { WorkbookContract } from "../spec/contract.ts";
import type { Scenario } from "../spec/scenario.ts";
import { withinLimits } from "./recomputed.ts";

type Subject = { path: string; bytes: Uint8Array; scenarios: WorkbookContract["scenarios"]; signal: AbortSignal };

export const scenariosHold = defineCheck<Subject>({
  id: "workbook.scenarios",
  claim: "Its results follow its inputs as the scenarios ask",
  applies: ({ scenarios }) => scenarios !== undefined,
  async inspect({ path, bytes, scenarios = [], signal }) {
    if (scenarios === "auto")
      return {
        notRun: "`scenarios: auto` needs a model to write them. List them in the contract, or leave the clause out.",
      };
    if (scenarios.length === 0) {
      const notRun =
        "There is no scenario that could fail. Say in a follow-up how a result must follow an input, or list scenarios in the contract.";
      return { notRun, optional: true };
    }
    const played = await withinLimits(
      (limited) => ownInThread(import.meta.url, playHere, [path, bytes, scenarios], limited),
      signal,
    );
    return "notRun" in played ? played : inspectionOf(played, path);
  },
});

export async function playHere(path: string, bytes: Uint8Array, scenarios: Scenario[]): Promise<Played[]> {
  return (await import("../scenarios/play.ts")).playScenarios(path, bytes, scenarios);
}

function inspectionOf(played: Played[], path: string) {
  const placed = (scenario: string, cell?: string) => ({
    at: { path, scenario, ...(cell && { cell }) },
    item: scenario,
  });
  const unplayed = played.flatMap((each) =>
    "unknown" in each ? { name: each.name, problem: `“${each.name}” could not be run: ${each.unknown}` } : [],
  );
  const failures = played.flatMap((each) => {
    if (!("failure" in each)) return [];
    const { cell, problem, fix } = each.failure;
    return { ...placed(each.name, cell), problem: `“${each.name}”: ${problem}`, fix };
  });
  if (failures.length === 0 && unplayed.length > 0) return { notRun: unplayed.map(({ problem }) => problem).join(" ") };
  const found = played.flatMap((each) => ("failure" in each || "unknown" in each ? [] : placed(each.name, each.cell)));
  // Without a finding of its own, a scenario that was not run would count as proof of its asks.
  const unproved = unplayed.map(({ name, problem }) => ({
    ...placed(name),
    problem,
    fix: "Write that cell with plainer functions.",
  }));
  return { findings: [...failures, ...unproved], found, measured: `${found.length} of ${played.length} passed` };
}
