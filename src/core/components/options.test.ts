import { expect, test } from "vitest";
import { drawn } from "../../../test/support/drawings.ts";
import { coveredBy, right } from "../geometry.ts";

const tableWith = (cell, settings = "") =>
  `${settings}\n| Site | Rent | Space |\n|---|---|---|\n| Hall | ${cell} | 0/4 |\n| Shed | 4/4 | 4/4 |`;

test.each([
  ["3/4", 0.75, []],
  ["◔", 0.25, []],
  ["●●○○", 0.5, []],
  ["4 / 5", 0.8, []],
  ["★★★☆☆", 0.6, []],
  ["**1/4**", 0.25, []],
  ["2/4: costs 900 a month", 0.5, ["costs 900 a month"]],
  ["1/4 Dear", 0.25, ["Dear"]],
])("%s fills that share of a ball", async (cell, share, words) => {
  const { outlined, texts } = await drawn("options", tableWith(cell));

  expect(outlined("pie").map(({ outline }) => outline.share)).toEqual([share]);
  expect(texts).toEqual(["Site", "Rent", "Space", "Hall", ...words, "Shed"]);
});

test.each(["3/4 of the budget", "5/4", "3", "1/4/2026"])("%s stays words", async (cell) => {
  const { outlined, texts } = await drawn("options", tableWith(cell));

  expect(outlined("ellipse")).toHaveLength(3);
  expect(texts).toContain(cell);
});

test("each ball says its rating, and an empty one is not filled", async () => {
  const balls = (await drawn("options", tableWith("3/4"))).outlined("ellipse");

  expect(balls.map(({ description, fill }) => [description, fill])).toEqual([
    ["Hall, Rent: 3/4", "ground"],
    ["Hall, Space: 0/4", "ground"],
    ["Shed, Rent: 4/4", "accent"],
    ["Shed, Space: 4/4", "accent"],
  ]);
});

test.each(["Shed", "Space"])("the choice, %s, lies on a band and has a tick", async (name) => {
  const { filled, parts, shapeOf, outlined } = await drawn("options", tableWith("3/4", `highlight: ${name}`));
  const [band] = filled("tint");
  const isOnBand = ({ box }) => coveredBy(box, band.box) > 0.99;

  expect([shapeOf(name), parts.find(({ type }) => type === "icon")].map(isOnBand)).toEqual([true, true]);
  expect(
    outlined("ellipse")
      .filter(isOnBand)
      .map(({ description }) => description.includes(name)),
  ).toEqual([true, true]);
});

test("a table of words has its choice marked, and no ball even in its key", async () => {
  const table = "key: Weak -> Strong\nhighlight: Shed\n| Site | Rent |\n|---|---|\n| Hall | High |\n| Shed | Low |";
  const { texts, outlined, filled, shapeOf } = await drawn("options", table);

  expect(texts).toEqual(["Site", "Rent", "Hall", "High", "Shed", "Low", "Weak → Strong"]);
  expect(outlined("ellipse")).toEqual([]);
  expect(coveredBy(shapeOf("Low").box, filled("tint")[0].box)).toBeCloseTo(1);
});

test("a key without an arrow is shown as it is written", async () => {
  expect((await drawn("options", tableWith("3/4", "key: Fuller is better"))).texts).toContain("Fuller is better");
});

test("a note's mark stands beside its ball", async () => {
  const { parts, outlined } = await drawn("options", `${tableWith("3/4[^a]")}\n\n[^a]: Judged.`);
  const mark = parts.find(({ text }) => text?.lines[0]?.words.at(-1).isMark);

  expect(mark.box.x).toBeCloseTo(right(outlined("ellipse")[0].box));
});
