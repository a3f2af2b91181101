import fc from "fast-check";
import { expect, test } from "vitest";
import { ROLES } from "../../core/plan.ts";
import { ancestorsOf } from "../../core/plan-graph.ts";
import { repairPlan } from "./repair-plan.ts";

const skills = ["files.read", "files.write", "files.edit", "web.search", "web.fetch", "web.research"];
const repair = (steps, author = "planner") => repairPlan(steps, { roles: ROLES, skills, author });
const step = (key, more) => ({
  key,
  title: key,
  instruction: `Do ${key}.`,
  role: "writer",
  tier: "cheap",
  skills: [],
  dependsOn: [],
  ...more,
});
const graph = ({ steps }) => steps.map(({ key, dependsOn }) => `${key}<${dependsOn}`);

test("with no research, every root waits for one task with the three web skills", () => {
  const plan = repair([step("a"), step("b"), step("c", { dependsOn: ["a"] })], "generator");

  expect(graph(plan)).toEqual(["research<", "a<research", "b<research", "c<a"]);
  expect(plan.steps[0].skills).toEqual(expect.arrayContaining(["web.search", "web.fetch", "web.research"]));
});

test("only a model's first plan gets a polish task", () => {
  expect(graph(repair([step("a")]))).toEqual(["research<", "a<research", "polish<a"]);
  expect(graph(repair([step("a")], "generator"))).toEqual(["research<", "a<research"]);
  expect(graph(repair([step("a")], "follow-up"))).toEqual(["a<"]);
});

test("a cycle loses the dependency that points forwards, and each repair is told", () => {
  const plan = repair(
    [
      step("a", { dependsOn: ["b", "x"], role: "Senior Editor", skills: ["files_write", "fly"] }),
      step("b", { dependsOn: ["a"] }),
      step("b"),
    ],
    "user",
  );

  expect(graph(plan)).toEqual(["a<b-2", "b<a", "b-2<"]);
  expect(plan.steps[0]).toMatchObject({ role: "editor", skills: ["files.write"] });
  expect(plan.notes).toHaveLength(5);
});

test("a long chain is cut to nine, and the work of each cut step is still asked for", () => {
  const chain = Array.from({ length: 14 }, (_, index) =>
    step(`s${index}`, { dependsOn: index ? [`s${index - 1}`] : [] }),
  );

  const { steps } = repair(chain);

  expect(steps).toHaveLength(9);
  for (const { instruction } of chain) expect(steps.some((kept) => kept.instruction.includes(instruction))).toBe(true);
});

const key = fc.constantFrom(..."abcdefghijkl", "research", "polish", "a-2");
const anyStep = fc.record({
  key,
  role: fc.constantFrom(...ROLES, "wizard"),
  skills: fc.subarray([...skills, "teleport"], { maxLength: 2 }),
  dependsOn: fc.array(key, { maxLength: 3 }),
  contract: fc.option(
    fc.nat().map((number) => ({ kind: "document", path: `${number}.md` })),
    { nil: undefined, freq: 2 },
  ),
});
const anyPlan = fc
  .array(anyStep, { minLength: 1, maxLength: 16, size: "max" })
  .map((steps) => steps.map((each) => step(each.key, each)));

test("any plan comes out runnable, with every promised deliverable, and needs no second repair", () => {
  const holds = (given, author) => {
    const { steps } = repair(given, author);
    const keys = steps.map((each) => each.key);
    expect(new Set(keys).size).toBe(keys.length);
    for (const each of steps) {
      expect(keys).toEqual(expect.arrayContaining(each.dependsOn));
      expect(ancestorsOf(steps, each.key).has(each.key)).toBe(false);
      expect(ROLES).toContain(each.role);
      expect(skills).toEqual(expect.arrayContaining(each.skills));
    }
    expect(steps.map(({ contract }) => contract)).toEqual(
      expect.arrayContaining(given.flatMap(({ contract }) => contract ?? [])),
    );
    if (steps.length > 2) expect(repair(steps, author).steps).toEqual(steps);
  };
  fc.assert(fc.property(anyPlan, fc.constantFrom("planner", "generator", "follow-up"), holds), {
    seed: 7,
    numRuns: 300,
  });
});
