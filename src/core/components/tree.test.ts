import fc from "fast-check";
import { expect, test } from "vitest";
import { drawn, overlapsIn } from "../../../test/support/drawings.ts";

const below = (root, names) => [`- ${root}`, ...names.map((name) => `  - ${name}`)].join("\n");
const linesOf = ({ parts }) => parts.filter(({ type }) => type === "connector");

test.each([
  ["an organisation", below("Chief", ["Finance", "People"]), "bottom"],
  ["a question", below("Why so slow?", ["Parts", "Skills"]), "right"],
  ["one too wide to go down", below("Chief", Array(10).fill("Administration")), "right"],
])("%s takes the direction that suits it", async (_, text, side) => {
  const drawing = await drawn("tree", text);

  expect(drawing.misfit).toBeNull();
  expect(new Set(linesOf(drawing).map(({ from }) => from.side))).toEqual(new Set([side]));
});

test("each line is glued to a parent and its child, and the chosen branch stands out", async () => {
  const drawing = await drawn("tree", "highlight: Cost\n- Profit\n  - Sales\n  - Cost\n    - Rent");
  const { shapeOf } = drawing;

  expect(linesOf(drawing).map(({ from, to }) => [from.shape, to.shape])).toEqual(
    [
      ["Profit", "Sales"],
      ["Profit", "Cost"],
      ["Cost", "Rent"],
    ].map((pair) => pair.map(shapeOf)),
  );
  expect(["Sales", "Cost", "Rent"].map((name) => shapeOf(name).fill)).toEqual(["wash", "accent", "soft"]);
});

test("in any tree, no box lies on another or on a line", async () => {
  const item = fc.tuple(
    fc.integer({ min: 1, max: 3 }),
    fc.constantFrom("Rent", "Orders go out once a week at the most", "Ana: Finance"),
  );
  const property = fc.asyncProperty(
    fc.array(item, { minLength: 2, maxLength: 14 }),
    fc.constantFrom("Profit", "Why?"),
    async (items, root) => {
      let depth = 0;
      const lines = items.map(([wanted, words]) => {
        depth = Math.min(wanted, depth + 1);
        return `${"  ".repeat(depth)}- ${words}`;
      });

      expect(overlapsIn((await drawn("tree", [`- ${root}`, ...lines].join("\n"))).parts, { withLines: true })).toEqual(
        [],
      );
    },
  );

  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  ["- One\n  - Two\n- Three", 'has a second item at the top, "Three"'],
  ["- A\n  - B\n    - C\n      - D\n        - E", 'has no place for "E"'],
  [below("Chief", [":users: People", "Finance"]), 'has no place for the icon of "People"'],
  [below("Chief", Array(22).fill("Desk")), "has 23 items"],
])("what has no place is refused: %#", async (text, problem) => {
  await expect(drawn("tree", `title: Plan\n${text}`)).rejects.toMatchObject({
    problem: expect.stringContaining(problem),
  });
});
