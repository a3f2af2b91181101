import { plural } from "../../../core/words.ts";
import type { Description, Scenario, ScenarioStep, Target } from "./scenario.ts";

const NOUNS: Record<string, string> = {
  combobox: "drop-down",
  img: "image",
  listitem: "list item",
  menuitem: "menu item",
  radio: "radio button",
  searchbox: "search field",
  spinbutton: "number field",
  textbox: "field",
};

/** One sentence a step. */
export function scenarioInWords({ steps }: Scenario): string[] {
  return steps.map(stepInWords);
}

export function numberedSteps(scenario: Scenario): string[] {
  return scenarioInWords(scenario).map((step, index) => `${index + 1}. ${step}`);
}

export function stepInWords(step: ScenarioStep): string {
  if ("goto" in step) return `Go to ${step.goto}`;
  if ("click" in step) return `Click ${targetInWords(step.click)}`;
  if ("fill" in step) return `Fill ${targetInWords(step.fill)} with “${step.with}”`;
  if ("select" in step) return `Choose “${step.option}” in ${targetInWords(step.select)}`;
  if ("press" in step) {
    const times = step.times ? ` ${plural(step.times, "time")}` : "";
    return `Press ${step.press}${times}${step.on ? ` in ${targetInWords(step.on)}` : ""}`;
  }
  if ("wait" in step) return `Wait ${plural(step.wait / 1000, "second")}`;
  if ("reload" in step) return "Reload the page";
  if ("expect" in step) return `Expect to see ${targetInWords(step.expect)}`;
  if ("expectNo" in step) return `Expect not to see ${targetInWords(step.expectNo)}`;
  if ("expectCount" in step) return `Expect ${amountInWords(step)} of ${targetInWords(step.expectCount)}`;
  if ("expectValue" in step) return `Expect ${targetInWords(step.expectValue)} to hold “${step.is}”`;
  if ("expectChanged" in step) return `Expect the ${step.expectChanged} to change`;
  return `Expect the ${step.expectStill} to stay still`;
}

export function descriptionOf(target: Target): Description {
  return typeof target === "string" ? { text: target } : target;
}

export function targetInWords(target: Target): string {
  const { role, name, label, text, near, nth, checked } = descriptionOf(target);
  const words = name ?? label ?? text;
  const noun = role ? (NOUNS[role] ?? role) : label && "field";
  const state = checked === undefined ? undefined : checked ? "ticked" : "unticked";
  const parts = [noun && "the", state, noun, words && `“${words}”`, near && `next to “${near}”`, nth && `(no. ${nth})`];
  return parts.filter(Boolean).join(" ");
}

function amountInWords({ is, min, max }: { is?: number; min?: number; max?: number }): string {
  if (is !== undefined) return `exactly ${is}`;
  if (min && max !== undefined) return `${min} to ${max}`;
  return min ? `at least ${min}` : `at most ${max}`;
}
