import type { Fault } from "../../core/faults.ts";
import { problemIn } from "./http.ts";

/** What a form calls the fields of its request, by path. A list's label serves for its items too. */
export type Labels = Record<string, string>;

/**
 * One sentence for each value that the studio refused: "Budget is 0, but must be more than 0."
 * None where the form has a label for none of them, as when they lie within a file.
 */
export function labelledFaults(error: Error, labels: Labels): string[] {
  const nearestFirst = Object.keys(labels).toSorted((one, other) => other.length - one.length);
  if (!faultsIn(error).some((fault) => nearestFirst.some((field) => isWithin(fault, field)))) return [];
  const sentences = faultsIn(error).map((fault) => {
    const field = nearestFirst.find((each) => isWithin(fault, each));
    return `${field ? labels[field] : fault.field || "It"} ${fault.problem}.`;
  });
  return [...new Set(sentences)];
}

/** Why the studio refused one field, to be shown beside it; undefined if it did not. */
export function faultOfField(error: Error | null, field: string, label: string): string | undefined {
  const fault = faultsIn(error).find((each) => isWithin(each, field));
  return fault && `${label} ${fault.problem}.`;
}

function faultsIn(error: Error | null): Fault[] {
  return (error && problemIn(error).faults) ?? [];
}

function isWithin({ field }: Fault, parent: string): boolean {
  return field === parent || field.startsWith(`${parent}.`);
}
