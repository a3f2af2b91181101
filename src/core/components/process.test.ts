import { expect, test } from "vitest";
import { drawn, PAGE } from "../../../test/support/drawings.ts";

const stepsOf = (...names) => names.map((name) => `- **${name}** About ${name.length}`).join("\n");

test("steps are chevrons from edge to edge, each above what happens in it", async () => {
  const { outlined, shapeOf, width } = await drawn("process", `highlight: Build\n${stepsOf("Plan", "Build", "Run")}`);
  const [first, second, last] = outlined("chevron");

  expect([first, second, last].map(({ fill }) => fill)).toEqual(["soft", "accent", "soft"]);
  expect([first.box.x, last.box.x + last.box.width]).toEqual([0, expect.closeTo(width)]);
  expect(shapeOf("About 5").box.x).toBeCloseTo(second.box.x + second.outline.tip + second.text.padding.x);
});

test("names alone get no empty cards", async () => {
  const { parts } = await drawn("process", "1. Plan\n2. Build\n3. Run");

  expect(parts.filter(({ fill }) => fill).map(({ outline }) => outline?.preset)).toEqual([
    "chevron",
    "chevron",
    "chevron",
  ]);
});

test.each([
  ["a word is too long", "- **Wirtschaftlichkeitsprüfung** Zahlen"],
  ["a text is too long", `- **A** ${"several letters ".repeat(7)}`],
])("steps run downwards where %s for a column", async (_, first) => {
  const { shapeOf, misfit } = await drawn("process", `${first}\n${stepsOf("B", "C", "D", "E", "F")}`, PAGE);

  expect(shapeOf("C").box.x).toBe(shapeOf("B").box.x);
  expect(shapeOf("C").box.y).toBeGreaterThan(shapeOf("B").box.y);
  expect(misfit).toBeNull();
});
