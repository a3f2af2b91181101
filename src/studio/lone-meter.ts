import { HandoverError } from "../core/errors.ts";
import type { Limits, Spend } from "../core/spend.ts";
import { formatNumber } from "../core/words.ts";
import type { Meter, Usage } from "../model/models.ts";
import { dollars, spendOf } from "./spend.ts";

/** A budget for calls that belong to no project. They go one at a time, so it is passed by one call at most. */
export function loneMeter(limits: Pick<Limits, "usd" | "tokens">): Meter & { spend(): Spend } {
  const calls: Usage[] = [];
  const spendOn = (some: Usage[]) => spendOf(...some.map((usage) => ({ ...usage, cost: usage.usd })));
  let turn = Promise.resolve();

  function refusal(): string | undefined {
    const { cost } = spendOn(calls);
    const unpriced = spendOn(calls.filter(({ usd }) => usd === null)).tokens.total;
    if (cost !== null && cost >= limits.usd)
      return `${dollars(cost)} is spent, and the budget is ${dollars(limits.usd)}.`;
    if (unpriced < limits.tokens) return undefined;
    return `${formatNumber(unpriced)} tokens are spent, and the budget is ${formatNumber(limits.tokens)}.`;
  }

  return {
    spend: () => spendOn(calls),
    async reserve() {
      const earlier = turn;
      let pass = () => {};
      turn = new Promise((resolve) => {
        pass = resolve;
      });
      await earlier;
      const problem = refusal();
      if (problem) {
        pass();
        throw new HandoverError({
          code: "over-budget",
          kind: "budget",
          problem,
          fix: "Check it again with a larger budget.",
        });
      }
      return {
        async settle(usage) {
          calls.push(usage);
          pass();
        },
      };
    },
  };
}
