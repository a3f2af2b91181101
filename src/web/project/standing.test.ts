import { expect, test } from "vitest";
import { countOf, failuresFirst, tallyOf } from "./standing.ts";

const check = (id, state, more = {}) => ({ id, state, required: true, basis: "fact", ...more });

test("a check that did not run counts against the work, and a waived one never counts as passed", () => {
  const checks = [check("a", "passed"), check("b", "not-run"), check("c", "failed", { waived: true })];
  expect(countOf({ status: "failed", checks, tasks: [] })).toBe("1 of 3 checks");
  expect(countOf({ status: "done", checks: [checks[0], checks[2]], tasks: [] })).toBe("1 of 2 checks, 1 waived");
});

test("the status and the list of checks count alike, and neither counts an opinion as passed", () => {
  const checks = [
    check("fact", "passed"),
    check("optional", "passed", { required: false }),
    check("also optional", "passed", { required: false }),
    check("warning", "failed", { required: false }),
    check("review", "passed", { basis: "opinion" }),
  ];
  expect(countOf({ status: "done", checks, tasks: [] })).toBe("3 of 3 checks");
  expect(tallyOf(checks)).toBe("1 advisory · 3 passed · 1 opinion");
});

test("what blocks the work is listed before a mere warning", () => {
  const checks = [
    check("passed", "passed"),
    check("warning", "failed", { required: false }),
    check("blocking", "not-run"),
  ];
  expect(failuresFirst(checks).map(({ id }) => id)).toEqual(["blocking", "warning", "passed"]);
});

test("a waiver is never buried among the checks that passed", () => {
  const checks = [check("passed", "passed"), check("waived", "not-run", { waived: true })];
  expect(failuresFirst(checks).map(({ id }) => id)).toEqual(["waived", "passed"]);
});
