import { expect, test } from "vitest";
import { linesOf } from "./receipt-lines.ts";

const check = (id, more) => ({ id, state: "passed", required: true, basis: "fact", ...more });

test("a full slip keeps failures, scenarios and opinions, and sums up the pages' routine passes", () => {
  const pages = ["a", "b", "c"].map((name) => check(`page.${name}`));
  const checks = [
    check("app.build"),
    ...pages,
    check("page.overflow", { state: "failed" }),
    check("app.scenarios"),
    check("app.vision", { basis: "opinion" }),
  ];

  const { shown, rest } = linesOf(checks, 4);

  expect(shown.map(({ id }) => id)).toEqual(["page.overflow", "app.build", "app.scenarios", "app.vision"]);
  expect(rest).toEqual(pages);
});
