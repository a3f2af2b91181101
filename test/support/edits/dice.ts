import fc from "fast-check";

export function diceOf(seed) {
  const rolls = fc.sample(fc.noBias(fc.nat(1_000_000)), { seed, numRuns: 2000 });
  let at = 0;
  const below = (count) => rolls[at++ % rolls.length] % count;
  return { below, pick: (items) => items[below(items.length || 1)] };
}
