import { expect, test } from "vitest";
import { drawn } from "../../../test/support/drawings.ts";
import { bottom, right } from "../geometry.ts";

const QUADRANTS = "- Stars\n- Bets\n- Cows\n- Dogs";

test("quadrants are alike and go in reading order, and an axis rises upwards and to the right", async () => {
  const { shapeOf, misfit } = await drawn("matrix", `x: Effort: Easy -> Hard\ny: Value：Small → Great\n${QUADRANTS}`);
  const [stars, bets, cows, dogs, easy, hard, small, great] = "Stars Bets Cows Dogs Easy Hard Small Great"
    .split(" ")
    .map((name) => shapeOf(name).box);

  expect(misfit).toBeNull();
  expect([bets, cows, dogs]).toEqual([
    { ...stars, x: dogs.x },
    { ...stars, y: dogs.y },
    { ...stars, x: bets.x, y: cows.y },
  ]);
  expect([bets.x > right(stars), cows.y > bottom(stars)]).toEqual([true, true]);
  expect([easy.x < hard.x, easy.y > bottom(cows), great.y < small.y, right(great) < stars.x]).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

test("the long name of an upright axis wraps beside the quadrants", async () => {
  const { shapeOf, width, misfit } = await drawn("matrix", `y: Value to all our members\n${QUADRANTS}`);

  expect(misfit).toBeNull();
  expect(right(shapeOf("Value to all our members").box)).toBeLessThan(width / 8);
});

test("without axes the quadrants take the whole width", async () => {
  const { shapeOf, parts, width } = await drawn("matrix", QUADRANTS);

  expect(parts).toHaveLength(4);
  expect([shapeOf("Stars").box.x, right(shapeOf("Dogs").box)]).toEqual([0, width]);
});

test.each([
  [`x: Low -> Middling -> High\n${QUADRANTS}`, "has an axis that it cannot read"],
  [`${QUADRANTS}\n- Cats`, "has 5 quadrants; it shows 4."],
])("what has no place is refused: %#", async (text, problem) => {
  await expect(drawn("matrix", text)).rejects.toMatchObject({ problem: expect.stringContaining(problem) });
});

test("an axis may have its ends in brackets", async () => {
  const { texts } = await drawn("matrix", "x-axis: Share (low → high)\ny: Growth (%)\n- A\n- B\n- C\n- D");

  expect(texts).toEqual(["Growth (%)", "Share", "low", "high", "A", "B", "C", "D"]);
});
