import type { Contract } from "./contract.ts";
import { contractInWords } from "./contract-words.ts";
import { describeBounds } from "./length.ts";

/** Whether two contracts are about the same deliverable. A deck that names no path may be any deck. */
export function sameDeliverable(a: Contract, b: Contract): boolean {
  if (a.kind !== b.kind || a.kind === "files") return false;
  const [first, second] = [a, b].map((each) => ("path" in each ? each.path : "id" in each ? each.id : undefined));
  return first === undefined || second === undefined || first === second;
}

export type Size = { min?: number; max?: number; unit: "words" | "characters" | "slides" };

/** How long a document or a deck is to be, where its contract says so. */
export function sizeOf(contract: Contract | undefined): Size | undefined {
  if (contract?.kind === "deck") return contract.slides && { ...contract.slides, unit: "slides" };
  if (contract?.kind !== "document" || !contract.length) return undefined;
  return { ...contract.length, unit: contract.length.unit ?? "words" };
}

/** Whether nothing can be of both sizes. */
export function sizesClash(a: Size, b: Size): boolean {
  return a.unit === b.unit && Math.max(a.min ?? 0, b.min ?? 0) > Math.min(a.max ?? Infinity, b.max ?? Infinity);
}

export function describeSize(size: Size): string {
  return `${describeBounds(size)} ${size.unit}`;
}

/** One line for each clause that went or came. */
export function describeChange(before: Contract, after: Contract): string[] {
  const [was, is] = [contractInWords(before), contractInWords(after)];
  return [
    ...was.filter((line) => !is.includes(line)).map((line) => `Dropped: ${line}`),
    ...is.filter((line) => !was.includes(line)).map((line) => `Added: ${line}`),
  ];
}

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** Whether `after` lets through anything that `before` would have refused. In doubt, it does. */
function weakens(clause: string, before: unknown, after: unknown): boolean {
  if (clause === "visionReview") return before !== false && after === false;
  if (clause === "whenFound") return before !== true && after === true;
  if (clause === "unit") return (before ?? "words") !== (after ?? "words");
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

export function loosens(before: Contract, after: Contract): boolean {
  return weakens("contract", before, after);
}
