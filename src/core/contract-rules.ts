import type { Contract } from "./contract.ts";
import type { KindSpec } from "./kind-spec.ts";

/** What can be asked of any contract. The server and the page each bind it to their kinds. */
export function contractRules(specOf: (contract: Contract) => KindSpec) {
  /** What is promised, then one line a clause. */
  function contractInWords(contract: Contract): string[] {
    return specOf(contract)
      .inWords(contract)
      .filter((line): line is string => typeof line === "string" && line !== "");
  }

  /** One line for each clause that went or came. */
  function describeChange(before: Contract, after: Contract): string[] {
    const [was, is] = [contractInWords(before), contractInWords(after)];
    return [
      ...was.filter((line) => !is.includes(line)).map((line) => `Dropped: ${line}`),
      ...is.filter((line) => !was.includes(line)).map((line) => `Added: ${line}`),
    ];
  }

  function sameDeliverable(a: Contract, b: Contract): boolean {
    if (a.kind !== b.kind || specOf(a).catchAll) return false;
    const [first, second] = [a, b].map((each) => specOf(each).identity?.(each) ?? each.path);
    return first === undefined || second === undefined || first === second;
  }

  function loosens(before: Contract, after: Contract): boolean {
    const [was, is] = [before, after].map((each) => specOf(each).demands?.(each) ?? each);
    return weakens("contract", was, is);
  }

  const sizeOf = (contract: Contract | undefined) => contract && specOf(contract).size?.(contract);

  return { contractInWords, describeChange, sameDeliverable, loosens, sizeOf };
}

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** Whether `after` lets through anything that `before` would have refused. In doubt, it does. */
function weakens(clause: string, before: unknown, after: unknown): boolean {
  if (before === undefined || clause === "maxRepairs" || clause === "version") return false;
  if (after === undefined) return true;
  if (clause === "min") return Number(after) < Number(before);
  if (clause === "max") return Number(after) > Number(before);
  if (Array.isArray(before)) {
    const kept = new Set(Array.isArray(after) ? after.map((item) => JSON.stringify(item)) : []);
    return before.some((item) => !kept.has(JSON.stringify(item)));
  }
  if (!isRecord(before) || !isRecord(after)) return before !== after;
  return Object.keys({ ...before, ...after }).some((key) => weakens(key, before[key], after[key]));
}
