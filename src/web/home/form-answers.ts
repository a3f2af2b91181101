import type { Generator } from "../../core/library.ts";
import type { Labels } from "../client/faults.ts";
import type { Inputs } from "./use-order.ts";

/** The form's own name for each input, by its path in a request. */
export function inputLabels(generator: Generator | undefined): Labels {
  const names = Object.keys(generator?.inputs?.properties ?? {});
  return Object.fromEntries(names.map((name) => [`inputs.${name}`, labelOf(generator, name)]));
}

/** Someone who has filled in a form's required fields need not say it all again. */
export function briefFromForm(generator: Generator, inputs: Inputs): string {
  if (!generator.inputs?.required) return "";
  const answers = Object.entries(inputs).filter(([, value]) => typeof value === "string" && value.trim());
  const lines = answers.map(([name, value]) => `${labelOf(generator, name)}: ${value}`);
  return lines.length ? [generator.name, ...lines].join("\n") : "";
}

function labelOf(generator: Generator | undefined, name: string): string {
  const { title } = Object(Object(generator?.inputs?.properties)[name]);
  return typeof title === "string" ? title : name.charAt(0).toUpperCase() + name.slice(1);
}
