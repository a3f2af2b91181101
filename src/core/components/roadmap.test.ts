import fc from "fast-check";
import { expect, test } from "vitest";
import { drawn, overlapsIn } from "../../../test/support/drawings.ts";
import { right } from "../geometry.ts";

const planWith = (...rows) =>
  ["| Team | Q1 | Q2 | Q3 | Q4 |", "|---|---|---|---|---|", ...rows.map((row) => `| ${row} |`)].join("\n");
const LAST = "Ops | | | | ";
const toldBy = ({ parts }) => parts.flatMap(({ description }) => description ?? []);

test("a bar spans its periods, and a milestone is in the middle of its own", async () => {
  const { shapeOf, outlined } = await drawn("roadmap", planWith("Web | | Build | → | ◆ Live", LAST));
  const [second, third, fourth, bar] = ["Q2", "Q3", "Q4", "Build"].map((name) => shapeOf(name).box);
  const [{ box: diamond }] = outlined("diamond");

  expect(bar.x).toBeCloseTo(second.x, -1);
  expect(right(bar)).toBeCloseTo(right(third), -1);
  expect(diamond.x + diamond.width / 2).toBeCloseTo(fourth.x + fourth.width / 2);
});

test.each([
  "Build | → | -> | ◆ Live",
  "Build | Build | Build | Live ◆",
  "Build → | x | X | ♦ Live",
  "**Build** | … | > | ◇Live",
])("%s is one bar and a milestone", async (cells) => {
  expect(toldBy(await drawn("roadmap", planWith(`Web | ${cells}`, LAST)))).toEqual([
    "Web, Build: Q1 – Q3",
    "Web, Live: ◆ Q4",
  ]);
});

test("short and long names of milestones alike stand under their diamonds, within their period", async () => {
  const { shapeOf, outlined } = await drawn("roadmap", planWith("Web | | ◆ Go | | ", "Ops | | ◆ Hub opens | | "));
  const middle = ({ box }) => box.x + box.width / 2;

  for (const [at, name] of ["Go", "Hub opens"].entries()) {
    expect(middle(shapeOf(name))).toBeCloseTo(middle(shapeOf("Q2")));
    expect(shapeOf(name).box.y).toBeGreaterThan(outlined("diamond")[at].box.y);
  }
});

test("a bar goes on past a milestone, and a dash is an empty cell", async () => {
  const plan = await drawn("roadmap", planWith("Web | Build | ◆ Beta | → | -", LAST));

  expect(toldBy(plan)).toEqual(["Web, Build: Q1 – Q3", "Web, Beta: ◆ Q2"]);
});

test.each(["", "Web"])("a row named '%s' joins the lane above", async (name) => {
  const plan = await drawn("roadmap", planWith("Web | Build | → | | ", `${name} | | Test | → | `));

  expect(toldBy(plan)).toEqual(["Web, Build: Q1 – Q2", "Web, Test: Q2 – Q3"]);
  expect(plan.texts.filter((text) => text === "Web")).toHaveLength(1);
});

test.each([
  ["Build", ["Web, Build: Q1", "Ops, Build: Q3"]],
  ["Web", ["Web, Build: Q1", "Web, Test: Q2"]],
  ["Q2", ["Web, Test: Q2"]],
])("highlighting %s puts its bars in the accent", async (name, strong) => {
  const { filled } = await drawn(
    "roadmap",
    `highlight: ${name}\n${planWith("Web | Build | Test | | ", "Ops | | | Build | ")}`,
  );

  expect(toldBy({ parts: filled("accent") })).toEqual(strong);
});

test("no bar, diamond or name lies on another or outside the plan", async () => {
  const cell = fc.constantFrom(
    "",
    "■",
    "Build",
    "Internationalisation review",
    "◆ Go",
    "◆ Board gives its approval",
    "Test ◆ Pass",
  );
  const row = fc.tuple(fc.constantFrom("", "Web", "Ops"), cell, cell, cell, cell).map((cells) => cells.join(" | "));
  const property = fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 4 }), async (rows) => {
    const { parts, width } = await drawn("roadmap", planWith("Web | Plan | | | ", ...rows));

    expect(overlapsIn(parts)).toEqual([]);
    expect(parts.filter(({ box }) => box && (box.x < 0 || right(box) > width + 0.01))).toEqual([]);
  });

  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  [planWith("Web | | → | | ", LAST), 'has "→" under "Q2" with no bar before it'],
  [planWith(LAST, LAST), "has no bar or milestone"],
])("what cannot be placed is refused: %#", async (text, problem) => {
  await expect(drawn("roadmap", text)).rejects.toMatchObject({ problem: expect.stringContaining(problem) });
});
