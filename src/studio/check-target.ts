import { existsSync } from "node:fs";
import { askId } from "../core/ask.ts";
import type { CheckResult, Verdict } from "../core/check.ts";
import type { Contract } from "../core/contract.ts";
import { HandoverError } from "../core/errors.ts";
import { listOf } from "../core/words.ts";
import { verdictOf } from "../evidence/verdict.ts";
import { kindOf, kinds } from "../kinds/index.ts";
import { type Caller, withCheckTools } from "./standalone.ts";

type Options = Caller & { contract?: Contract; brief?: string; template?: string | null; hosts?: string[] };

export const TARGETS = listOf(
  kinds.flatMap(({ targets = [] }) => targets),
  "disjunction",
);

/** The model-free checks, on anyone's work. */
export async function checkTarget(
  target: string,
  { contract, brief = "", template = null, hosts = [], ...caller }: Options,
): Promise<Verdict> {
  if (!/^https?:\/\//i.test(target) && !existsSync(target)) {
    throw new HandoverError({
      code: "no-such-file",
      kind: "not-found",
      problem: `There is nothing at ${target}.`,
      fix: `Name ${TARGETS}.`,
    });
  }
  return withCheckTools(caller, async (tools) => {
    for (const kind of contract ? [kindOf(contract)] : kinds) {
      const checks = await kind.checkTarget?.(target, {
        ...tools,
        brief,
        template,
        contract,
        grants: { hosts, secrets: {} },
      });
      if (checks) return verdictOf([...checks, ...unjudged(contract, checks)]);
    }
    const problem = contract
      ? `${target} cannot be held to a contract of kind ${contract.kind}.`
      : `Handover has no checks for ${target}.`;
    throw new HandoverError({
      code: "unknown-target",
      problem,
      fix: `Name ${TARGETS}${contract ? ", with a contract of its kind" : ""}.`,
    });
  });
}

/** A contract's asks need a model. They are listed, so that nobody takes them to have been met. */
function unjudged(contract: Contract | undefined, [first]: CheckResult[]): CheckResult[] {
  return (contract?.asks ?? []).map((claim, index) => ({
    id: askId(index + 1),
    target: first?.target ?? ".",
    claim,
    state: "not-run",
    reason: "A model judges this in a run. These checks use none.",
    basis: "opinion",
    required: false,
    files: [],
    findings: [],
  }));
}
