import { expect, test } from "vitest";
import { drawn, SLIDE } from "../../../test/support/drawings.ts";

const milestones = (count) =>
  Array.from({ length: count }, (_, at) => `- **${2020 + at}** Step ${at} is taken`).join("\n");
const middlesOf = (shapes, axis, length) => shapes.map(({ box }) => box[axis] + box[length] / 2);

test.each([3, 5, 8])("%i milestones stand evenly on one line, each read with its date", async (count) => {
  const { outlined, texts, misfit } = await drawn("timeline", milestones(count));
  const xs = middlesOf(outlined("ellipse"), "x", "width");

  expect(misfit).toBeNull();
  expect(new Set(middlesOf(outlined("ellipse"), "y", "height").map(Math.round)).size).toBe(1);
  for (const [at, x] of xs.entries()) expect(x - xs[0]).toBeCloseTo(at * (xs[1] - xs[0]));
  expect(texts.slice(0, 4)).toEqual(["2020", "Step 0 is taken", "2021", "Step 1 is taken"]);
});

test("in a narrow place it runs down", async () => {
  const { shapeOf, misfit } = await drawn("timeline", milestones(6), { ...SLIDE, width: 330 });

  expect(misfit).toBeNull();
  expect(shapeOf("2025").box.x).toBe(shapeOf("2020").box.x);
  expect(shapeOf("2025").box.y).toBeGreaterThan(shapeOf("2020").box.y);
});

test("the chosen milestone has the larger dot, and the only one in the accent", async () => {
  const dots = (await drawn("timeline", `highlight: 2021\n${milestones(3)}`)).outlined("ellipse");

  expect(dots.map(({ fill }) => fill)).toEqual(["grey", "accent", "grey"]);
  expect(dots[1].box.width).toBeGreaterThan(dots[0].box.width);
});

test.each([
  ["Series A", ["2021"]],
  ["None", []],
])("the highlight %s may name what happened, or nothing", async (highlight, dates) => {
  const text = `highlight: ${highlight}\n- **2019** Founded\n- **2021** Series A closes\n- **2024** Sold`;
  const { texts, parts } = await drawn("timeline", text);
  const cards = parts.filter(({ fill, text }) => fill === "accent" && text);

  expect(cards.map(({ text }) => texts[texts.indexOf(text.lines[0].words[0].text) - 1])).toEqual(dates);
});
