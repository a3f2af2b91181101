import { expect, test } from "vitest";
import { drawn, PAGE, SLIDE } from "../../../test/support/drawings.ts";

const CLAIMS =
  "- **Demand is up** Sales rose\n  - In every region\n- **Costs are flat** No new hires\n- Cash is safe: A year in hand";

test("each claim is numbered, and is read before its evidence", async () => {
  const { texts } = await drawn("summary", CLAIMS);

  expect(texts).toEqual([
    "1",
    "Demand is up",
    "Sales rose",
    "In every region",
    "2",
    "Costs are flat",
    "No new hires",
    "3",
    "Cash is safe",
    "A year in hand",
  ]);
});

test("evidence stands beside its claim, and below it in a narrow place", async () => {
  const [wide, narrow] = [
    await drawn("summary", CLAIMS, PAGE),
    await drawn("summary", CLAIMS, { ...SLIDE, width: 400 }),
  ];

  const claim = wide.shapeOf("Demand is up").box;
  expect(wide.shapeOf("Sales rose").box.x).toBeGreaterThan(claim.x + claim.width);
  expect(narrow.shapeOf("Sales rose")).toBe(narrow.shapeOf("Demand is up"));
  expect([wide.misfit, narrow.misfit]).toEqual([null, null]);
});

test("three short claims fill a slide", async () => {
  expect((await drawn("summary", CLAIMS)).height).toBeGreaterThan(SLIDE.height * 0.9);
});

test.each(["2", "costs are flat", "Costs"])("highlight: %s marks the second claim alone", async (name) => {
  const { filled, shapeOf } = await drawn("summary", `highlight: ${name}\n${CLAIMS}`);

  expect(filled("tint").map(({ box }) => box.y)).toEqual([shapeOf("Costs are flat").box.y]);
  expect(filled("accent")).toEqual([shapeOf("2")]);
});

test.each([
  ["highlight: C\n- Costs fell\n- Cash rose", 'highlights "C", which it does not have'],
  ["- One\n  - Two\n    - Three\n- Four", 'no place for "Three", two levels down'],
  ["- :users: One\n- Two", 'no icon for "Two"'],
  ["- One\n  - :users: Two\n- Three", 'no place for the icon of "Two"'],
  ["- One\n-\n- Three", "an item with no words"],
])("%j is refused, with the cause", async (text, problem) => {
  await expect(drawn("summary", text)).rejects.toThrow(problem);
});
