import { expect, test } from "vitest";
import { withoutStep, withStepBefore } from "./edit-steps.ts";
import { layOut } from "./layout.ts";

const step = (key, dependsOn = [], instruction = "") => ({ key, dependsOn, instruction });
const steps = [
  step("research"),
  step("outline", ["research"]),
  step("draft", ["outline"], "Use{{steps.outline.output}}."),
];

test("removing a task keeps the order of the others, and leaves no mention of it", () => {
  expect(withoutStep(steps, steps[1])).toEqual([step("research"), step("draft", ["research"], "Use.")]);
});

test("an added task runs between its neighbours", () => {
  const columns = layOut(withStepBefore(steps, steps[2])).map(({ task, column }) => [task.key, column]);
  expect(Object.fromEntries(columns)).toEqual({ research: 0, outline: 1, "task-4": 2, draft: 3 });
});
